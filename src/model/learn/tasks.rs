//! What each step of the course asks. The table is in `links/steps.rs`.

use super::problems::{
    binary, errors, flip, four_squares, in_your_head, odd_even, other_plans, party_trick, puzzle, questions, read,
    two_squares, why_64, xor,
};
use super::scene::Scene;
use crate::core::Size;
use crate::model::links::course::{Lesson, StepId};
use crate::model::links::role::Role;
use crate::model::links::steps::with_steps;

pub type PoseProblem = fn(&mut Scene);

#[derive(Clone, Copy, Debug)]
pub enum Task {
    Problem(PoseProblem),
    /// Three problems, each with the name under which its words are found.
    Stars([(&'static str, PoseProblem); 3]),
    Warden,
    Round(Role, Size),
    /// A flipper's round on 8×8, with the heads counted.
    CountedRound,
    /// Three whole rounds on 4×4.
    RoundStars([Role; 3]),
}

macro_rules! tasks {
    ($($lesson:ident { $($kind:ident $name:literal => $task:expr,)+ })+) => {
        impl StepId {
            pub fn task(self) -> Task {
                use Task::*;
                match self.lesson {
                    $(Lesson::$lesson => [$($task),+][self.index],)+
                }
            }
        }
    };
}

with_steps!(tasks);
