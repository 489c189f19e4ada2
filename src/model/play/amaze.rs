//! The party trick, with the app as both assistant and magician.

use crate::core::{Basis, Board, Dice, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Arranging,
    /// The assistant has made the value 0, and the guest makes a secret change.
    Changing {
        assisted: Square,
        secret: Option<Square>,
    },
    /// Only the final coins reach the magician.
    Revealed {
        named: Square,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amaze {
    pub board: Board,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug)]
pub enum AmazeAction {
    Touch(Square),
    Shuffle(u64),
    Clear,
    Next,
}

impl Amaze {
    pub fn apply(&mut self, action: AmazeAction) {
        let size = self.board.size();
        let pointed = Basis::quadrant(size).pointed(&self.board);
        match (&mut self.stage, action) {
            (Stage::Arranging, AmazeAction::Touch(square)) => self.board = self.board.flipped(square),
            (Stage::Arranging, AmazeAction::Shuffle(seed)) => self.board = Dice::new(seed).board(size),
            (Stage::Arranging, AmazeAction::Clear) => self.board = Board::tails(size),
            (Stage::Arranging, AmazeAction::Next) => {
                self.board = self.board.flipped(pointed);
                self.stage = Stage::Changing { assisted: pointed, secret: None };
            }
            (Stage::Changing { secret, .. }, AmazeAction::Touch(square)) => {
                let earlier = std::mem::replace(secret, (*secret != Some(square)).then_some(square));
                self.board = earlier
                    .into_iter()
                    .chain(*secret)
                    .fold(self.board, |board, square| board.flipped(square));
            }
            (Stage::Changing { .. }, AmazeAction::Next) => self.stage = Stage::Revealed { named: pointed },
            (Stage::Revealed { .. }, AmazeAction::Next) => self.stage = Stage::Arranging,
            _ => {}
        }
    }
}
