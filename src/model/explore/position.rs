use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, VariantArray};

use crate::core::{Basis, Board, Dice, Masks, Size, Square};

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
}

/// Masks, with the basis that they make if they make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub kind: BasisKind,
    pub masks: Masks,
    pub basis: Option<Basis>,
    /// An experiment's masks, which never take the place of the visitor's own.
    pub is_borrowed: bool,
}

impl Plan {
    pub fn of(kind: BasisKind, masks: Masks) -> Rc<Self> {
        Rc::new(Self { kind, basis: masks.clone().try_into().ok(), masks, is_borrowed: false })
    }

    pub fn borrowed(masks: Masks) -> Rc<Self> {
        Rc::new(Self { is_borrowed: true, ..Rc::unwrap_or_clone(Self::of(BasisKind::Own, masks)) })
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
        Rc::new(Self { kind, masks: basis.masks().clone(), basis: Some(basis), is_borrowed: false })
    }

    pub fn dot(&self, board: &Board) -> Option<Square> {
        Some(self.basis.as_ref()?.pointed(board))
    }
}

/// What undo brings back, and what a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub board: Board,
    pub key: Option<Square>,
    pub plan: Rc<Plan>,
}

impl Position {
    pub fn dot(&self) -> Option<Square> {
        self.plan.dot(&self.board)
    }

    pub fn flip(&self) -> Option<Square> {
        Some(self.plan.basis.as_ref()?.flip_for(&self.board, self.key?))
    }
}

/// The latest shuffled and hand-made masks of each size, kept while others are in use.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawer(pub Vec<Rc<Plan>>);

impl Drawer {
    pub fn find(&self, kind: BasisKind, size: Size) -> Option<Rc<Plan>> {
        match kind {
            BasisKind::Quadrant => Some(Plan::quadrant(size)),
            BasisKind::Spectrum => Some(Plan::spectrum(size)),
            _ => self.0.iter().find(|plan| (plan.kind, plan.masks.size()) == (kind, size)).cloned(),
        }
    }

    pub fn keep(&mut self, plan: &Rc<Plan>) {
        if matches!(plan.kind, BasisKind::Shuffled | BasisKind::Own) {
            self.0.retain(|kept| (kept.kind, kept.masks.size()) != (plan.kind, plan.masks.size()));
            self.0.push(plan.clone());
        }
    }
}
