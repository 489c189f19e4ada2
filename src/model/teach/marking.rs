//! Right or wrong, and which slip would explain a wrong answer.

use super::assignment::backwards;
use crate::core::{Size, Slip, Square};
use crate::model::print::problem::PracticeProblem;
use crate::model::store::result_code::HandIn;

/// An answer to a problem. Odd is 1 and even is 0; bits and squares are given as their number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarkedAnswer {
    pub problem: PracticeProblem,
    pub size: Size,
    pub given: u8,
}

impl MarkedAnswer {
    pub fn expected(&self) -> u8 {
        match self.problem {
            PracticeProblem::Parity(board) => board.is_odd().into(),
            problem => problem.answer(),
        }
    }

    pub fn is_right(&self) -> bool {
        self.given == self.expected()
    }

    /// The slip that leads to just this answer. Where several do, it is the one about the problem's own topic.
    pub fn slip(&self) -> Option<Slip> {
        let Self { problem, size, given } = *self;
        match problem {
            _ if self.is_right() => None,
            PracticeProblem::ToDecimal(code) | PracticeProblem::ToBinary(code) => {
                (given == backwards(code.number(), size)).then_some(Slip::Backwards)
            }
            PracticeProblem::Parity(_) => None,
            PracticeProblem::Xor(one, other) => {
                let sum = one.number() + other.number();
                [sum, sum & size.last().number()].contains(&given).then_some(Slip::Carried)
            }
            PracticeProblem::Read(_) => Slip::of_guesser(size, Square::new(self.expected()), Square::new(given)).pop(),
            PracticeProblem::Flip(board, key) => Slip::of_flipper(&board, key, Square::new(given)).pop(),
        }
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
