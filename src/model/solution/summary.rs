//! The solution in a few sentences, as Train gives it.

use super::Solution;
use crate::core::{Axis, Square};
use crate::model::basics::message::{BitSum, Message, messages};
use crate::model::view::facts::Fact;
use crate::model::view::layers::{Layers, odd_lines_along};
use crate::model::view::settings::Reading;

messages! {
    enum Summary {
        Points { row: u8, column: u8, square: Square, reading: Reading } = "train-points",
        Flip { row: u8, column: u8, square: Square, reading: Reading } = "train-flip-is",
        SmallOddLines { axis: Axis, count: usize, lines: Vec<u8>, total: u8 } = "train-small-odd-lines",
        SmallFlip { axis: Axis, line: u8, key: u8, flip: u8 } = "train-small-flip",
        OddMasks { sum: BitSum } = "train-odd-masks",
        FlipByMasks { value: Square, key: Square, flip: Square } = "train-flip-by-masks",
        FlipByLines {
            row: u8, key_row: u8, flip_row: u8, column: u8, key_column: u8, flip_column: u8,
        } = "train-flip-by-lines",
    }
}

impl Solution {
    /// Where the board points as it lies. Only those who read by masks are told the square's number.
    pub fn pointing(&self) -> Message {
        let square = self.pointed();
        let (row, column) = self.size().place(square);
        Summary::Points { row, column, square, reading: self.reading }.into()
    }

    /// Which coin to flip, for someone who flips.
    pub fn flipping(&self) -> Option<Message> {
        let square = self.right_square();
        let (row, column) = self.size().place(square);
        self.role.flips().then(|| Summary::Flip { row, column, square, reading: self.reading }.into())
    }

    /// A sentence for each mark of the solved board.
    pub fn conclusion(&self) -> Vec<Message> {
        [self.pointing()].into_iter().chain(self.flipping()).collect()
    }

    /// The pointer is where the board points as it lies. The coin to flip is marked, but not turned.
    pub fn marked_on(&self, layers: Layers) -> Layers {
        let flips = self.role.flips().then(|| self.right_square()).into();
        Layers { pointer: Some(self.pointed()), flips, ..layers }
    }

    /// How the board is read.
    pub fn reading_summary(&self) -> Vec<Message> {
        let without_xor = |axis| {
            let lines = odd_lines_along(&self.board, axis);
            Summary::SmallOddLines { axis, count: lines.len(), lines, total: self.lines_of(axis)[0] }.into()
        };
        match self.reading {
            Reading::Masks => vec![Summary::OddMasks { sum: BitSum(self.basis.value(&self.board)) }.into()],
            Reading::Lines if self.needs_no_xor() => Axis::BOTH.map(without_xor).into(),
            Reading::Lines => Axis::BOTH.map(|axis| Fact::odd_lines(&self.board, axis).into()).into(),
        }
    }

    /// How the key then gives the flip.
    pub fn flipping_summary(&self) -> Vec<Message> {
        let Some(key) = self.key else { return Vec::new() };
        let without_xor = |axis| {
            let [line, key, flip] = self.lines_of(axis);
            Summary::SmallFlip { axis, line, key, flip }.into()
        };
        let [row, key_row, flip_row] = self.lines_of(Axis::Row);
        let [column, key_column, flip_column] = self.lines_of(Axis::Column);
        match self.reading {
            Reading::Masks => {
                vec![Summary::FlipByMasks { value: self.pointed(), key, flip: self.right_square() }.into()]
            }
            Reading::Lines if self.needs_no_xor() => Axis::BOTH.map(without_xor).into(),
            Reading::Lines => {
                vec![Summary::FlipByLines { row, key_row, flip_row, column, key_column, flip_column }.into()]
            }
        }
    }

    pub fn summary(&self) -> Vec<Message> {
        [self.reading_summary(), self.flipping_summary()].concat()
    }
}
