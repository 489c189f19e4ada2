//! Which lessons are finished, and which step comes next.

use crate::model::basics::named::Named;
use crate::model::links::course::{Lesson, StepId};
use crate::model::store::progress::Progress;

/// How far a learner has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CourseStanding {
    /// Where the first lesson that is not finished goes on.
    pub next: Option<StepId>,
    pub finished: usize,
    /// What is left of the main path.
    pub minutes: u32,
}

impl CourseStanding {
    pub fn of(progress: &Progress) -> Self {
        let is_open = |lesson: &Lesson| !progress.has_finished(lesson.id());
        Self {
            next: Lesson::in_order().find(is_open).map(|lesson| opening_step(lesson, progress)),
            finished: Lesson::in_order().filter(|lesson| !is_open(lesson)).count(),
            minutes: Lesson::MAIN_PATH.into_iter().filter(is_open).map(Lesson::minutes).sum(),
        }
    }
}

/// Where to take up the course again, for someone who has begun it and not yet finished its main path.
pub fn step_to_continue(progress: &Progress) -> Option<StepId> {
    let next = CourseStanding::of(progress).next?;
    (progress.has_begun_course() && Lesson::MAIN_PATH.contains(&next.lesson)).then_some(next)
}

fn opening_step(lesson: Lesson, progress: &Progress) -> StepId {
    lesson.path().find(|&step| !progress.has_solved(step)).unwrap_or_else(|| lesson.start())
}
