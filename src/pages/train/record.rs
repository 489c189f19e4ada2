use yew::prelude::*;

use crate::components::{Chart, Fold};
use crate::hooks::{use_progress, use_text};
use crate::model::links::drill::Drill;
use crate::model::train::record::RecordSummary;
use crate::model::view::plot::Plot;

#[derive(PartialEq, Properties)]
pub struct DrillRecordViewProps {
    pub drill: Drill,
}

/// A drill's best run, its weakest facts, and its latest runs.
#[component]
pub fn DrillRecordView(&DrillRecordViewProps { drill }: &DrillRecordViewProps) -> Html {
    let text = use_text();
    let progress = use_progress();
    let RecordSummary { best, weakest, runs, charts } = RecordSummary::of(drill, &progress);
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
