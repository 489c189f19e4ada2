//! Which facts each answer shows to be weak, or no longer so.

use super::DrillSession;
use crate::core::{Bit, Square};
use crate::model::problem::Problem;
use crate::model::store::progress::{ProgressChange, WEAKEST};
use crate::model::train::facts;
use crate::model::train::quiz::QuizStage;
use crate::model::view::settings::Reading;

pub const MISSED: i8 = 3;
const SLOW: i8 = 1;
const QUICK: i8 = -1;

impl DrillSession {
    /// A slow or hinted answer weakens a fact only if it was the one fact that the question needed.
    pub(super) fn credit(&mut self) -> Vec<ProgressChange> {
        let mut used = facts::used(&self.quiz.question);
        if self.quiz.is_hinted || self.run.millis - self.asked_at > self.drill.slow_ms() {
            return if used.len() == 1 { self.weaken(used, SLOW) } else { Vec::new() };
        }
        used.retain(|&fact| self.record.weakness_of(fact) > 0);
        self.weaken(used, QUICK)
    }

    fn lines_to_blame(&self) -> Vec<u8> {
        if let QuizStage::Reviewing(review) = self.quiz.stage { review.missed_facts() } else { Vec::new() }
    }

    /// When the player changes their lines, takes back the weakness that the last Compare added, and no more.
    pub(super) fn revise_blamed_lines(&mut self) -> Vec<ProgressChange> {
        let lines = self.lines_to_blame();
        if self.blamed.iter().map(|(fact, _)| fact).eq(&lines) {
            return Vec::new();
        }
        let mut changes = Vec::new();
        for (fact, added) in std::mem::take(&mut self.blamed) {
            changes.extend(self.weaken(vec![fact], -added));
        }
        let room = |fact| (WEAKEST - self.record.weakness_of(fact)) as i8;
        self.blamed = lines.iter().map(|&fact| (fact, MISSED.min(room(fact)))).collect();
        changes.extend(self.weaken(lines, MISSED));
        changes
    }

    /// For a guesser who reads by masks, and gave no lines, each wrong bit is a miscounted mask.
    pub(super) fn blame_wrong_masks(&mut self) -> Vec<ProgressChange> {
        let (&Problem::Whole(deal), &QuizStage::Answered(given)) = (&self.quiz.question, &self.quiz.stage) else {
            return Vec::new();
        };
        let (given, reading) = (Square::new(given), self.quiz.reading);
        let solution = deal.solved(reading);
        if reading != Reading::Masks || deal.key.is_some() || !solution.slips(given).is_empty() {
            return Vec::new();
        }
        self.weaken(solution.wrong_bits(given).ones().map(Bit::index).collect(), MISSED)
    }

    pub(super) fn weaken(&mut self, facts: Vec<u8>, weaker_by: i8) -> Vec<ProgressChange> {
        facts.iter().for_each(|&fact| self.record.weaken(fact, weaker_by));
        facts.into_iter().map(|fact| ProgressChange::Fact { drill: self.drill.id(), fact, weaker_by }).collect()
    }
}
