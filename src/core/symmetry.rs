//! Boards and bases that are the same from the far side of the table.

use super::rotation::turn_square;
use super::{Basis, Board, Size, Square, SquareSet};

/// A way for an equal-sided board to look the same after it is moved. Each includes the half turn.
///
/// ```
/// # use impossible_chessboard::core::symmetry::Symmetry;
/// # use impossible_chessboard::core::{Size, Square};
/// let corners = Symmetry::QuarterTurn.partners(Size::EIGHT, Square::new(0));
/// assert_eq!(corners.iter().map(Square::number).collect::<Vec<_>>(), [0, 7, 56, 63]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn changes nothing.
    HalfTurn,
    /// A quarter turn changes nothing.
    QuarterTurn,
    /// Neither a mirror between left and right, nor one between top and bottom, changes anything.
    Mirrors,
}

impl Symmetry {
    /// The squares that must all show the same face as this one, itself included.
    pub fn partners(self, size: Size, square: Square) -> SquareSet {
        let (row, column) = size.place(square);
        let other = match self {
            Self::HalfTurn => square,
            Self::QuarterTurn => turn_square(size, square, 1),
            Self::Mirrors => size.at(row, size.width() - 1 - column),
        };
        [square, size.opposite(square), other, size.opposite(other)].into_iter().collect()
    }

    /// The board on which each square copies the first of its partners.
    pub fn imposed_on(self, board: &Board) -> Board {
        let size = board.size();
        let copies_a_head =
            |square| self.partners(size, square).first().is_some_and(|first| board.heads().contains(first));
        Board::new(size, size.select(&copies_a_head))
    }
}

/// Whether a half turn takes each mask to itself, or to all the squares outside it.
///
/// Under such a basis, a board with an odd number of heads points at the same coin from both sides.
pub fn is_symmetric(basis: &Basis) -> bool {
    let size = basis.masks().size();
    let change = |square| basis.code(square) ^ basis.code(size.opposite(square));
    size.squares().all(|square| change(square) == change(size.last()))
}
