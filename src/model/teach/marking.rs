//! Right or wrong, and which slip would explain a wrong answer.

use crate::core::{Size, Slip};
use crate::model::problem::Problem;
use crate::model::store::result_code::HandIn;

/// An answer to a problem, as a number.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkedAnswer {
    pub problem: Problem,
    pub size: Size,
    pub given: u8,
}

impl MarkedAnswer {
    pub fn is_right(&self) -> bool {
        self.given == self.problem.answer()
    }

    pub fn slip(&self) -> Option<Slip> {
        self.problem.slip(self.given, self.size)
    }
}

impl HandIn {
    pub fn marked(&self) -> Vec<MarkedAnswer> {
        let mark = |(problem, given)| MarkedAnswer { problem, size: self.assignment.size, given };
        self.assignment.problems(&self.name).into_iter().zip(self.answers).map(mark).collect()
    }

    pub fn score(&self) -> usize {
        self.marked().into_iter().filter(MarkedAnswer::is_right).count()
    }
}
