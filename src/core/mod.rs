//! The mathematics of the puzzle, with no browser in it.
//!
//! ```
//! use impossible_chessboard::core::{Basis, Board, Square};
//!
//! // T T T T
//! // T H T T    heads on 5 and 10,
//! // T T H T    so the value is 5 XOR 10 = 15
//! // T T T T
//! let board: Board = "0420".parse()?;
//! let basis = Basis::quadrant(board.size());
//! let key = Square::new(6);
//!
//! let flip = basis.flip_for(&board, key);
//! assert_eq!(flip, Square::new(9));
//! assert_eq!(basis.pointed(&board.flipped(flip)), key);
//! # Ok::<(), impossible_chessboard::core::BoardCodeError>(())
//! ```

mod basis;
mod board;
pub mod board_text;
pub mod checkerboard;
pub mod colouring;
mod dice;
pub mod gallery;
mod masks;
mod narrowing;
mod notation;
pub mod numbering;
pub mod reading;
pub mod rotation;
mod serialisation;
pub mod simulation;
mod size;
mod slip;
mod square;
mod square_set;
pub mod symmetry;
pub mod waves;

pub use basis::{Basis, NotABasis};
pub use board::{Board, Face};
pub use dice::Dice;
pub use masks::Masks;
pub use notation::{BoardCodeError, MasksError};
pub use size::{Axis, Size};
pub use slip::Slip;
pub use square::{Bit, Code, Square};
pub use square_set::{SquareSet, Squares};
