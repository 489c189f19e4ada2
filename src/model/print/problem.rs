//! One problem of a worksheet or a homework.

use crate::core::{Basis, Board, Code, Square};
use crate::model::links::topic::Topic;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeProblem {
    ToDecimal(Code),
    ToBinary(Code),
    Parity(Board),
    Xor(Code, Code),
    Read(Board),
    Flip(Board, Square),
}

impl PracticeProblem {
    pub fn topic(&self) -> Topic {
        match self {
            Self::ToDecimal(_) | Self::ToBinary(_) => Topic::Binary,
            Self::Parity(_) => Topic::Parity,
            Self::Xor(..) => Topic::Xor,
            Self::Read(_) => Topic::Read,
            Self::Flip(..) => Topic::Flip,
        }
    }

    /// The number that is asked for. For odd or even, it is the count of heads.
    pub fn answer(&self) -> u8 {
        match *self {
            Self::ToDecimal(code) | Self::ToBinary(code) => code.number(),
            Self::Parity(board) => board.heads().len() as u8,
            Self::Xor(one, other) => (one ^ other).number(),
            Self::Read(board) => Basis::quadrant(board.size()).pointed(&board).number(),
            Self::Flip(board, key) => Basis::quadrant(board.size()).flip_for(&board, key).number(),
        }
    }

    /// Whether solving one gives the other away.
    pub fn resembles(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::ToDecimal(a) | Self::ToBinary(a), Self::ToDecimal(b) | Self::ToBinary(b)) => a == b,
            (Self::Xor(a, b), Self::Xor(c, d)) => (a, b) == (c, d) || (a, b) == (d, c),
            (Self::Read(a) | Self::Flip(a, _), Self::Read(b) | Self::Flip(b, _)) => a == b,
            _ => self == other,
        }
    }
}
