use std::fmt;

use super::{Axis, Board, Code, Dice, Masks, Size, Square};

/// Masks that give every square a code of its own: a plan that always wins.
///
/// Its methods expect boards and squares of its own size.
///
/// ```
/// # use impossible_chessboard::core::{Basis, Dice, Size};
/// let mut dice = Dice::new(7);
/// let (board, key) = (dice.board(Size::EIGHT), dice.square(Size::EIGHT));
///
/// for basis in [Basis::quadrant(Size::EIGHT), Basis::shuffled(Size::EIGHT, &mut dice)] {
///     let flip = basis.flip_for(&board, key);
///     assert_eq!(basis.pointed(&board.flipped(flip)), key);
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Basis {
    masks: Masks,
    square_by_code: Vec<Square>,
}

/// Why some masks are no basis: two of the squares that share a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotABasis(pub Square, pub Square);

impl fmt::Display for NotABasis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "squares {} and {} share a code", self.0, self.1)
    }
}

impl std::error::Error for NotABasis {}

impl TryFrom<Masks> for Basis {
    type Error = NotABasis;

    fn try_from(masks: Masks) -> Result<Self, NotABasis> {
        let mut holders = vec![None; masks.size().area()];
        for square in masks.size().squares() {
            if let Some(earlier) = holders[masks.code(square).number() as usize].replace(square) {
                return Err(NotABasis(earlier, square));
            }
        }
        Ok(Self { masks, square_by_code: holders.into_iter().flatten().collect() })
    }
}

impl Basis {
    fn from_permutation(size: Size, code_of: &dyn Fn(Square) -> Code) -> Self {
        Masks::from_codes(size, code_of).try_into().expect("a permutation repeats no code")
    }

    /// The usual plan, in which a square's code is its number.
    pub fn quadrant(size: Size) -> Self {
        Self::from_permutation(size, &|square| Code::new(square.number()))
    }

    /// Square waves: each coordinate has the Gray code of its distance from the far edge.
    pub fn spectrum(size: Size) -> Self {
        Self::from_permutation(size, &|square| {
            let [row, column] = Axis::BOTH.map(|axis| {
                let from_far_edge = size.line_of(axis, size.opposite(square));
                from_far_edge ^ (from_far_edge >> 1)
            });
            Code::new(size.at(row, column).number())
        })
    }

    /// The codes dealt to the squares in a random order.
    pub fn shuffled(size: Size, dice: &mut Dice) -> Self {
        let codes = dice.shuffled(size.area());
        Self::from_permutation(size, &|square| Code::new(codes[square.number() as usize] as u8))
    }

    /// Its masks.
    pub const fn masks(&self) -> &Masks {
        &self.masks
    }

    /// Which masks cover a square.
    pub fn code(&self, square: Square) -> Code {
        self.masks.code(square)
    }

    /// The square that has a code. Bits that this size does not have are ignored.
    pub fn square(&self, code: Code) -> Square {
        self.square_by_code[code.number() as usize % self.square_by_code.len()]
    }

    /// The square in no mask, whose flip changes nothing.
    pub fn zero_square(&self) -> Square {
        self.square(Code::new(0))
    }

    /// The value of a board.
    pub fn value(&self, board: &Board) -> Code {
        self.masks.value(board)
    }

    /// The guesser's move: the square whose code is the board's value.
    pub fn pointed(&self, board: &Board) -> Square {
        self.square(self.value(board))
    }

    /// The flipper's move: the one flip after which the board points at `key`.
    ///
    /// As XOR undoes itself, it is also where the board would point if `key` were flipped.
    pub fn flip_for(&self, board: &Board, key: Square) -> Square {
        self.square(self.value(board) ^ self.code(key))
    }
}
