//! The three problems of Test yourself.

use serde::{Deserialize, Serialize};

use crate::model::basics::named::Named;
use crate::model::links::course::Lesson;
use crate::model::store::progress::{MOST_STARS, ProgressChange};

/// Each kind of problem is asked until one is solved. It earns a star if that was the first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stars {
    /// For each kind that is done, whether it earned its star.
    pub results: Vec<bool>,
    /// Whether the kind that is being asked has lost its star.
    pub has_missed: bool,
}

impl Stars {
    pub fn is_finished(&self) -> bool {
        self.results.len() == usize::from(MOST_STARS)
    }

    /// For each star that can no longer change, whether it was earned.
    pub fn decided(&self) -> Vec<bool> {
        self.results.iter().copied().chain(self.has_missed.then_some(false)).collect()
    }

    pub fn earned(&self) -> u8 {
        self.results.iter().filter(|&&is_earned| is_earned).count() as u8
    }

    /// Takes the result of one problem, and gives the stars so far, which leaving the test must not lose.
    pub fn record(&mut self, lesson: Lesson, is_right: bool) -> Vec<ProgressChange> {
        let is_earned = is_right && !self.has_missed;
        if is_right {
            self.results.push(is_earned);
        }
        self.has_missed = !is_right;
        Vec::from_iter(is_earned.then(|| ProgressChange::Stars { lesson: lesson.id(), stars: self.earned() }))
    }
}
