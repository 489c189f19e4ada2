//! A board with its key and its masks.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, VariantArray};

use crate::core::gallery::Exhibit;
use crate::core::{Basis, Board, Dice, Masks, Size, Square};
use crate::model::basics::message::Message;
use crate::model::links::explore::{LinkedBasis, SandboxLink};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumMessage, VariantArray)]
pub enum BasisKind {
    #[strum(message = "explore-basis-quadrant")]
    Quadrant,
    #[strum(message = "explore-basis-spectrum")]
    Spectrum,
    #[strum(message = "explore-basis-shuffled")]
    Shuffled,
    #[strum(message = "explore-basis-own")]
    Own,
    /// The masks of a link or an experiment, which never take the place of the visitor's own.
    #[strum(message = "explore-basis-borrowed")]
    Borrowed,
}

/// Masks, with the basis that they make if they make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaskSet {
    pub kind: BasisKind,
    pub masks: Masks,
    pub basis: Option<Basis>,
}

impl MaskSet {
    pub fn of(kind: BasisKind, masks: Masks) -> Rc<Self> {
        Rc::new(Self { kind, basis: masks.clone().try_into().ok(), masks })
    }

    pub fn quadrant(size: Size) -> Rc<Self> {
        Self::of_basis(BasisKind::Quadrant, Basis::quadrant(size))
    }

    pub fn spectrum(size: Size) -> Rc<Self> {
        Self::of_basis(BasisKind::Spectrum, Basis::spectrum(size))
    }

    pub fn shuffled(size: Size, dice: &mut Dice) -> Rc<Self> {
        Self::of_basis(BasisKind::Shuffled, Basis::shuffled(size, dice))
    }

    fn of_basis(kind: BasisKind, basis: Basis) -> Rc<Self> {
        Rc::new(Self { kind, masks: basis.masks().clone(), basis: Some(basis) })
    }

    pub fn name_in_gallery(&self) -> Option<Message> {
        Exhibit::ALL.into_iter().find(|exhibit| *exhibit.basis().masks() == self.masks).map(exhibit_name)
    }

    pub fn pointer(&self, board: &Board) -> Option<Square> {
        Some(self.basis.as_ref()?.pointed(board))
    }
}

pub fn exhibit_name(exhibit: Exhibit) -> Message {
    match exhibit {
        Exhibit::Quadrant => Message::new("lab-quadrant"),
        Exhibit::Spectrum => Message::new("lab-spectrum"),
        Exhibit::Tartan => Message::new("lab-tartan"),
        Exhibit::Zigzag => Message::new("lab-zigzag"),
        Exhibit::Spiral => Message::new("lab-spiral"),
        Exhibit::Shifted => Message::new("lab-shifted"),
        Exhibit::Swapped => Message::new("lab-swapped"),
        Exhibit::Shuffled => Message::new("lab-shuffled"),
    }
}

/// What undo brings back, and what a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub board: Board,
    pub key: Option<Square>,
    pub mask_set: Rc<MaskSet>,
}

impl Position {
    pub fn pointer(&self) -> Option<Square> {
        self.mask_set.pointer(&self.board)
    }

    pub fn flip(&self) -> Option<Square> {
        Some(self.mask_set.basis.as_ref()?.flip_for(&self.board, self.key?))
    }

    /// Puts the key on a square, or takes it off the square that it is on.
    pub fn toggle_key(&mut self, square: Square) {
        self.key = (self.key != Some(square)).then_some(square);
    }

    pub fn link(&self) -> SandboxLink {
        let basis = match self.mask_set.kind {
            BasisKind::Quadrant => None,
            BasisKind::Spectrum => Some(LinkedBasis::Spectrum),
            _ => Some(LinkedBasis::Masks(self.mask_set.masks.clone().into())),
        };
        SandboxLink { board: Some(self.board), key: self.key, basis, reading: None }
    }
}

/// The latest shuffled and hand-made masks of each size, kept while others are in use.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedMasks(pub Vec<Rc<MaskSet>>);

impl SavedMasks {
    pub fn find(&self, kind: BasisKind, size: Size) -> Option<Rc<MaskSet>> {
        match kind {
            BasisKind::Quadrant => Some(MaskSet::quadrant(size)),
            BasisKind::Spectrum => Some(MaskSet::spectrum(size)),
            _ => self.0.iter().find(|mask_set| (mask_set.kind, mask_set.masks.size()) == (kind, size)).cloned(),
        }
    }

    pub fn keep(&mut self, mask_set: &Rc<MaskSet>) {
        if matches!(mask_set.kind, BasisKind::Shuffled | BasisKind::Own) {
            self.0.retain(|kept| (kept.kind, kept.masks.size()) != (mask_set.kind, mask_set.masks.size()));
            self.0.push(mask_set.clone());
        }
    }
}

impl SandboxLink {
    pub fn position(&self, dice: &mut Dice) -> Position {
        let size = self.size();
        Position {
            board: self.board.unwrap_or_else(|| dice.board(size)),
            key: self.key.or_else(|| self.board.is_none().then(|| dice.square(size))),
            mask_set: match &self.basis {
                None | Some(LinkedBasis::Quadrant) => MaskSet::quadrant(size),
                Some(LinkedBasis::Spectrum) => MaskSet::spectrum(size),
                Some(LinkedBasis::Masks(masks)) => MaskSet::of(BasisKind::Own, (**masks).clone()),
            },
        }
    }
}
