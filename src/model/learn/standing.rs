//! Which lessons are finished, and which step comes next.

use crate::model::basics::named::Named;
use crate::model::links::course::{Lesson, StepId};
use crate::model::store::progress::Progress;

/// How far a learner has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CourseStanding {
    /// The step after the last one solved, or else where the first lesson that is not finished goes on.
    pub next: Option<StepId>,
    pub finished: usize,
    /// What is left of the main path.
    pub minutes: u32,
}

impl CourseStanding {
    pub fn of(progress: &Progress) -> Self {
        let is_open = |lesson: &Lesson| !progress.has_finished(lesson.id());
        let first_open = Lesson::in_order().find(is_open).map(|lesson| opening_step(lesson, progress));
        Self {
            next: progress.last_solved().and_then(StepId::next).or(first_open),
            finished: Lesson::in_order().filter(|lesson| !is_open(lesson)).count(),
            minutes: Lesson::main_path().filter(is_open).map(Lesson::minutes).sum(),
        }
    }
}

/// Where to take up the course again. Someone who has just ended the main path is not pressed to go further.
pub fn step_to_continue(progress: &Progress) -> Option<StepId> {
    let next = CourseStanding::of(progress).next.filter(|_| progress.has_begun_course())?;
    let is_going_further = progress.last_solved().is_some_and(|step| !step.lesson.is_on_main_path());
    (is_going_further || next.lesson.is_on_main_path()).then_some(next)
}

fn opening_step(lesson: Lesson, progress: &Progress) -> StepId {
    lesson.path().find(|&step| !progress.has_solved(step)).unwrap_or_else(|| lesson.start())
}
