use std::fmt;

use crate::core::Size;

/// Why some text is no board. Lines are counted from 1, as an editor shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum TextError {
    /// It is longer than [`MAX_BYTES`](super::MAX_BYTES).
    TooLong,
    /// It has no coins in it.
    NoCoins,
    /// It is a board code with no link around it, which could be misread as coins or as a list.
    BareCode,
    /// A row holds a third symbol.
    Stray { line: usize, symbol: String },
    /// A row is longer or shorter than the others.
    RowLength { line: usize, found: usize, needed: usize },
    /// The rows agree with each other, but no board has that shape.
    Shape { first_line: usize, last_line: usize, rows: usize, columns: usize },
    /// A list names something that is no square of the board.
    NoSuchSquare { line: usize, name: String, size: Size },
    /// A list names a square twice.
    Repeated { line: usize, name: String },
    /// A list gives places as pairs of a row and a column.
    Pairs { line: usize },
    /// Some words in a list may change what its squares mean.
    UnclearList { line: usize, words: String },
    /// Both faces are written out, and a cell has neither.
    EmptyCell { line: usize },
    /// One face is written and the other left empty, in a table that has no board's shape.
    UnclearEdges { line: usize, rows: usize, columns: usize },
    /// Only one symbol is written, with gaps that could be coins.
    Gaps { line: usize, symbol: String },
}

/// Enough of a long word to find it by.
pub(super) fn excerpt(word: &str) -> String {
    let start: String = word.chars().take(24).collect();
    if start.len() < word.len() { start + "…" } else { start }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => f.write_str("This text is over the limit of 64 KiB. Paste the board alone."),
            Self::NoCoins => {
                f.write_str("No coins found. Write rows of H and T or of 1 and 0, or list the squares that show heads.")
            }
            Self::BareCode => {
                f.write_str("This looks like a board code, in hex. Paste the whole link, or rows of H and T.")
            }
            Self::Stray { line, symbol } => {
                write!(f, "On line {line}, “{symbol}” is not a coin. Use one symbol for heads and one for tails.")
            }
            Self::RowLength { line, found, needed } => {
                let coins = if *found == 1 { "coin" } else { "coins" };
                write!(f, "The row on line {line} has {found} {coins} where {needed} are needed.")
            }
            Self::Shape { first_line, last_line, rows, columns } => {
                let area = rows * columns;
                if *rows == 1 {
                    write!(f, "The coins on line {first_line} are one row of {columns}")?;
                } else {
                    write!(f, "Lines {first_line} to {last_line} hold {rows} rows of {columns}")?;
                }
                if !area.is_power_of_two() {
                    write!(f, ", and {area} squares is not a power of two")?;
                }
                f.write_str(". The sizes that work are 2×2, 4×4, 8×8 and 16×16.")
            }
            Self::NoSuchSquare { line, name, size } => write!(
                f,
                "On line {line}, “{name}” is not a square of the {size} board, which has 0 to {}. \
                 Chess names need 8×8.",
                size.last()
            ),
            Self::Repeated { line, name } => {
                write!(f, "On line {line}, square {name} is listed a second time.")
            }
            Self::Pairs { line } => {
                write!(f, "Line {line} seems to give pairs of a row and a column. List square numbers or chess names.")
            }
            Self::UnclearList { line, words } => write!(
                f,
                "On line {line}, “{words}” may change what the list means. Paste a list alone, of heads or of tails."
            ),
            Self::EmptyCell { line } => {
                write!(f, "On line {line}, a cell is empty. Fill it in, or leave all the tails empty.")
            }
            Self::UnclearEdges { line, rows, columns } => write!(
                f,
                "From line {line}, the table is {rows} by {columns} with its empty cells, so the board’s \
                 edges are unclear. Copy exactly 2×2, 4×4, 8×8 or 16×16 cells."
            ),
            Self::Gaps { line, symbol } => write!(
                f,
                "Only “{symbol}” is written, and line {line} has a gap that could be coins. \
                 Write a symbol for every square."
            ),
        }
    }
}

impl std::error::Error for TextError {}
