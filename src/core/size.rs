use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Bit, Square, SquareSet};

/// Rows or columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    /// Lines that run across, numbered from the top.
    Row,
    /// Lines that run down, numbered from the left.
    Column,
}

impl Axis {
    /// Rows first, as in a square's number.
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];
}

impl fmt::Display for Axis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
        })
    }
}

/// The shape of a board. Both sides are powers of two, since no other board has a strategy.
///
/// ```
/// # use impossible_chessboard::core::{Size, Square};
/// let size = Size::EIGHT;
/// assert_eq!((size.area(), size.bit_count()), (64, 6));
/// assert_eq!(size.at(4, 5), Square::new(37));
/// assert_eq!(size.place(Square::new(37)), (4, 5));
/// assert_eq!(Size::with_area(36), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    row_bits: u8,
    column_bits: u8,
}

impl Size {
    /// One row of two squares.
    pub const ONE_BY_TWO: Self = Self { row_bits: 0, column_bits: 1 };
    /// 2×2.
    pub const TWO: Self = Self { row_bits: 1, column_bits: 1 };
    /// Two rows of four squares.
    pub const TWO_BY_FOUR: Self = Self { row_bits: 1, column_bits: 2 };
    /// 4×4.
    pub const FOUR: Self = Self { row_bits: 2, column_bits: 2 };
    /// 8×8, the chessboard.
    pub const EIGHT: Self = Self { row_bits: 3, column_bits: 3 };
    /// 16×16.
    pub const SIXTEEN: Self = Self { row_bits: 4, column_bits: 4 };
    /// The sizes with equal sides, which are those that have a board code.
    pub const SQUARE: [Self; 4] = [Self::TWO, Self::FOUR, Self::EIGHT, Self::SIXTEEN];

    /// The equal-sided size with that many squares.
    pub fn with_area(area: usize) -> Option<Self> {
        Self::SQUARE.into_iter().find(|size| size.area() == area)
    }

    /// How many squares there are.
    pub const fn area(self) -> usize {
        1 << self.bit_count()
    }

    /// How many bits a square's number has, and so how many masks there are.
    pub const fn bit_count(self) -> u8 {
        self.row_bits + self.column_bits
    }

    /// How many of those bits give the row, or the column.
    pub const fn bits_along(self, axis: Axis) -> u8 {
        match axis {
            Axis::Row => self.row_bits,
            Axis::Column => self.column_bits,
        }
    }

    /// How many rows, or columns, there are.
    pub const fn lines(self, axis: Axis) -> u8 {
        1 << self.bits_along(axis)
    }

    /// How many squares a row has.
    pub const fn width(self) -> u8 {
        self.lines(Axis::Column)
    }

    /// The bits of a code, highest first.
    pub fn bits(self) -> impl DoubleEndedIterator<Item = Bit> {
        (0..self.bit_count()).rev().map(Bit::new)
    }

    /// The bottom right square.
    pub const fn last(self) -> Square {
        Square::new((self.area() - 1) as u8)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(|number| Square::new(number as u8))
    }

    /// Every square, as a set.
    pub fn all(self) -> SquareSet {
        self.squares().collect()
    }

    /// The square of that number, if the board has one.
    pub fn square(self, number: usize) -> Option<Square> {
        (number < self.area()).then_some(Square::new(number as u8))
    }

    /// Where a row and a column meet. Numbers beyond the edge wrap round.
    pub const fn at(self, row: u8, column: u8) -> Square {
        Square::new((row % self.lines(Axis::Row)) << self.column_bits | (column % self.width()))
    }

    /// The row, or the column, that a square is in.
    pub const fn line_of(self, axis: Axis, square: Square) -> u8 {
        match axis {
            Axis::Row => square.number() >> self.column_bits,
            Axis::Column => square.number() & (self.width() - 1),
        }
    }

    /// A square's row and column.
    pub const fn place(self, square: Square) -> (u8, u8) {
        (self.line_of(Axis::Row, square), self.line_of(Axis::Column, square))
    }

    /// The squares of one row or column.
    pub fn line(self, axis: Axis, line: u8) -> SquareSet {
        match axis {
            Axis::Row => (0..self.width()).map(|column| self.at(line, column)).collect(),
            Axis::Column => (0..self.lines(Axis::Row)).map(|row| self.at(row, line)).collect(),
        }
    }

    /// The squares that pass a test.
    pub fn select(self, test: &dyn Fn(Square) -> bool) -> SquareSet {
        self.squares().filter(|&square| test(square)).collect()
    }

    /// Where a half turn takes a square.
    pub const fn opposite(self, square: Square) -> Square {
        Square::new(square.number() ^ self.last().number())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.lines(Axis::Row), self.width())
    }
}
