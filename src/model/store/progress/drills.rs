//! What is remembered of each drill.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::model::links::drill::Drill;
use crate::model::store::format::keep_last;

pub const KEPT_RUNS: usize = 20;
/// A fact's weakness runs from 0 to this.
pub const WEAKEST: u8 = 8;
/// More answers than anyone can give in one run.
const MOST_ANSWERS: u32 = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DrillRecord {
    pub(super) drill: String,
    pub best: Option<Run>,
    pub runs: Vec<Run>,
    /// By fact number.
    pub weakness: Vec<u8>,
}

impl DrillRecord {
    /// Version 1 kept no best for a run whose misses cancelled its right answers, so the runs are searched too.
    pub fn best_run(&self) -> Option<Run> {
        self.runs.iter().fold(self.best, |best, &run| if run.beats(best) { Some(run) } else { best })
    }

    pub fn add_run(&mut self, run: Run) {
        self.best = self.best_run();
        if run.beats(self.best) {
            self.best = Some(run);
        }
        self.runs.push(run);
        self.trim();
    }

    pub fn weakness_of(&self, fact: u8) -> u8 {
        self.weakness.get(usize::from(fact)).copied().unwrap_or(0)
    }

    pub fn weaken(&mut self, fact: u8, by: i8) {
        let fact = usize::from(fact);
        self.weakness.resize(self.weakness.len().max(fact + 1), 0);
        self.weakness[fact] = self.weakness[fact].saturating_add_signed(by).min(WEAKEST);
    }

    pub(super) fn trim(&mut self) {
        keep_last(&mut self.runs, KEPT_RUNS);
        self.weakness.truncate(usize::from(u8::MAX) + 1);
    }

    pub(super) fn drop_the_impossible(&mut self) {
        let most = Drill::from_id(&self.drill).and_then(|drill| drill.skill.boards()).unwrap_or(MOST_ANSWERS);
        // No answer takes less than a millisecond.
        let is_possible = |run: &Run| run.right.saturating_add(run.missed) <= most.min(run.millis);
        self.runs.retain(is_possible);
        self.best = self.best.filter(is_possible);
        for weakness in &mut self.weakness {
            *weakness = WEAKEST.min(*weakness);
        }
    }
}

/// A timed run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub right: u32,
    pub missed: u32,
    pub millis: u32,
}

impl Run {
    /// A miss cancels a right answer, so guessing gains nothing.
    pub fn score(self) -> u32 {
        self.right.saturating_sub(self.missed)
    }

    pub fn seconds_each(self) -> f64 {
        f64::from(self.millis) / 1000.0 / f64::from(self.right.saturating_add(self.missed).max(1))
    }

    /// Accuracy comes first, even where both scores are 0, and then speed. A run needs one right answer.
    pub fn beats(self, other: Option<Self>) -> bool {
        let rank = |run: Self| (i64::from(run.right) - i64::from(run.missed), Reverse(run.millis));
        self.right > 0 && other.is_none_or(|other| rank(self) > rank(other))
    }
}

/// All the timed runs of one drill of whole boards, on one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeDay {
    pub drill: String,
    /// Days since 1 January 1970, by the visitor's own calendar.
    pub day: u32,
    pub total: Run,
}

impl PracticeDay {
    pub(super) fn add(&mut self, run: Run) {
        self.total.right = self.total.right.saturating_add(run.right);
        self.total.missed = self.total.missed.saturating_add(run.missed);
        self.total.millis = self.total.millis.saturating_add(run.millis);
    }
}
