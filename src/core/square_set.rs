use std::iter::FusedIterator;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::Square;

/// Some squares, as a bitboard: bit `n` stands for square `n`. An 8×8 board lies in the first word.
///
/// ```
/// # use impossible_chessboard::core::{Axis, Size, Square};
/// let size = Size::FOUR;
/// let (row, column) = (size.line(Axis::Row, 1), size.line(Axis::Column, 2));
///
/// // . . x .
/// // x x x x
/// // . . x .
/// // . . x .
/// let mut cross = row | column;
/// assert_eq!(row & column, Square::new(6).into());
///
/// assert!(cross.remove(Square::new(6)));
/// assert_eq!(cross, row ^ column);
/// assert_eq!((cross - row).iter().map(Square::number).collect::<Vec<_>>(), [2, 10, 14]);
/// assert_eq!((size.all() & !cross).len(), 10);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SquareSet(pub(super) [u64; 4]);

impl SquareSet {
    /// No squares.
    pub const EMPTY: Self = Self([0; 4]);

    /// Whether the square is in the set.
    pub const fn contains(&self, square: Square) -> bool {
        self.0[square.number() as usize / 64] >> (square.number() % 64) & 1 == 1
    }

    /// Adds a square. Returns whether it was missing.
    pub const fn insert(&mut self, square: Square) -> bool {
        let was_missing = !self.contains(square);
        if was_missing {
            self.toggle(square);
        }
        was_missing
    }

    /// Takes a square out. Returns whether it was there.
    pub const fn remove(&mut self, square: Square) -> bool {
        let was_there = self.contains(square);
        if was_there {
            self.toggle(square);
        }
        was_there
    }

    /// Adds the square if it is missing, and removes it if not.
    pub const fn toggle(&mut self, square: Square) {
        self.0[square.number() as usize / 64] ^= 1 << (square.number() % 64);
    }

    /// How many squares it holds.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Whether every square of this set is in the other.
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// Whether the two sets have no square in common.
    pub fn is_disjoint(&self, other: &Self) -> bool {
        (*self & *other).is_empty()
    }

    /// The square with the lowest number.
    pub fn first(&self) -> Option<Square> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(Square::new(index as u8 * 64 + self.0[index].trailing_zeros() as u8))
    }

    /// The square with the highest number.
    pub fn last(&self) -> Option<Square> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(Square::new(index as u8 * 64 + self.0[index].ilog2() as u8))
    }

    /// Its squares, in reading order.
    pub const fn iter(self) -> Squares {
        Squares(self)
    }
}

/// The squares of a [`SquareSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        self.0.first().inspect(|&square| self.0.toggle(square))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Squares {
    fn next_back(&mut self) -> Option<Square> {
        self.0.last().inspect(|&square| self.0.toggle(square))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl IntoIterator for &SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        let mut set = Self::EMPTY;
        set.toggle(square);
        set
    }
}

impl From<Option<Square>> for SquareSet {
    fn from(square: Option<Square>) -> Self {
        square.map_or(Self::EMPTY, Self::from)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(squares);
        set
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        for square in squares {
            self.insert(square);
        }
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign_method:ident, $combine:expr) => {
        impl $assign_trait for SquareSet {
            fn $assign_method(&mut self, other: Self) {
                self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word = $combine(*word, other));
            }
        }

        impl $trait for SquareSet {
            type Output = Self;

            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, u64::bitand);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, u64::bitor);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, u64::bitxor);
operator!(Sub::sub, SubAssign::sub_assign, |word: u64, other: u64| word & !other);

/// The other squares of the largest board. Cut it down with `&` for a smaller one.
impl Not for SquareSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}
