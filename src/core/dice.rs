use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use serde::{Deserialize, Serialize};

use super::{Board, Size, Square, SquareSet};

/// Seeded randomness. A seed gives the same draws on every platform and in every release, because
/// printed links depend on it: only the raw words of xoshiro256++ are used, never `rand`'s sampling.
///
/// ```
/// # use impossible_chessboard::core::{Dice, Size};
/// let board = Dice::new(1).board_with(Size::EIGHT, 5);
/// assert_eq!(board.heads().len(), 5);
/// assert_eq!(board, Dice::new(1).board_with(Size::EIGHT, 5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice that start from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but without, `limit`. The bias is under `limit` in 2³².
    ///
    /// A `limit` of 0 gives 0.
    ///
    /// # Panics
    /// With overflow checks on, it may if `limit` is above 2³².
    pub fn below(&mut self, limit: usize) -> usize {
        (((self.word() >> 32) * limit as u64) >> 32) as usize
    }

    /// A number from `low` to `high`, both included.
    ///
    /// # Panics
    /// If `high` is below `low`.
    pub fn between(&mut self, low: u8, high: u8) -> u8 {
        assert!(low <= high, "the range is empty");
        low + self.below(usize::from(high - low) + 1) as u8
    }

    /// Any square.
    pub fn square(&mut self, size: Size) -> Square {
        Square::new(self.below(size.area()) as u8)
    }

    /// Any square but one.
    pub fn square_besides(&mut self, size: Size, other: Square) -> Square {
        Square::new(other.number() ^ self.between(1, size.last().number()))
    }

    /// A board of tossed coins.
    pub fn board(&mut self, size: Size) -> Board {
        let mut heads = SquareSet::EMPTY;
        heads.0.iter_mut().take(size.area().div_ceil(64)).for_each(|word| *word = self.word());
        Board::new(size, heads)
    }

    /// A board with exactly that many heads, or with heads everywhere if it has too few squares.
    pub fn board_with(&mut self, size: Size, heads: usize) -> Board {
        let squares = self.shuffled(size.area()).into_iter().take(heads);
        Board::new(size, squares.map(|number| Square::new(number as u8)).collect())
    }

    /// The numbers below `count`, in a random order.
    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut numbers: Vec<usize> = (0..count).collect();
        for last in (1..count).rev() {
            numbers.swap(last, self.below(last + 1));
        }
        numbers
    }
}
