//! Winning on a board with no letters or numbers, which the guesser may see from the opposite side.
//!
//! Everything here is bit operations on a `u64`, with no allocation. The hot functions are forced
//! inline because the release build optimises for size.

use serde::{Deserialize, Serialize};

use super::{Bit, Board, Size, Square, SquareSet};

/// How the guesser decides which way up to hold a board with an even number of heads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rule {
    /// At the first mask with unequal heads inside and outside, have more outside.
    Halves,
    /// At the first square that differs from its opposite, have the head in the top half.
    Mismatch,
    /// At the first domino whose parity differs from its opposite's, have the odd one in the top half.
    Dominoes,
}

/// What told the guesser which way up to hold the board. Squares are numbered as they were first seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// The number of heads is odd, so either way up gives the same coin.
    Odd,
    /// This mask has unequal heads inside and outside.
    Mask(Bit),
    /// This square differs from its opposite.
    Pair(Square),
    /// The domino that starts at this square differs in parity from its opposite.
    Domino(Square),
    /// Nothing did. The guesser reads the board as it lies, and the two sides name different coins.
    Tie,
}

/// The guesser's answer from one side of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guess {
    /// What decided it.
    pub clue: Clue,
    /// Whether the board is read the other way up.
    pub turns: bool,
    /// The value of the board as it is then held.
    pub value: u8,
    /// The square that is named, numbered as the board was first seen.
    pub square: Square,
}

const MASKS: [u64; 8] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
    0,
    0,
];

/// A 4×4 or 8×8 board.
///
/// ```
/// # use impossible_chessboard::core::checkerboard::{Checkerboard, Rule};
/// # use impossible_chessboard::core::{Board, Size, Square};
/// let one_head = Checkerboard::new(&Board::new(Size::EIGHT, Square::new(27).into())).unwrap();
/// let key = Square::new(32);
/// assert!(!one_head.can_win(Rule::Halves, key));
/// assert_eq!(one_head.winning_flips(Rule::Dominoes, key), Square::new(58).into());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkerboard {
    heads: u64,
    /// The number of the last square: 15 or 63.
    last: u8,
}

impl Checkerboard {
    /// The same coins, unless the board is of another size.
    pub fn new(board: &Board) -> Option<Self> {
        let size = board.size();
        (size == Size::FOUR || size == Size::EIGHT).then(|| Self::from_word(size, board.heads().0[0]))
    }

    #[inline(always)]
    pub(super) const fn from_word(size: Size, word: u64) -> Self {
        let last = size.last().number();
        Self { heads: word & (u64::MAX >> (63 - last)), last }
    }

    /// The coins as an ordinary board.
    pub fn board(self) -> Board {
        Board::new(if self.last == 15 { Size::FOUR } else { Size::EIGHT }, SquareSet([self.heads, 0, 0, 0]))
    }

    /// The board as it looks from the other side.
    #[must_use]
    #[inline(always)]
    pub const fn half_turned(self) -> Self {
        Self { heads: self.heads.reverse_bits() >> (63 - self.last), ..self }
    }

    /// The board with one coin turned over.
    #[must_use]
    #[inline(always)]
    pub const fn flipped(self, square: Square) -> Self {
        Self { heads: self.heads ^ 1 << (square.number() & self.last), ..self }
    }

    /// How many heads lie inside one of the board's quadrant masks, and how many outside.
    ///
    /// A bit that the board does not have covers no square.
    #[inline(always)]
    pub const fn halves(self, bit: Bit) -> (u32, u32) {
        let mask = MASKS[bit.index() as usize];
        ((self.heads & mask).count_ones(), (self.heads & !mask).count_ones())
    }

    #[inline(always)]
    const fn is_odd(self) -> bool {
        self.heads.count_ones() & 1 == 1
    }

    #[inline(always)]
    const fn parity(self, index: usize) -> u8 {
        ((self.heads & MASKS[index]).count_ones() as u8 & 1) << index
    }

    #[inline(always)]
    const fn value(self) -> u8 {
        self.parity(0) | self.parity(1) | self.parity(2) | self.parity(3) | self.parity(4) | self.parity(5)
    }

    #[inline(always)]
    fn orient(self, rule: Rule) -> (Clue, bool) {
        if rule == Rule::Halves {
            let mut index = self.last.count_ones() as u8;
            while index > 0 {
                index -= 1;
                let (inside, outside) = self.halves(Bit::new(index));
                if inside != outside {
                    return (Clue::Mask(Bit::new(index)), inside > outside);
                }
            }
            return (Clue::Tie, false);
        }
        let (here, there) = (self.heads, self.half_turned().heads);
        if rule == Rule::Dominoes {
            let odd_here = (here ^ here >> 1) & !MASKS[0];
            let odd_there = (there ^ there >> 1) & !MASKS[0];
            if odd_here != odd_there {
                let first = (odd_here ^ odd_there).trailing_zeros();
                return (Clue::Domino(Square::new(first as u8)), odd_there >> first & 1 == 1);
            }
        }
        if here == there {
            return (Clue::Tie, false);
        }
        let first = (here ^ there).trailing_zeros();
        (Clue::Pair(Square::new(first as u8)), there >> first & 1 == 1)
    }

    /// A half turn does not change the value of an even board, so `value` serves either way up.
    #[inline(always)]
    fn guess_even(self, rule: Rule, value: u8) -> Guess {
        let (clue, turns) = self.orient(rule);
        let inverts = matches!(clue, Clue::Domino(_)) && value & 1 == 1;
        let held = if inverts { value ^ (self.last - 1) } else { value };
        Guess { clue, turns, value, square: Square::new(if turns { held ^ self.last } else { held }) }
    }

    /// What the guesser makes of the board from this side.
    pub fn guess(self, rule: Rule) -> Guess {
        let value = self.value();
        if self.is_odd() {
            Guess { clue: Clue::Odd, turns: false, value, square: Square::new(value) }
        } else {
            self.guess_even(rule, value)
        }
    }

    /// The only flips that can win. On an odd board the first two are opposite squares; the third is
    /// the other half of a domino under Dominoes, and otherwise repeats the first.
    #[inline(always)]
    fn candidates_from(self, rule: Rule, value: u8, key: u8) -> [u8; 3] {
        let usual = value ^ key;
        if !self.is_odd() {
            return [usual; 3];
        }
        let even_key = if key & 1 == 0 { key } else { key ^ self.last };
        let third = if rule == Rule::Dominoes { value ^ even_key ^ 1 } else { usual };
        [usual, usual ^ self.last, third]
    }

    #[inline(always)]
    fn wins_with(self, rule: Rule, value: u8, key: u8, flip: u8) -> bool {
        if !self.is_odd() {
            return value ^ flip == key;
        }
        let guess = self.flipped(Square::new(flip)).guess_even(rule, value ^ flip);
        guess.square.number() == key && !matches!(guess.clue, Clue::Tie)
    }

    /// The flips worth trying: one on an even board, and two or three on an odd one.
    pub fn candidates(self, rule: Rule, key: Square) -> SquareSet {
        self.candidates_from(rule, self.value(), key.number()).into_iter().map(Square::new).collect()
    }

    /// Every flip that leads the guesser to the key from both sides.
    pub fn winning_flips(self, rule: Rule, key: Square) -> SquareSet {
        let wins = |flip: &Square| self.wins_with(rule, self.value(), key.number(), flip.number());
        self.candidates(rule, key).iter().filter(wins).collect()
    }

    /// Whether any flip does.
    #[inline(always)]
    pub fn can_win(self, rule: Rule, key: Square) -> bool {
        let (value, key) = (self.value(), key.number());
        let [first, second, third] = self.candidates_from(rule, value, key);
        self.wins_with(rule, value, key, first)
            || self.wins_with(rule, value, key, second)
            || self.wins_with(rule, value, key, third)
    }
}
