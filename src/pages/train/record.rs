use yew::prelude::*;

use crate::components::{Chart, Fold};
use crate::hooks::{use_progress, use_text};
use crate::model::plot::Plot;
use crate::model::train::drill::Drill;
use crate::model::train::record::Summary;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drill: Drill,
}

/// A drill's best run, its weakest facts, and its latest runs.
#[component]
pub fn Record(&Props { drill }: &Props) -> Html {
    let (text, saved) = (use_text(), use_progress());
    let Summary { best, weakest, runs, charts } = Summary::of(drill, &saved.progress);
    html! {
        <section class="card train-record" aria-label={text.get("train-record")}>
            <p><strong>{text.of(best)}</strong></p>
            if let Some(weakest) = weakest {
                <p>{text.of(weakest)}</p>
            }
            if !drill.skill.is_whole_board() {
                <p class="caption">{text.get("train-score-rule")}</p>
            }
            for series in charts {
                <Chart plot={Plot::of_figures(series.caption, &series.figures)} />
            }
            if !runs.is_empty() {
                <Fold label={text.get("train-runs-as-text")}>
                    <ol>
                        for run in runs {
                            <li>{text.of(run)}</li>
                        }
                    </ol>
                </Fold>
            }
        </section>
    }
}
