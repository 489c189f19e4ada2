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

    /// Takes the result of one problem, and gives the lesson's once there is one.
    pub fn record(&mut self, lesson: Lesson, is_right: bool) -> Vec<ProgressChange> {
        if is_right {
            self.results.push(!self.has_missed);
        }
        self.has_missed = !is_right;
        Vec::from_iter(self.is_finished().then(|| ProgressChange::Stars { lesson: lesson.id(), stars: self.earned() }))
    }
}
