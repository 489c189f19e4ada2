//! A board that looks the same from both sides, which defeats every rule and every basis.

use serde::{Deserialize, Serialize};

use super::reasoning::{GameView, GuesserSide};
use crate::core::gallery::Exhibit;
use crate::core::rotation::turn_board;
use crate::core::symmetry::Symmetry;
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::basics::message::Message;
use crate::model::links::lab::SymmetryChoice;
use crate::model::view::layers::Layers;

const SIZE: Size = Size::EIGHT;

impl From<SymmetryChoice> for Symmetry {
    fn from(choice: SymmetryChoice) -> Self {
        match choice {
            SymmetryChoice::HalfTurn => Self::HalfTurn,
            SymmetryChoice::QuarterTurn => Self::QuarterTurn,
            SymmetryChoice::Mirrors => Self::Mirrors,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum SymmetricAction {
    Deal(SymmetryChoice),
    /// Turns a coin and its partners, so that the board stays symmetric.
    Press(Square),
    UseLopsided(bool),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Symmetric {
    pub symmetry: SymmetryChoice,
    pub is_lopsided: bool,
    board: Board,
}

impl Symmetric {
    pub fn new(symmetry: SymmetryChoice, dice: &mut Dice) -> Self {
        Self { symmetry, is_lopsided: false, board: Symmetry::from(symmetry).imposed_on(&dice.board(SIZE)) }
    }

    pub fn apply(&mut self, action: SymmetricAction, dice: &mut Dice) {
        match action {
            SymmetricAction::Deal(symmetry) => {
                *self = Self { is_lopsided: self.is_lopsided, ..Self::new(symmetry, dice) }
            }
            SymmetricAction::Press(square) if square > SIZE.last() => {}
            SymmetricAction::Press(square) => {
                let partners = Symmetry::from(self.symmetry).partners(SIZE, square);
                self.board = Board::new(SIZE, self.board.heads() ^ partners);
            }
            SymmetricAction::UseLopsided(is_on) => self.is_lopsided = is_on,
        }
    }

    pub fn basis(&self) -> Basis {
        if self.is_lopsided { Exhibit::Spiral } else { Exhibit::Quadrant }.basis()
    }

    /// The pointer is the coin named from this side, and the chosen square the one named from the other.
    pub fn layers(&self) -> Layers {
        let [near, far] = self.views();
        Layers { chosen: far.layers.pointer.map(|square| SIZE.opposite(square)).into(), ..near.layers }
    }

    pub fn views(&self) -> [GameView; 2] {
        let basis = self.basis();
        [(GuesserSide::Near, self.board), (GuesserSide::Far, turn_board(&self.board, 2))].map(|(side, seen)| GameView {
            side,
            layers: Layers { pointer: Some(basis.pointed(&seen)), ..Layers::unnumbered(seen) },
            finds_key: None,
            words: Vec::new(),
        })
    }

    pub fn remark(&self) -> Message {
        match self.symmetry {
            _ if self.is_lopsided => Message::new("lab-lopsided-remark"),
            SymmetryChoice::HalfTurn => Message::new("lab-half-turn-remark"),
            SymmetryChoice::QuarterTurn => Message::new("lab-quarter-turn-remark"),
            SymmetryChoice::Mirrors => Message::new("lab-mirrors-remark"),
        }
    }
}
