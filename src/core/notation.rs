//! Board codes, lists of masks, and chess names. These formats are in people's links, so they never change.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, Code, Masks, Size, Square, SquareSet};

/// Why some text is no board code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardCodeError {
    /// It has this many digits, and no board has.
    Length(usize),
    /// It holds this character, which is no hex digit.
    Digit(char),
}

impl fmt::Display for BoardCodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(digits) => write!(f, "it has {digits} digits, and a board code has 1, 4, 16 or 64"),
            Self::Digit(symbol) => write!(f, "“{symbol}” is not one of the digits 0 to 9 and a to f"),
        }
    }
}

impl std::error::Error for BoardCodeError {}

/// The coins in reading order, heads as 1, in hex. Square 0 is the highest bit of the first digit.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heads = self.heads();
        (0..self.size().area()).step_by(4).try_for_each(|first| {
            let is_head = |number: usize| usize::from(heads.contains(Square::new(number as u8)));
            let digit = (first..first + 4).fold(0, |digit, number| digit << 1 | is_head(number));
            f.write_char(b"0123456789abcdef"[digit].into())
        })
    }
}

impl FromStr for Board {
    type Err = BoardCodeError;

    fn from_str(code: &str) -> Result<Self, BoardCodeError> {
        if let Some(symbol) = code.chars().find(|symbol| !symbol.is_ascii_hexdigit()) {
            return Err(BoardCodeError::Digit(symbol));
        }
        let size = Size::with_area(code.len().saturating_mul(4)).ok_or(BoardCodeError::Length(code.len()))?;
        let heads = size.select(&|square| {
            let digit = char::from(code.as_bytes()[usize::from(square.number() / 4)]).to_digit(16);
            digit.unwrap_or(0) & (8 >> (square.number() % 4)) != 0
        });
        Ok(Self::new(size, heads))
    }
}

/// Why some text is no list of masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MasksError {
    /// The mask at this place, counted from 1, is no board code.
    Code(usize, BoardCodeError),
    /// The masks are of several sizes.
    MixedSizes,
    /// There are this many masks, which is wrong for their size.
    Count(usize, Size),
}

impl fmt::Display for MasksError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(place, cause) => write!(f, "in mask {place}, {cause}"),
            Self::MixedSizes => f.write_str("its masks are of different sizes"),
            Self::Count(found, size) => write!(f, "{size} needs {} masks, not {found}", size.bit_count()),
        }
    }
}

impl std::error::Error for MasksError {}

/// Board codes joined by commas, highest bit first.
impl fmt::Display for Masks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().bits().try_for_each(|bit| {
            let comma = if bit.index() == 0 { "" } else { "," };
            write!(f, "{}{comma}", Board::new(self.size(), self.mask(bit)))
        })
    }
}

impl FromStr for Masks {
    type Err = MasksError;

    fn from_str(text: &str) -> Result<Self, MasksError> {
        let mut size = None;
        let mut masks: Vec<SquareSet> = Vec::new();
        for (index, code) in text.split(',').enumerate() {
            let mask: Board = code.parse().map_err(|cause| MasksError::Code(index + 1, cause))?;
            if *size.get_or_insert(mask.size()) != mask.size() {
                return Err(MasksError::MixedSizes);
            }
            masks.push(mask.heads());
        }
        let size = size.expect("split gives at least one part");
        if masks.len() != usize::from(size.bit_count()) {
            return Err(MasksError::Count(masks.len(), size));
        }
        Ok(Self::from_codes(size, &|square| {
            Code::new(masks.iter().fold(0, |code, mask| code << 1 | u8::from(mask.contains(square))))
        }))
    }
}

impl Square {
    /// Its name on an 8×8 board, where square 0 is a8 and 63 is h1.
    pub fn chess_name(self) -> Option<String> {
        let (row, column) = Size::EIGHT.place(self);
        (row < 8).then(|| format!("{}{}", char::from(b'a' + column), 8 - row))
    }

    /// The square of an 8×8 board with that name, in either letter case.
    pub fn from_chess_name(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else { return None };
        match (file.to_ascii_lowercase(), rank) {
            (file @ b'a'..=b'h', b'1'..=b'8') => Some(Size::EIGHT.at(b'8' - rank, file - b'a')),
            _ => None,
        }
    }
}
