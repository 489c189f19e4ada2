//! What is said and charted about a drill's runs.

use super::facts::{FactName, weakest};
use crate::core::Size;
use crate::model::basics::message::{Message, messages};
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::store::progress::{KEPT_RUNS, Progress, RUN_BOARDS, Run};

messages! {
    enum RecordMessage {
        Boards { right: u32, boards: u32, seconds: u32 } = "train-run-boards",
        Score { score: u32, right: u32, missed: u32 } = "train-run-score",
        Best { run: Message } = "train-best",
        BestOn { size: Size, run: Message } = "train-best-on",
        Weakest { facts: Vec<FactName> } = "train-weakest",
        Scores { runs: usize } = "train-chart-scores",
        Rights { runs: usize } = "train-chart-rights",
        Times { runs: usize } = "train-chart-times",
    }
}

pub fn describe(drill: Drill, run: Run) -> Message {
    let Run { right, missed, .. } = run;
    if drill.skill.is_whole_board() {
        RecordMessage::Boards { right, boards: RUN_BOARDS, seconds: seconds(run) }.into()
    } else {
        RecordMessage::Score { score: run.score(), right, missed }.into()
    }
}

fn seconds(run: Run) -> u32 {
    run.millis.div_ceil(1000)
}

/// The figure that a run is judged by first.
pub fn measure(drill: Drill, run: Run) -> u32 {
    if drill.skill.is_whole_board() { run.right } else { run.score() }
}

/// The best run of a skill, on the largest board that has one.
pub fn best_of(skill: Skill, progress: &Progress) -> Option<Message> {
    SMALL_OR_FULL.into_iter().rev().find_map(|size| {
        let drill = Drill::new(skill, Some(size));
        let run = describe(drill, progress.record(&drill.id()).best_run()?);
        Some(
            if skill.is_whole_board() { RecordMessage::BestOn { size, run } } else { RecordMessage::Best { run } }
                .into(),
        )
    })
}

/// Figures to chart, the oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub caption: Message,
    pub figures: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordSummary {
    pub best: Message,
    pub weakest: Option<Message>,
    pub runs: Vec<Message>,
    pub charts: Vec<Series>,
}

impl RecordSummary {
    pub fn of(drill: Drill, progress: &Progress) -> Self {
        let record = progress.record(&drill.id());
        let runs = &record.runs[record.runs.len().saturating_sub(KEPT_RUNS)..];
        let facts = weakest(drill, &record.weakness, progress.settings.train_reading);
        let figures = runs.iter().map(|&run| measure(drill, run)).collect();
        let mut charts = if drill.skill.is_whole_board() {
            // Time is charted only for runs with no miss, so that a quick guess never looks good.
            let times: Vec<u32> = runs.iter().copied().filter(|run| run.missed == 0).map(seconds).collect();
            vec![
                Series { caption: RecordMessage::Rights { runs: runs.len() }.into(), figures },
                Series { caption: RecordMessage::Times { runs: times.len() }.into(), figures: times },
            ]
        } else {
            vec![Series { caption: RecordMessage::Scores { runs: runs.len() }.into(), figures }]
        };
        charts.retain(|series| series.figures.len() > 1);
        Self {
            best: match record.best_run() {
                Some(run) => RecordMessage::Best { run: describe(drill, run) }.into(),
                None => Message::new("train-no-best"),
            },
            weakest: (!facts.is_empty()).then(|| RecordMessage::Weakest { facts }.into()),
            runs: runs.iter().map(|&run| describe(drill, run)).collect(),
            charts,
        }
    }
}
