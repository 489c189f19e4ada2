use std::rc::Rc;

use crate::core::{Basis, Board, Dice, Masks, Size, Square};
use crate::model::old::named::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BasisKind {
    #[default]
    Quadrant,
    Spectrum,
    Shuffled,
    Own,
}

impl Named for BasisKind {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Quadrant, "quadrant", "Quadrant"),
        (Self::Spectrum, "spectrum", "Spectrum"),
        (Self::Shuffled, "shuffled", "Shuffled"),
        (Self::Own, "own", "Your own"),
    ];
}

/// Masks, with the basis that they make if they make one.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub kind: BasisKind,
    pub masks: Masks,
    pub basis: Option<Basis>,
}

impl Plan {
    pub fn of(kind: BasisKind, masks: Masks) -> Rc<Self> {
        Rc::new(Self { kind, basis: masks.clone().try_into().ok(), masks })
    }

    /// Your own masks start as the quadrant's.
    pub fn standard(kind: BasisKind, size: Size, dice: &mut Dice) -> Rc<Self> {
        let basis = match kind {
            BasisKind::Quadrant | BasisKind::Own => Basis::quadrant(size),
            BasisKind::Spectrum => Basis::spectrum(size),
            BasisKind::Shuffled => Basis::shuffled(size, dice),
        };
        Rc::new(Self { kind, masks: basis.masks().clone(), basis: Some(basis) })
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
        Some(self.plan.basis.as_ref()?.pointed(&self.board))
    }

    pub fn flip(&self) -> Option<Square> {
        Some(self.plan.basis.as_ref()?.flip_for(&self.board, self.key?))
    }
}
