//! Which lessons are finished, and which comes next.

use crate::model::basics::named::Named;
use crate::model::links::course::Lesson;
use crate::model::store::progress::Progress;

/// How far a learner has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CourseStanding {
    /// The first lesson that is not finished.
    pub next: Option<Lesson>,
    pub finished: usize,
    /// What is left of the main path.
    pub minutes: u32,
}

impl CourseStanding {
    pub fn of(progress: &Progress) -> Self {
        let is_open = |lesson: &Lesson| !progress.has_finished(lesson.id());
        Self {
            next: Lesson::in_order().find(is_open),
            finished: Lesson::in_order().filter(|lesson| !is_open(lesson)).count(),
            minutes: Lesson::MAIN_PATH.into_iter().filter(is_open).map(Lesson::minutes).sum(),
        }
    }
}
