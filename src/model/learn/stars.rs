//! The three problems that end a lesson.

use super::course::Lesson;
use crate::model::named::Named;
use crate::model::progress::{Change, MOST_STARS};

/// Each kind of problem is asked until one is solved. It earns a star if that was the first.
#[derive(Clone, Debug, Default, PartialEq)]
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

    pub fn earned(&self) -> u8 {
        self.results.iter().filter(|&&is_earned| is_earned).count() as u8
    }

    /// Takes the result of one problem, and gives the lesson's once there is one.
    pub fn record(&mut self, lesson: Lesson, is_right: bool) -> Vec<Change> {
        if is_right {
            self.results.push(!self.has_missed);
        }
        self.has_missed = !is_right;
        Vec::from_iter(
            self.is_finished().then(|| Change::Stars { lesson: lesson.id(), stars: self.earned() }),
        )
    }
}
