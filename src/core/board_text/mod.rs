//! Boards as people type them, or copy them from a spreadsheet, a program or a forum.
//!
//! ```
//! use impossible_chessboard::core::{Size, board_text};
//!
//! let read = board_text::read("My board\n| X | O |\n| O | O |", Size::EIGHT)?;
//! assert_eq!(board_text::write(&read.board), "HT\nTT\n");
//! assert_eq!(read.taken_as_heads.as_deref(), Some("X"));
//! # Ok::<(), board_text::TextError>(())
//! ```

mod error;
mod grid;
mod list;
mod margins;
mod tokens;

pub use error::TextError;

use super::{Board, Face, Size};

/// The longest text that is read, in bytes. Below it, reading takes linear time.
pub const MAX_BYTES: usize = 64 * 1024;

/// A board that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadBoard {
    /// The coins.
    pub board: Board,
    /// The symbol that was taken as heads, if the text did not use the usual ones.
    pub taken_as_heads: Option<String>,
}

/// Reads a grid of coins, or a list of the squares that show heads on a board of `list_size`.
pub fn read(text: &str, list_size: Size) -> Result<ReadBoard, TextError> {
    if text.len() > MAX_BYTES {
        return Err(TextError::TooLong);
    }
    let lines = tokens::lines(text);
    let list = list::List::find(&lines);
    let listed = |list: &list::List| Ok(ReadBoard { board: list.board(list_size)?, taken_as_heads: None });
    match &list {
        Some(list) if list.is_no_grid() => listed(list),
        _ if is_board_code(text) => Err(TextError::BareCode),
        Some(list) => grid::read(&lines).or_else(|_| listed(list)),
        None => grid::read(&lines),
    }
}

/// A code of only 0s and 1s is a one-line grid instead, and one digit is a list.
fn is_board_code(text: &str) -> bool {
    let code = text.trim_matches(tokens::is_separator);
    code.len() > 1 && code.parse::<Board>().is_ok() && code.bytes().any(|digit| digit > b'1')
}

/// One line of `H` and `T` for each row.
pub fn write(board: &Board) -> String {
    let width = board.size().width();
    let mut text = String::new();
    for square in board.size().squares() {
        text.push(if board.face(square) == Face::Heads { 'H' } else { 'T' });
        if square.number() % width == width - 1 {
            text.push('\n');
        }
    }
    text
}
