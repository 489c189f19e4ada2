//! What is said and charted about a drill's runs.

use super::facts::{FactName, weakest};
use crate::core::Size;
use crate::model::basics::message::{BareValue, Decimal, Message, Verbatim, messages};
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::store::progress::{KEPT_RUNS, PracticeDay, Progress, Run};
use crate::model::view::plot::{Plot, Tick};

messages! {
    enum RecordMessage {
        Boards { right: u32, boards: u32, seconds: Decimal } = "train-run-boards",
        Score { score: u32, right: u32, missed: u32 } = "train-run-score",
        Best { run: Message } = "train-best",
        BestOn { size: Size, run: Message } = "train-best-on",
        Weakest { facts: Vec<FactName> } = "train-weakest",
        Scores { runs: usize } = "train-chart-scores",
        Times { runs: usize } = "train-chart-times",
        Days = "train-chart-days",
        Day { date: Verbatim, runs: Message } = "train-day-summary",
    }
}

pub fn describe(drill: Drill, run: Run) -> Message {
    let Run { right, missed, .. } = run;
    if drill.skill.is_whole_board() {
        RecordMessage::Boards { right, boards: right.saturating_add(missed), seconds: Decimal(run.seconds_each(), 1) }
            .into()
    } else {
        RecordMessage::Score { score: run.score(), right, missed }.into()
    }
}

/// The figure that a run is judged by: seconds a board, or a score.
pub fn headline(drill: Drill, run: Run) -> Message {
    if drill.skill.is_whole_board() {
        BareValue::of(Decimal(run.seconds_each(), 1))
    } else {
        BareValue::of(run.score())
    }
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

#[derive(Clone, Debug, PartialEq)]
pub struct RecordSummary {
    pub best: Message,
    pub weakest: Option<Message>,
    pub runs: Vec<Message>,
    pub days: Vec<Message>,
    /// Absent until there are two figures to join.
    pub chart: Option<Plot>,
}

/// The chart of days shows this many at most.
const CHARTED_DAYS: u32 = 12 * 7;

/// Seconds a board, day by day, with a line for each week. `name` gives a day's date.
fn chart_of_days(days: &[PracticeDay], name: &dyn Fn(u32) -> String) -> Option<Plot> {
    let last = days.last()?.day;
    let shown = Vec::from_iter(days.iter().filter(|day| last - day.day <= CHARTED_DAYS));
    let weeks = (last - shown.first()?.day).div_ceil(7).max(1);
    let across = |day: u32| 1.0 - f64::from(last - day) / f64::from(7 * weeks);
    let figures = Vec::from_iter(shown.iter().map(|day| day.total.seconds_each().round() as u32));
    let mut plot = Plot::of_figures(RecordMessage::Days, &figures);
    for (point, day) in plot.traces[0].points.iter_mut().zip(&shown) {
        point.0 = across(day.day);
    }
    let week_starts = (0..=weeks).step_by(weeks.div_ceil(4) as usize).map(|week| last.saturating_sub(7 * week));
    plot.columns = week_starts.map(|day| Tick { at: across(day), label: BareValue::of(Verbatim(name(day))) }).collect();
    (shown.len() > 1).then_some(plot)
}

fn chart_of_runs(drill: Drill, runs: &[Run]) -> Option<Plot> {
    let (caption, figures) = if drill.skill.is_whole_board() {
        // Only runs with no miss, so that a quick guess never looks good.
        let times =
            Vec::from_iter(runs.iter().filter(|run| run.missed == 0).map(|run| run.seconds_each().round() as u32));
        (RecordMessage::Times { runs: times.len() }, times)
    } else {
        (RecordMessage::Scores { runs: runs.len() }, runs.iter().map(|run| run.score()).collect())
    };
    (figures.len() > 1).then(|| Plot::of_figures(caption, &figures))
}

impl RecordSummary {
    /// `date` names a day.
    pub fn of(drill: Drill, progress: &Progress, date: &dyn Fn(u32) -> String) -> Self {
        let record = progress.record(&drill.id());
        let runs = &record.runs[record.runs.len().saturating_sub(KEPT_RUNS)..];
        let days = progress.days_of(&drill.id());
        let facts = weakest(drill, &record.weakness, progress.settings.train_reading);
        let summary =
            |day: &PracticeDay| RecordMessage::Day { date: Verbatim(date(day.day)), runs: describe(drill, day.total) };
        Self {
            best: match record.best_run() {
                Some(run) => RecordMessage::Best { run: describe(drill, run) }.into(),
                None => Message::new("train-no-best"),
            },
            weakest: (!facts.is_empty()).then(|| RecordMessage::Weakest { facts }.into()),
            runs: runs.iter().map(|&run| describe(drill, run)).collect(),
            days: days.iter().rev().map(summary).map(Message::from).collect(),
            chart: chart_of_days(&days, date).or_else(|| chart_of_runs(drill, runs)),
        }
    }
}
