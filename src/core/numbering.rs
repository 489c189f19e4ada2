//! How other tellings of the puzzle number the squares and the bits.

use super::{Board, Size, Square};

/// A convention, which both prisoners must share.
///
/// ```
/// # use impossible_chessboard::core::numbering::Numbering;
/// # use impossible_chessboard::core::{Size, Square};
/// assert_eq!(Numbering::FarCorner.number(Size::EIGHT, Square::new(0)), 63);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// From 0 in reading order, with an odd count written as 1.
    Usual,
    /// An even count is written as 1.
    EvenAsOne,
    /// Square 0 is at the bottom right.
    FarCorner,
    /// The numbers run down the columns.
    Transposed,
}

impl Numbering {
    /// What it calls a square of an equal-sided board.
    pub fn number(self, size: Size, square: Square) -> u8 {
        let (row, column) = size.place(square);
        match self {
            Self::Usual | Self::EvenAsOne => square.number(),
            Self::FarCorner => size.opposite(square).number(),
            Self::Transposed => size.at(column, row).number(),
        }
    }

    /// The number that the guesser reads.
    pub fn value(self, board: &Board) -> u8 {
        let size = board.size();
        let of_no_heads = if self == Self::EvenAsOne { size.last().number() } else { 0 };
        board.heads().iter().fold(of_no_heads, |value, square| value ^ self.number(size, square))
    }

    /// The number of the square to flip, which is always the value XOR the key's number.
    pub fn flip(self, board: &Board, key: Square) -> u8 {
        self.value(board) ^ self.number(board.size(), key)
    }
}
