//! Turning the coins of an equal-sided board while the masks stay still.

use super::{Basis, Board, Size, Square};

/// Where a square goes after some quarter turns clockwise. Three are one turn the other way.
pub fn turn_square(size: Size, square: Square, quarters: u8) -> Square {
    (0..quarters % 4).fold(square, |square, _| {
        let (row, column) = size.place(square);
        size.at(column, size.width() - 1 - row)
    })
}

/// The board after some quarter turns clockwise.
///
/// ```
/// # use impossible_chessboard::core::rotation;
/// // H H    T H
/// // T T    T H
/// assert_eq!(rotation::turn_board(&"c".parse()?, 1).to_string(), "5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn turn_board(board: &Board, quarters: u8) -> Board {
    let size = board.size();
    Board::new(size, board.heads().iter().map(|square| turn_square(size, square, quarters)).collect())
}

/// Where the pointer lands after 0, 1, 2 and 3 quarter turns clockwise.
pub fn landings(basis: &Basis, board: &Board) -> [Square; 4] {
    [0, 1, 2, 3].map(|quarters| basis.pointed(&turn_board(board, quarters)))
}

/// What the pointer does as a board goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Behaviour {
    /// It stays on the same coin.
    TurnsWithCoins,
    /// A half turn leaves it where it was on screen, and a quarter turn swaps its row and column.
    Swaps,
    /// It never moves on screen.
    Stays,
    /// None of these.
    Scatters,
}

/// Finds out what the pointer does, by turning this board.
pub fn behaviour(basis: &Basis, board: &Board) -> Behaviour {
    let size = board.size();
    let landed = landings(basis, board);
    let start = landed[0];
    let (row, column) = size.place(start);
    let swapped = size.at(column, row);
    if landed == [0, 1, 2, 3].map(|quarters| turn_square(size, start, quarters)) {
        Behaviour::TurnsWithCoins
    } else if landed == [start; 4] {
        Behaviour::Stays
    } else if landed == [start, swapped, start, swapped] {
        Behaviour::Swaps
    } else {
        Behaviour::Scatters
    }
}
