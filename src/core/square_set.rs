use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use super::Square;

/// Some squares, as a bitboard: bit `n` stands for square `n`. An 8×8 board lies in the first word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(super) [u64; 4]);

impl SquareSet {
    /// No squares.
    pub const EMPTY: Self = Self([0; 4]);

    /// Whether the square is in the set.
    pub const fn contains(&self, square: Square) -> bool {
        self.0[square.number() as usize / 64] >> (square.number() % 64) & 1 == 1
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

    /// Its squares, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut words = self.0;
        std::iter::from_fn(move || {
            let index = words.iter().position(|&word| word != 0)?;
            let bit = words[index].trailing_zeros();
            words[index] ^= 1 << bit;
            Some(Square::new(index as u8 * 64 + bit as u8))
        })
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
        for square in squares {
            if !set.contains(square) {
                set.toggle(square);
            }
        }
        set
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
