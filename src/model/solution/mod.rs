//! The one worked solution. A board, a role and a key give its steps, its rows and the slips that miss it.

mod rows;
pub mod steps;
mod summary;

use serde::{Deserialize, Serialize};

use crate::core::{Basis, Board, Code, Dice, Size, Slip, Square};
use crate::model::links::role::Role;
use crate::model::view::settings::{Look, Reading};

/// A board, and the part that is to be played on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub role: Role,
    pub board: Board,
    /// Only a flipper knows it.
    pub key: Option<Square>,
}

impl Deal {
    /// A flipper's if there is a key, and else a guesser's.
    pub fn new(board: Board, key: Option<Square>) -> Self {
        Self { role: if key.is_some() { Role::Flipper } else { Role::Guesser }, board, key }
    }

    pub fn random(role: Role, size: Size, dice: &mut Dice) -> Self {
        Self { role, board: dice.board(size), key: (role == Role::Flipper).then(|| dice.square(size)) }
    }

    pub fn solved(self, reading: Reading) -> Solution {
        Solution { reading, ..Solution::new(self.role, self.board, self.key) }
    }
}

/// A deal worked out, in one basis and by one way of reading.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub role: Role,
    pub board: Board,
    pub key: Option<Square>,
    pub basis: Basis,
    /// Rows and columns belong to the quadrant basis.
    pub reading: Reading,
    pub look: Look,
}

impl Solution {
    /// In the quadrant basis, by masks, with coins.
    pub fn new(role: Role, board: Board, key: Option<Square>) -> Self {
        Self { role, board, key, basis: Basis::quadrant(board.size()), reading: Reading::Masks, look: Look::Coins }
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn pointed(&self) -> Square {
        self.basis.pointed(&self.board)
    }

    /// Where a flip must make the board point.
    pub fn goal(&self) -> Square {
        self.key.unwrap_or(self.basis.zero_square())
    }

    /// The square to press. Without a key it is the one pointed at, for the assistant too.
    pub fn right_square(&self) -> Square {
        self.right_square_from(self.pointed())
    }

    /// The square to press, for someone who finds that the board points at `pointed`.
    pub fn right_square_from(&self, pointed: Square) -> Square {
        self.basis.square(self.basis.code(pointed) ^ self.basis.code(self.goal()))
    }

    /// Value, key and flip.
    pub fn codes(&self) -> [Code; 3] {
        [self.pointed(), self.goal(), self.right_square()].map(|square| self.basis.code(square))
    }

    /// The bits in which a square differs from the right one.
    pub fn wrong_bits(&self, given: Square) -> Code {
        self.basis.code(given) ^ self.basis.code(self.right_square())
    }

    /// The common slips that lead to just that square, of those that this way of reading allows.
    pub fn slips(&self, given: Square) -> Vec<Slip> {
        let mut slips = match self.key {
            Some(key) => Slip::of_flipper(&self.board, key, given),
            None => Slip::of_guesser(self.size(), self.right_square(), given),
        };
        slips.retain(|slip| match slip {
            Slip::Backwards | Slip::SquaresFromOne => self.reading == Reading::Masks,
            Slip::Carried => !self.needs_no_xor(),
            _ => true,
        });
        slips
    }

    /// On 4×4, rows and columns need no XOR: any two of 1, 2 and 3 make the third.
    fn needs_no_xor(&self) -> bool {
        self.reading == Reading::Lines && self.size() == Size::FOUR
    }
}
