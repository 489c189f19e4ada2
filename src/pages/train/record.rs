use yew::prelude::*;

use crate::browser::calendar;
use crate::components::{Chart, Fold};
use crate::hooks::{use_progress, use_text};
use crate::model::links::drill::Drill;
use crate::model::train::record::RecordSummary;

#[derive(PartialEq, Properties)]
pub struct DrillRecordViewProps {
    pub drill: Drill,
}

/// A drill's best run, its weakest facts, and its latest runs.
#[component]
pub fn DrillRecordView(&DrillRecordViewProps { drill }: &DrillRecordViewProps) -> Html {
    let text = use_text();
    let progress = use_progress();
    let date = |day| calendar::name(day, text.language().code);
    let RecordSummary { best, weakest, runs, days, chart } = RecordSummary::of(drill, &progress, &date);
    html! {
        <section class="card train-record" aria-label={text.get("train-record")}>
            <p><strong>{text.of(best)}</strong></p>
            if let Some(weakest) = weakest {
                <p>{text.of(weakest)}</p>
            }
            if !drill.skill.is_whole_board() {
                <p class="caption">{text.get("train-score-rule")}</p>
            }
            if let Some(plot) = chart {
                <Chart {plot} />
            }
            if !runs.is_empty() {
                <Fold label={text.get("train-runs-as-text")}>
                    <ul>
                        for day in days {
                            <li>{text.of(day)}</li>
                        }
                    </ul>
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
