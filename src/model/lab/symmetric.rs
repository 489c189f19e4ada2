//! A board that looks the same from both sides, which defeats every rule and every basis.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::reasoning::{Side, View};
use crate::core::gallery::Exhibit;
use crate::core::rotation::turn_board;
use crate::core::symmetry::Symmetry;
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::layers::Layers;
use crate::model::message::Message;

const SIZE: Size = Size::EIGHT;

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SymmetryChoice {
    #[default]
    #[strum(message = "lab-half-turn")]
    HalfTurn,
    #[strum(message = "lab-quarter-turn")]
    QuarterTurn,
    #[strum(message = "lab-mirrors")]
    Mirrors,
}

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
pub enum SymmetricMove {
    Deal(SymmetryChoice),
    /// Turns a coin and its partners, so that the board stays symmetric.
    Press(Square),
    UseLopsided(bool),
}

#[derive(Clone, PartialEq)]
pub struct Symmetric {
    pub symmetry: SymmetryChoice,
    pub is_lopsided: bool,
    board: Board,
}

impl Symmetric {
    pub fn new(symmetry: SymmetryChoice, dice: &mut Dice) -> Self {
        Self { symmetry, is_lopsided: false, board: Symmetry::from(symmetry).imposed_on(&dice.board(SIZE)) }
    }

    pub fn apply(&mut self, action: SymmetricMove, dice: &mut Dice) {
        match action {
            SymmetricMove::Deal(symmetry) => {
                *self = Self { is_lopsided: self.is_lopsided, ..Self::new(symmetry, dice) }
            }
            SymmetricMove::Press(square) if square > SIZE.last() => {}
            SymmetricMove::Press(square) => {
                let partners = Symmetry::from(self.symmetry).partners(SIZE, square);
                self.board = Board::new(SIZE, self.board.heads() ^ partners);
            }
            SymmetricMove::UseLopsided(is_on) => self.is_lopsided = is_on,
        }
    }

    pub fn basis(&self) -> Basis {
        if self.is_lopsided { Exhibit::Spiral } else { Exhibit::Quadrant }.basis()
    }

    /// The dot is the coin named from this side, and the chosen square the one named from the other.
    pub fn layers(&self) -> Layers {
        let [near, far] = self.views();
        Layers { chosen: far.layers.dot.map(|square| SIZE.opposite(square)).into(), ..near.layers }
    }

    pub fn views(&self) -> [View; 2] {
        let basis = self.basis();
        [(Side::Near, self.board), (Side::Far, turn_board(&self.board, 2))].map(|(side, seen)| View {
            side,
            layers: Layers { dot: Some(basis.pointed(&seen)), ..Layers::unnumbered(seen) },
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
