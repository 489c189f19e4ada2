//! Boards as people type them, or copy them from a spreadsheet, a program or a forum.
//!
//! Whatever could be a coin, a place or a meaning is read, refused, or named in a [`Remark`].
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
mod error;
mod grid;
mod list;
mod margins;
mod sheet;
mod tally;
mod tokens;

pub use error::TextError;

use self::asides::Asides;
use self::list::List;
use self::tokens::TextLine;
use super::{Board, Face, Size, Square};

/// The longest text that is read, in bytes. Below it, reading takes linear time.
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
    fn left_out(line: usize, text: &str) -> Self {
        Self::LeftOut { line, text: error::excerpt(text.trim_matches(tokens::is_padding)) }
    }
}

/// Reads a grid of coins, or a list of the squares that show heads on a board of `list_size`.
pub fn read(text: &str, list_size: Size) -> Result<ReadBoard, TextError> {
    if text.len() > MAX_BYTES {
        return Err(TextError::TooLong);
    }
    let text = tokens::normalised(text);
    let mut lines = tokens::lines(&text);
    let asides = Asides::take_from(&mut lines);
    asides.apply(coins(&lines, list_size)?)
}

fn coins(lines: &[TextLine<'_>], list_size: Size) -> Result<ReadBoard, TextError> {
    if let Some(read) = sheet::read(lines) {
        return read;
    }
    match (List::find(lines), list::pairs(lines)) {
        (_, Some(pairs)) if list::has_caption(lines) => Err(pairs),
        (_, Some(pairs)) => grid::read(lines).or(Err(pairs)),
        (Some(list), _) if list.is_no_grid() => list.read(list_size),
        _ if is_board_code(lines) => Err(TextError::BareCode),
        (Some(list), _) => grid::read(lines).or_else(|_| list.read(list_size)),
        (None, _) => match grid::read(lines) {
            Err(TextError::NoCoins) => Err(lines.iter().find_map(among_words).unwrap_or(TextError::NoCoins)),
            read => read,
        },
    }
}

/// The refusal of a line that has coins, or squares, but too many other words to have been read.
fn among_words(line: &TextLine<'_>) -> Option<TextError> {
    let (coins, others): (Vec<&str>, Vec<&str>) = line.words.iter().partition(|word| tokens::face_word(word).is_some());
    if coins.len() >= 4 {
        return Some(TextError::Stray { line: line.number, symbol: error::excerpt(others.first()?) });
    }
    let has_squares = line.words.iter().filter(|word| list::is_name(word)).count() > 1;
    has_squares.then(|| TextError::UnclearList { line: line.number, words: error::excerpt(line.text) })
}

/// A code of only 0s and 1s is a one-line grid instead, and one digit is a list.
fn is_board_code(lines: &[TextLine<'_>]) -> bool {
    let is_hex = |word: &str| {
        let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or_default();
        digits.len() > 1 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
    };
    let is_code = |word: &str| word.len() > 1 && word.parse::<Board>().is_ok() && word.bytes().any(|b| b > b'1');
    let mut words = lines.iter().flat_map(|line| &line.words).peekable();
    let is_alone = words.clone().count() == 1;
    words.peek().is_some() && words.all(|word| is_hex(word) || is_alone && is_code(word))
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
