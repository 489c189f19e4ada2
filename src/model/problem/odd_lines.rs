//! The rows and columns that someone takes to be odd, rightly or not.

use serde::{Deserialize, Serialize};

use crate::core::{Axis, Board, Size, Square, SquareSet};
use crate::model::basics::message::{Parity, messages};
use crate::model::view::facts::Fact;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::pairing::Pairing;
use crate::model::view::settings::Look;

/// A row or a column, of a board up to 8×8.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineId {
    pub axis: Axis,
    pub number: u8,
}

impl LineId {
    pub fn along(size: Size, axis: Axis) -> impl Iterator<Item = Self> {
        (0..size.lines(axis)).map(move |number| Self { axis, number })
    }

    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        Axis::BOTH.into_iter().flat_map(move |axis| Self::along(size, axis))
    }

    /// Rows are 0 to 7, and columns 8 to 15.
    pub fn index(self) -> u8 {
        self.number + if self.axis == Axis::Row { 0 } else { 8 }
    }

    pub fn from_index(index: u8) -> Self {
        Self { axis: if index < 8 { Axis::Row } else { Axis::Column }, number: index % 8 }
    }

    pub fn is_on(self, size: Size) -> bool {
        self.number < size.lines(self.axis)
    }

    pub fn squares(self, size: Size) -> SquareSet {
        size.line(self.axis, self.number)
    }

    pub fn is_odd(self, board: &Board) -> bool {
        board.heads_under(&self.squares(board.size())) % 2 == 1
    }

    pub fn count(self, board: &Board) -> Fact {
        Fact::line_count(board, self.axis, self.number, Look::Coins)
    }

    /// The board with this line lit, and its heads paired off.
    pub fn paired(self, layers: Layers) -> Layers {
        let line = Overlay::plain(self.squares(layers.board.size()));
        Layers { masks: vec![line], pairing: Some(Pairing::under(line, &layers.board)), ..layers }
    }
}

messages! {
    pub enum CountCheck {
        Result { rows: usize, columns: usize, parity: Parity, passes: bool } = "train-check-result",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddLines {
    pub size: Size,
    /// One bit for each line, by its index.
    odd: u16,
}

impl OddLines {
    pub fn none(size: Size) -> Self {
        Self { size, odd: 0 }
    }

    pub fn of(board: &Board) -> Self {
        LineId::all(board.size()).filter(|line| line.is_odd(board)).fold(Self::none(board.size()), Self::toggled)
    }

    #[must_use]
    pub fn toggled(self, line: LineId) -> Self {
        if line.is_on(self.size) { Self { odd: self.odd ^ 1 << line.index(), ..self } } else { self }
    }

    pub fn has(self, line: LineId) -> bool {
        self.odd >> line.index() & 1 == 1
    }

    pub fn along(self, axis: Axis) -> Vec<u8> {
        LineId::along(self.size, axis).filter(|&line| self.has(line)).map(|line| line.number).collect()
    }

    /// Where these lines lead, with no slip in the XOR.
    pub fn pointed(self) -> Square {
        let [row, column] = Axis::BOTH.map(|axis| self.along(axis).iter().fold(0, |total, line| total ^ line));
        self.size.at(row, column)
    }

    /// The rows and the columns hold the same heads, so the odd rows and odd columns together are even in number.
    pub fn passes_check(self) -> bool {
        self.odd.count_ones().is_multiple_of(2)
    }

    pub fn check(self) -> CountCheck {
        let [rows, columns] = Axis::BOTH.map(|axis| self.along(axis).len());

        CountCheck::Result { rows, columns, parity: Parity::of(rows), passes: self.passes_check() }
    }

    pub fn miscounted(self, board: &Board) -> Vec<LineId> {
        LineId::all(self.size).filter(|&line| self.has(line) != line.is_odd(board)).collect()
    }
}
