use std::fmt;
use std::ops::BitXor;

use serde::{Deserialize, Serialize};

/// A place on the board, numbered in reading order from 0 at the top left.
///
/// ```
/// # use impossible_chessboard::core::Square;
/// assert_eq!(Square::new(37).chess_name().as_deref(), Some("f4"));
/// assert_eq!(Square::from_chess_name("a8"), Some(Square::new(0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square(u8);

impl Square {
    /// The square of that number. [`Size::square`](super::Size::square) also checks that it is on the board.
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// Its place in reading order.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The bits that masks give, to a square or to a whole board.
/// A square's code equals its number only in the quadrant basis.
///
/// ```
/// # use impossible_chessboard::core::{Bit, Code};
/// let flip = Code::new(0b100101) ^ Code::new(0b101010);
/// assert_eq!(flip.number(), 15);
/// assert_eq!(flip.ones().map(Bit::weight).collect::<Vec<_>>(), [8, 4, 2, 1]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Code(u8);

impl Code {
    /// The code whose bits spell `number`.
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// The bits, read as a number.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether that bit is 1.
    pub const fn has(self, bit: Bit) -> bool {
        self.0 & bit.weight() != 0
    }

    /// The same code with one bit changed.
    #[must_use]
    pub const fn toggled(self, bit: Bit) -> Self {
        Self(self.0 ^ bit.weight())
    }

    /// The bits that are 1, highest first.
    pub fn ones(self) -> impl Iterator<Item = Bit> {
        (0..8).rev().map(Bit).filter(move |&bit| self.has(bit))
    }

    /// The lowest `width` bits as digits.
    ///
    /// ```
    /// # use impossible_chessboard::core::Code;
    /// assert_eq!(Code::new(5).binary(6), "000101");
    /// ```
    pub fn binary(self, width: u8) -> String {
        (0..width.min(8)).rev().map(|index| if self.has(Bit(index)) { '1' } else { '0' }).collect()
    }
}

impl BitXor for Code {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl FromIterator<Bit> for Code {
    fn from_iter<I: IntoIterator<Item = Bit>>(bits: I) -> Self {
        Self(bits.into_iter().fold(0, |code, bit| code | bit.weight()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One column of a code, and so one mask. It is shown as its weight: 1, 2, 4 and so on.
///
/// ```
/// # use impossible_chessboard::core::{Bit, Code};
/// let bit = Bit::new(5);
/// assert_eq!(bit.weight(), 32);
/// assert!(Code::new(37).has(bit));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bit(u8);

impl Bit {
    /// The bit of weight 2 to the power `index`.
    ///
    /// # Panics
    /// If `index` is above 7.
    pub const fn new(index: u8) -> Self {
        assert!(index < 8, "a code has eight bits at most");
        Self(index)
    }

    /// Its position, counted from 0 at the lowest bit.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// What a 1 in this column is worth.
    pub const fn weight(self) -> u8 {
        1 << self.0
    }
}

impl fmt::Display for Bit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.weight().fmt(f)
    }
}
