//! The controls, chart and table of a trial of the three rules.

use yew::prelude::*;

use super::{Action, LabPage};
use crate::core::simulation::confidence_interval;
use crate::model::lab::game::Move;
use crate::model::lab::trial::{LENGTHS, Trial, one_in};
use crate::model::old::named::Named;
use crate::model::old::words::grouped;
use crate::ui::chart::Chart;
use crate::ui::controls::{Button, button, number_field, primary, select};
use crate::ui::layout::{all, group, status, table, when};
use crate::ui::page::Sender;
use crate::ui::text::{alert, note, number, plain, subheading};

const LINES: [(&str, &str, &str); 3] = [
    ("trace b32", "band b32", "end b32"),
    ("trace dashed b4", "band b4", "end b4"),
    ("trace dotted b1", "band b1", "end b1"),
];

pub fn card(page: &LabPage, send: &Sender<Action>) -> Html {
    let trial = &page.trial;
    let (start, state) = match (page.next_slice.is_some(), trial.games()) {
        (true, _) => ("Pause", "Running."),
        (false, 0) => ("Start", "Not started."),
        _ if trial.is_finished() => ("Start", "Finished."),
        _ => ("Resume", "Paused."),
    };
    let settings = || {
        all(vec![
            number_field("Seed", &page.seed.to_string(), send.with(Action::SetSeed)),
            select("Games", &LENGTHS.map(|length| length.1), page.length, &|index| {
                send.on(Action::SetLength(index))
            }),
        ])
    };
    let controls = vec![
        primary(start, send.on(Action::StartOrPause)),
        button("Reset", send.on(Action::Reset)),
        when(!trial.is_exact(), &settings),
    ];
    let about = if trial.is_exact() {
        "On 4×4 every board and key is played, so the finished counts are exact. Known: no rule loses less than 1 in 256."
    } else {
        "All three rules play the same random games, here and now. Known values: Halves was published with an \
         estimate of 1 loss in 4,096, and no rule can lose less than 1 in 4,294,967,296."
    };
    let progress = vec![
        html! { <progress aria-label="Games played" max={trial.target.to_string()} value={trial.games().to_string()} /> },
        number("games", &format_args!("{} / {}", grouped(trial.games()), grouped(trial.target))),
        status("", vec![plain(state)]),
    ];
    let parts = vec![
        subheading("How often does each rule lose?"),
        note("quiet", about),
        group("row", controls),
        alert(page.seed_problem.as_deref()),
        group("row", progress),
        chart(trial),
        results(trial, &send.nested(Action::Move)),
    ];
    group("card toolbar", parts)
}

fn results(trial: &Trial, act: &Sender<Move>) -> Html {
    let row = |index: usize| {
        let run = &trial.runs[index];
        let (low, high) = confidence_interval(run.losses(), run.games());
        let (rate, interval) = match run.games() {
            0 => ("–".into(), String::new()),
            games if trial.is_exact() => (one_in(run.losses() as f64 / games as f64), String::new()),
            games => {
                (one_in(run.losses() as f64 / games as f64), format!("{} to {}", one_in(high), one_in(low)))
            }
        };
        let speed = trial
            .rate(index)
            .map_or("–".into(), |rate| format!("{}.{}", rate / 1_000_000, rate / 100_000 % 10));
        let open = Button {
            name: Some(format!("Open a game that {} lost", run.rule().label())),
            is_disabled: run.last_loss().is_none(),
            ..Button::default()
        };
        let on_open = run.last_loss().map(|(board, key)| act.on(Move::Open(board.board(), key, run.rule())));
        vec![
            all(vec![
                plain(run.rule().label()),
                open.show(plain("Open a game"), on_open.unwrap_or_default()),
            ]),
            number("losses", &grouped(run.losses())),
            all(vec![number("", &rate), number("interval", &interval)]),
            number("speed", &speed),
        ]
    };
    let rate = if trial.is_exact() { "Loses 1 in" } else { "Loses 1 in (95% interval)" };
    table(&["Rule", "Lost", rate, "Million games a second"], (0..3).map(row).collect())
}

fn chart(trial: &Trial) -> Html {
    let decades = if trial.is_exact() { 3 } else { 10 };
    let y = |rate: f64| (8.0 - 180.0 * rate.log10().max(-f64::from(decades)) / f64::from(decades)) as i32;
    let x = |games: u64| {
        (62.0 + 330.0 * ((games as f64).log10() - 3.0) / ((trial.target as f64).log10() - 3.0)) as i32
    };
    let mut chart = Chart::default();
    for (power, label) in [(1, "1 in 10"), (2, "1 in 100"), (3, "1 in 10³"), (6, "1 in 10⁶"), (9, "1 in 10⁹")]
    {
        if power <= decades {
            let level = y(1.0 / 10u64.pow(power as u32) as f64);
            chart.line("gridline", &[(62, level), (392, level)]);
            chart.label("end", (58, level + 4), label);
        }
    }
    for (games, label) in [(1000, "10³"), (100_000, "10⁵"), (10_000_000, "10⁷")] {
        if games <= trial.target {
            chart.line("gridline", &[(x(games), 8), (x(games), 190)]);
            chart.label("middle", (x(games), 204), label);
        }
    }
    chart.label("end", (392, 218), "games played");
    for (one_in, label) in trial.known() {
        let level = y(1.0 / one_in as f64);
        chart.line("known", &[(62, level), (392, level)]);
        chart.label("", (66, level + if one_in == 4096 || trial.is_exact() { 12 } else { -3 }), label);
    }
    for (rule, (line, band, label)) in LINES.into_iter().enumerate() {
        let (mut rates, mut bounds) = (Vec::new(), Vec::new());
        for &(games, losses) in &trial.history {
            let (low, high) = confidence_interval(losses[rule], games);
            // Games played in order are no random sample, so they have no interval.
            if !trial.is_exact() {
                bounds.insert(0, (x(games), y(low)));
                bounds.push((x(games), y(high)));
            }
            rates.extend((losses[rule] > 0).then(|| (x(games), y(losses[rule] as f64 / games as f64))));
        }
        chart.line(band, &bounds);
        chart.line(line, &rates);
        if let Some(&(right, level)) = rates.last() {
            chart.label(
                label,
                (right.max(160), level + if rule == 0 { -5 } else { 8 + 6 * rule as i32 }),
                trial.runs[rule].rule().label(),
            );
        }
    }
    chart.show(222, "Loss rates on a log scale. The table below has the figures.")
}
