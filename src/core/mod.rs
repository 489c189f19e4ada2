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
//!
//! # A square that is not on the board
//!
//! A [`Square`] is any number from 0 to 255, so a board may not have it. The rule is that **such a square holds no
//! coin and lies under no mask**. It is left out of a board and of a mask, reads as tails, has the code 0, and
//! flipping it changes nothing.
//!
//! The exception is geometry: [`Size::at`], [`Size::place`], [`Size::line_of`], [`Size::opposite`] and
//! [`rotation::turn_square`] do not check, and for such a square their answers mean nothing. [`Size::square`] is the
//! way to check a number first.
//!
//! ```
//! # use impossible_chessboard::core::{Basis, Board, Code, Face, Size, Square};
//! let (board, beyond) = (Board::tails(Size::FOUR), Square::new(20));
//! assert_eq!((board.face(beyond), board.flipped(beyond)), (Face::Tails, board));
//! assert_eq!(Basis::quadrant(Size::FOUR).code(beyond), Code::new(0));
//! assert_eq!(Size::FOUR.square(20), None);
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
pub mod plan;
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
