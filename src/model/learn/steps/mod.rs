//! The exercises. They work in the quadrant basis, where a square's code is its number.

pub mod beyond;
pub mod bits;
pub mod flipping;
pub mod mental;
pub mod small;

use crate::core::{Basis, Board, Code, Masks, Size, Square};

fn masks(size: Size) -> Masks {
    Basis::quadrant(size).masks().clone()
}

fn pointed(board: &Board) -> Square {
    Basis::quadrant(board.size()).pointed(board)
}

fn code(square: Square) -> Code {
    Code::new(square.number())
}

fn square(code: Code) -> Square {
    Square::new(code.number())
}

/// The board after the one flip that makes it point at `target`.
fn pointing_at(board: Board, target: Square) -> Board {
    board.flipped(Basis::quadrant(board.size()).flip_for(&board, target))
}
