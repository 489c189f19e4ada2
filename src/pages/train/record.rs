//! A drill's best run, its latest runs, and its weakest facts.

use yew::prelude::*;

use crate::model::old::words;
use crate::model::progress::{DrillRecord, KEPT_RUNS};
use crate::model::train::drill::Drill;
use crate::ui::chart::Chart;
use crate::ui::layout::{all, each, group, tag, when};
use crate::ui::text::{note, para, plain};

pub fn card(drill: Drill, record: &DrillRecord) -> Html {
    let runs = &record.runs[record.runs.len().saturating_sub(KEPT_RUNS)..];
    let best =
        record.best.map_or("No best run yet.".into(), |best| format!("**Best:** {}", drill.describe(best)));
    let weakest = drill.weakest(&record.weakness);
    let history = || {
        let list =
            tag("ol", "", each(runs.len(), &|index| tag("li", "", plain(&drill.describe(runs[index])))));
        let figures: Vec<u32> = runs.iter().map(|&run| drill.measure(run)).collect();
        all(vec![
            chart(drill, &figures),
            tag("details", "", all(vec![tag("summary", "", plain("These runs as text")), list])),
        ])
    };
    let parts = vec![
        para(&best),
        when(!weakest.is_empty(), &|| {
            para(&format!("**Weakest:** {}", words::list(&mut weakest.iter().cloned())))
        }),
        when(!runs.is_empty(), &history),
        when(!drill.skill.is_whole_board(), &|| {
            note("quiet", "A run’s score is its right answers less its misses.")
        }),
    ];
    group("card record", parts)
}

fn chart(drill: Drill, figures: &[u32]) -> Html {
    let top = figures.iter().copied().max().unwrap_or(0).max(1);
    let place = |(index, &figure): (usize, &u32)| {
        (44 + 18 * index as i32, 70 - (u64::from(figure) * 60 / u64::from(top)) as i32)
    };
    let points: Vec<(i32, i32)> = figures.iter().enumerate().map(place).collect();
    let mut chart = Chart::default();
    for (level, figure) in [(10, top), (70, 0)] {
        chart.line("gridline", &[(36, level), (394, level)]);
        chart.label("end", (30, level + 4), &figure.to_string());
    }
    let unit = if drill.skill.is_whole_board() { "Seconds" } else { "Score" };
    chart.label(
        "",
        (36, 85),
        &format!("{unit} in the last {}, oldest first", words::plural(figures.len(), "run")),
    );
    chart.line("trace b2", &points);
    points.iter().for_each(|&point| chart.line("point b2", &[point, point]));
    chart.show(90, "The latest runs. Their figures follow as text.")
}
