//! Statements about a board that several activities make. Each is built from the board that it speaks of.

use super::settings::Look;
use crate::core::reading::{self, Line};
use crate::core::{Axis, Bit, Board, Code, Masks, Slip};
use crate::model::basics::message::{Binary, Parity, Xored, messages};

messages! {
    pub enum Fact {
        MaskCount { bit: Bit, heads: usize, parity: Parity, look: Look } = "fact-mask-count",
        LineCount { axis: Axis, line: u8, heads: usize, parity: Parity, look: Look } = "fact-line-count",
        NoOddLine { axis: Axis } = "fact-no-odd-line",
        OneOddLine { axis: Axis, line: u8 } = "fact-one-odd-line",
        OddLines { axis: Axis, lines: Xored, total: u8 } = "fact-odd-lines",
        XorAgrees { number: u8 } = "fact-xor-agrees",
        XorDiffers {
            one: u8, other: u8, result: u8, one_bits: Binary, other_bits: Binary, result_bits: Binary
        } = "fact-xor-differs",
    }
}

impl Fact {
    pub fn mask_count(masks: &Masks, board: &Board, bit: Bit, look: Look) -> Self {
        let heads = masks.count(board, bit);
        Self::MaskCount { bit, heads, parity: Parity::of(heads), look }
    }

    pub fn line_count(board: &Board, axis: Axis, line: u8, look: Look) -> Self {
        let heads = board.heads_under(&board.size().line(axis, line));
        Self::LineCount { axis, line, heads, parity: Parity::of(heads), look }
    }

    /// `The odd rows give 2 XOR 3 = 1.`
    pub fn odd_lines(board: &Board, axis: Axis) -> Self {
        let odd: Vec<Line> = reading::lines(board, axis).into_iter().skip(1).filter(Line::is_odd).collect();
        match odd[..] {
            [] => Self::NoOddLine { axis },
            [only] => Self::OneOddLine { axis, line: only.number },
            [.., last] => {
                Self::OddLines { axis, lines: Xored(odd.iter().map(|line| line.number).collect()), total: last.total }
            }
        }
    }

    /// Why one XOR comes out as it does, with `width` binary digits.
    pub fn xor(one: u8, other: u8, width: u8) -> Self {
        let result = one ^ other;
        let [one_bits, other_bits, result_bits] = [one, other, result].map(|number| Binary(Code::new(number), width));
        match result {
            0 => Self::XorAgrees { number: one },
            _ => Self::XorDiffers { one, other, result, one_bits, other_bits, result_bits },
        }
    }
}

messages! {
    /// A slip that would lead to just the answer that was given.
    pub enum SlipMessage {
        Swapped = "perhaps-swapped",
        SquaresFromOne = "perhaps-squares-from-one",
        LinesFromOne = "perhaps-lines-from-one",
        Backwards = "perhaps-backwards",
        Carried = "perhaps-carried",
        FlippedKey = "perhaps-flipped-key",
        FlippedPointed = "perhaps-flipped-pointed",
    }
}

impl From<Slip> for SlipMessage {
    fn from(slip: Slip) -> Self {
        match slip {
            Slip::Swapped => Self::Swapped,
            Slip::SquaresFromOne => Self::SquaresFromOne,
            Slip::LinesFromOne => Self::LinesFromOne,
            Slip::Backwards => Self::Backwards,
            Slip::Carried => Self::Carried,
            Slip::FlippedKey => Self::FlippedKey,
            Slip::FlippedPointed => Self::FlippedPointed,
        }
    }
}
