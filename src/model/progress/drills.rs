//! What is remembered of each drill.

use serde::{Deserialize, Serialize};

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
    pub(super) fn add_run(&mut self, run: Run) {
        if run.beats(self.best) {
            self.best = Some(run);
        }
        self.runs.push(run);
        self.trim();
    }

    pub(super) fn weaken(&mut self, fact: u8, by: i8) {
        let fact = usize::from(fact);
        self.weakness.resize(self.weakness.len().max(fact + 1), 0);
        self.weakness[fact] = self.weakness[fact].saturating_add_signed(by).min(WEAKEST);
    }

    pub(super) fn trim(&mut self) {
        super::keep_last(&mut self.runs, KEPT_RUNS);
        self.weakness.truncate(usize::from(u8::MAX) + 1);
    }

    pub(super) fn is_possible(&self) -> bool {
        self.runs.iter().chain(&self.best).all(|run| run.right.max(run.missed) <= MOST_ANSWERS)
            && self.weakness.iter().all(|&weakness| weakness <= WEAKEST)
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

    pub fn beats(self, other: Option<Self>) -> bool {
        let is_quicker = |other: Self| self.score() == other.score() && self.millis < other.millis;
        self.score() > 0 && other.is_none_or(|other| self.score() > other.score() || is_quicker(other))
    }
}
