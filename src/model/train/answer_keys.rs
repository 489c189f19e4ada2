//! The keys with which each kind of answer is given, and when an answer is complete.

use crate::core::{Code, Size};
use crate::model::basics::message::{BareValue, Binary, Message};

/// How an answer is given. Every answer is a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerKeys {
    SixBits,
    Decimal,
    /// One digit, up to 7.
    Digit,
    /// 1 for odd, and 0 for even.
    OddEven,
    /// 1 for a count that passes the check, and 0 for one that fails.
    PassFail,
    /// A square, pressed or typed as a row and then a column.
    Place(Size),
    /// A square of 8×8 that must be pressed, as the question gives its row and column.
    Press,
    /// A row or a column, by [`LineId::index`](crate::model::problem::odd_lines::LineId::index).
    Line,
}

impl AnswerKeys {
    pub fn digits(self) -> std::ops::Range<u8> {
        0..match self {
            Self::SixBits | Self::OddEven | Self::PassFail => 2,
            Self::Decimal => 10,
            Self::Digit => 8,
            Self::Place(size) => size.width(),
            Self::Press | Self::Line => 0,
        }
    }

    /// The board on which the answer can be pressed, if it is a square.
    pub fn board(self) -> Option<Size> {
        match self {
            Self::Place(size) => Some(size),
            Self::Press => Some(Size::EIGHT),
            _ => None,
        }
    }

    /// The answer, as soon as no further digit could belong to it.
    pub fn read(self, digits: &[u8]) -> Option<u8> {
        match (self, digits) {
            (Self::SixBits, [_, _, _, _, _, _]) => Some(digits.iter().fold(0, |number, bit| number * 2 + bit)),
            (Self::Decimal, &[tens, ones]) => Some(tens * 10 + ones),
            (Self::Decimal, &[digit @ 7..=9]) | (Self::Digit | Self::OddEven | Self::PassFail, &[digit]) => Some(digit),
            (Self::Place(size), &[row, column]) => Some(size.at(row, column).number()),
            _ => None,
        }
    }

    /// How many digits to leave room for.
    pub fn places(self) -> usize {
        match self {
            Self::SixBits => 6,
            Self::Decimal => 2,
            _ => 1,
        }
    }

    pub fn spell(self, answer: u8) -> Message {
        if self == Self::SixBits { BareValue::of(Binary(Code::new(answer), 6)) } else { BareValue::of(answer) }
    }

    pub fn advice(self) -> Option<Message> {
        Some(match self {
            Self::SixBits => Message::new("train-type-bits"),
            Self::Decimal => Message::new("train-type-number"),
            Self::Digit => Message::new("train-type-digit"),
            Self::OddEven => Message::new("train-type-parity"),
            Self::Place(_) => Message::new("train-type-place"),
            Self::PassFail | Self::Press | Self::Line => return None,
        })
    }
}
