//! One problem with one right answer, for a drill, a homework or a worksheet.

pub mod odd_lines;

use serde::{Deserialize, Serialize};

use self::odd_lines::{LineId, OddLines};
use super::links::topic::Topic;
use super::solution::Deal;
use super::view::settings::Reading;
use crate::core::rotation::turn_square;
use crate::core::{Board, Code, Size, Slip, Square};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Problem {
    ToBinary(Code),
    ToDecimal(Code),
    FindSquare(Square),
    /// Of the heads in one line, or else on the whole board.
    OddEven(Board, Option<LineId>),
    /// Numbers from 1 to 7, to be XORed.
    Total(Vec<u8>),
    Xor(Code, Code),
    /// A square to find on a board that lies turned clockwise by some quarters.
    Corner {
        square: Square,
        quarters: u8,
    },
    /// Whether a friend's count passes the check.
    Check(Board, OddLines),
    /// Which line of a friend's count is wrong.
    Recount(Board, LineId),
    Whole(Deal),
}

impl Problem {
    /// Odd is 1 and even is 0. Bits, squares and lines are given as their number.
    pub fn answer(&self) -> u8 {
        match self {
            Self::ToBinary(code) | Self::ToDecimal(code) => code.number(),
            Self::FindSquare(square) => square.number(),
            Self::OddEven(board, line) => line.map_or(board.is_odd(), |line| line.is_odd(board)).into(),
            Self::Total(numbers) => numbers.iter().fold(0, |total, number| total ^ number),
            Self::Xor(one, other) => (*one ^ *other).number(),
            Self::Corner { square, quarters } => turn_square(Size::EIGHT, *square, *quarters).number(),
            Self::Check(_, count) => count.passes_check().into(),
            Self::Recount(_, line) => line.index(),
            Self::Whole(deal) => deal.solved(Reading::Masks).right_square().number(),
        }
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::ToDecimal(_) | Self::ToBinary(_) | Self::FindSquare(_) => Topic::Binary,
            Self::OddEven(..) | Self::Check(..) | Self::Recount(..) => Topic::Parity,
            Self::Xor(..) | Self::Total(_) => Topic::Xor,
            Self::Whole(deal) if deal.role.flips() => Topic::Flip,
            Self::Whole(_) | Self::Corner { .. } => Topic::Read,
        }
    }

    /// Whether solving one gives the other away.
    pub fn resembles(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::ToDecimal(a) | Self::ToBinary(a), Self::ToDecimal(b) | Self::ToBinary(b)) => a == b,
            (Self::Xor(a, b), Self::Xor(c, d)) => (a, b) == (c, d) || (a, b) == (d, c),
            (Self::Whole(a), Self::Whole(b)) => a.board == b.board,
            _ => self == other,
        }
    }

    /// The slip that leads to just that answer, for someone who works in the bits of a board of that size. Where
    /// several do, it is the one about the problem's own topic.
    pub fn slip(&self, given: u8, size: Size) -> Option<Slip> {
        match self {
            _ if given == self.answer() => None,
            Self::ToDecimal(code) | Self::ToBinary(code) => {
                (given == backwards(*code, size)).then_some(Slip::Backwards)
            }
            Self::Xor(one, other) => {
                let sum = one.number() + other.number();
                [sum, sum & size.last().number()].contains(&given).then_some(Slip::Carried)
            }
            Self::Whole(deal) => deal.solved(Reading::Masks).slips(Square::new(given)).pop(),
            _ => None,
        }
    }
}

/// The number that its bits make when they are read from the wrong end.
pub fn backwards(code: Code, size: Size) -> u8 {
    code.number().reverse_bits() >> (8 - size.bit_count())
}
