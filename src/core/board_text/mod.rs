//! Boards as people type them, or copy them from a spreadsheet, a program or a forum.
//!
//! The board is the one block of cells, in a board's shape, that holds at most two symbols, of which a blank can be
//! one. What surrounds it is left out, and named in a [`Remark`]. Text with no such block may be a list of squares.
//!
//! ```
//! use impossible_chessboard::core::board_text::{self, Remark};
//! use impossible_chessboard::core::{Size, Square};
//!
//! let read = board_text::read("My board\n| X | O |\n| O | O |\nKey: 3", Size::EIGHT)?;
//! assert_eq!(board_text::write(&read.board), "HT\nTT\n");
//! assert_eq!(read.key, Some(Square::new(3)));
//! assert_eq!(read.taken_as_heads.as_deref(), Some("X"));
//! assert_eq!(read.remarks, [Remark::LeftOut { line: 1, text: "My board".into() }]);
//! # Ok::<(), board_text::TextError>(())
//! ```

mod asides;
mod block;
mod error;
mod fault;
mod list;
mod table;
mod words;

pub use error::TextError;

use self::asides::Asides;
use self::list::List;
use self::table::Row;
use self::words::Line;
use super::{Board, Face, Size, Square};

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 64 * 1024;

/// A board that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadBoard {
    /// The coins.
    pub board: Board,
    /// The symbol that was taken as heads, if the text did not use the usual ones in the usual way.
    pub taken_as_heads: Option<String>,
    /// The square that a line such as `Key: 9` names.
    pub key: Option<Square>,
    /// What else the reader should be told.
    pub remarks: Vec<Remark>,
    /// What stood for heads, and for tails, so that a legend can say otherwise.
    symbols: [Option<String>; 2],
}

/// Something that was assumed, or passed over, on the way to a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remark {
    /// The text was read as a list of the squares that show this face.
    Listed(Face),
    /// Empty cells were taken as this face.
    Blanks(Face),
    /// Labels, totals or empty cells round the grid were passed over.
    Margins,
    /// Some words were passed over.
    LeftOut {
        /// Their line, counted from 1.
        line: usize,
        /// How they begin.
        text: String,
    },
}

impl ReadBoard {
    fn new(board: Board, remarks: Vec<Remark>) -> Self {
        Self { board, taken_as_heads: None, key: None, remarks, symbols: [None, None] }
    }
}

impl Remark {
    fn left_out(line: Line<'_>) -> Self {
        let is_padding = |symbol| words::is_separator(symbol) && !"[](){}".contains(symbol);
        Self::LeftOut { line: line.number, text: error::excerpt(line.text.trim_matches(is_padding)) }
    }
}

/// Reads a grid of coins, or a list of the squares that show heads on a board of `list_size`.
pub fn read(text: &str, list_size: Size) -> Result<ReadBoard, TextError> {
    if text.len() > MAX_BYTES {
        return Err(TextError::TooLong);
    }
    let text = words::normalised(text);
    let numbered = (1..).zip(text.lines()).map(|(number, text)| Line { number, text });
    let mut lines: Vec<Line<'_>> = numbered.filter(|line| line.text.contains(|symbol| symbol != ' ')).collect();
    let asides = Asides::take_from(&mut lines);
    asides.apply(coins(&lines, list_size)?)
}

fn coins(lines: &[Line<'_>], list_size: Size) -> Result<ReadBoard, TextError> {
    let rows: Vec<Row<'_>> = lines.iter().copied().map(Row::of_words).filter(|row| !row.cells.is_empty()).collect();
    let unruled: Vec<Row<'_>> = rows.iter().filter(|row| !row.is_rule()).cloned().collect();
    let [unruled_symbols, symbols] = [&unruled, &rows].map(|rows| rows.iter().map(Row::unpacked).collect());
    let tables = [unruled, unruled_symbols, rows, symbols];
    let list = List::find(lines);
    // `Heads: 10, 11` would also make a grid.
    if let Some(read) = list.as_ref().filter(|list| list.has_face()).and_then(|list| list.read(list_size).ok()) {
        return Ok(read);
    }
    if let Some(block) = block::in_rows(&tables) {
        return block.read();
    }
    if is_board_code(lines) {
        return Err(TextError::BareCode);
    }
    match (list, block::on_one_line(&tables)) {
        (Some(list), _) if list.has_face() => list.read(list_size),
        (_, Some(block)) => block.read(),
        (Some(list), None) => list.read(list_size),
        (None, None) => Err(fault::find(&tables[0])),
    }
}

/// A code of only 0s and 1s is a one-line grid instead, and one digit is a list.
fn is_board_code(lines: &[Line<'_>]) -> bool {
    let is_hex = |word: &&str| word.len() > 3 && word.to_lowercase().starts_with("0x");
    match lines.iter().flat_map(|line| words::words(line.text)).collect::<Vec<_>>()[..] {
        [word] if word.len() > 1 && word.parse::<Board>().is_ok() => word.bytes().any(|digit| digit > b'1'),
        ref words => !words.is_empty() && words.iter().all(is_hex),
    }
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
