//! Plans that the prisoners might agree on. Most of them lose.

use super::{Axis, Basis, Board, Face, Square, SquareSet, reading};

/// A way to read any board as one of its squares. To add a plan, implement [`Plan::read`].
///
/// ```
/// # use impossible_chessboard::core::plan::{Add, Plan, Xor};
/// # use impossible_chessboard::core::{Board, Size};
/// let board = Board::new(Size::EIGHT, Size::EIGHT.select(&|square| (1..=31).contains(&square.number())));
/// assert_eq!(Add.unreachable(&board).len(), 31);
/// assert!(Xor.unreachable(&board).is_empty());
/// ```
pub trait Plan {
    /// The square that the guesser names.
    fn read(&self, board: &Board) -> Square;

    /// The first flip that makes the board name the key, if there is one.
    fn flip_for(&self, board: &Board, key: Square) -> Option<Square> {
        board.size().squares().find(|&flip| self.read(&board.flipped(flip)) == key)
    }

    /// The keys that no flip makes the board name.
    fn unreachable(&self, board: &Board) -> SquareSet {
        let reached: SquareSet = board.size().squares().map(|flip| self.read(&board.flipped(flip))).collect();
        board.size().all() - reached
    }

    /// What a warden who knows the plan makes of a board. He turns each coin that puts more keys out of reach.
    fn spoiled(&self, board: Board) -> Board {
        board.size().squares().fold(board, |worst, square| {
            let turned = worst.flipped(square);
            if self.unreachable(&turned).len() > self.unreachable(&worst).len() { turned } else { worst }
        })
    }
}

/// The number of heads, which starts again from 0 after the last square.
#[derive(Clone, Copy, Debug)]
pub struct Count;

/// The first few coins as a binary number, with square 0 highest. On 8×8 they are six.
#[derive(Clone, Copy, Debug)]
pub struct FirstCoins;

/// The first row and the first column with an odd number of heads, or 0 if there is none.
#[derive(Clone, Copy, Debug)]
pub struct OddLines;

/// The sum of the heads' numbers, which starts again from 0 after the last square.
#[derive(Clone, Copy, Debug)]
pub struct Add;

/// The XOR of the heads' numbers, which always wins.
#[derive(Clone, Copy, Debug)]
pub struct Xor;

fn wrapped(number: usize, board: &Board) -> Square {
    Square::new((number % board.size().area()) as u8)
}

impl Plan for Count {
    fn read(&self, board: &Board) -> Square {
        wrapped(board.heads().len(), board)
    }
}

impl Plan for FirstCoins {
    fn read(&self, board: &Board) -> Square {
        let coins = board.size().squares().take(board.size().bit_count().into());
        Square::new(coins.fold(0, |number, square| 2 * number + u8::from(board.face(square) == Face::Heads)))
    }
}

impl Plan for OddLines {
    fn read(&self, board: &Board) -> Square {
        let first_odd = |axis| reading::lines(board, axis).into_iter().find(reading::Line::is_odd);
        let [row, column] = Axis::BOTH.map(|axis| first_odd(axis).map_or(0, |line| line.number));
        board.size().at(row, column)
    }
}

impl Plan for Add {
    fn read(&self, board: &Board) -> Square {
        wrapped(board.heads().iter().map(|square| usize::from(square.number())).sum(), board)
    }
}

impl Plan for Xor {
    fn read(&self, board: &Board) -> Square {
        Basis::quadrant(board.size()).pointed(board)
    }
}
