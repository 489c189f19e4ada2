//! The mask or square that the player is looking at, and its caption.

use serde::{Deserialize, Serialize};

use super::facts::Fact;
use super::layers::Labels;
use super::settings::Look;
use super::working::MaskRow;
use crate::core::{Bit, Board, Masks, Size, Square};
use crate::model::basics::message::{Binary, Message, Verbatim, messages};

/// What the player is looking at: a mask laid on the board, or a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Highlight {
    pub held: Option<Bit>,
    pub previewed: Option<Bit>,
    pub square: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HighlightAction {
    Preview(Option<Bit>),
    Hold(Bit),
    Point(Option<Square>),
}

messages! {
    enum HighlightCaption {
        Square { square: Verbatim, code: Binary, count: usize, masks: Vec<Bit> } = "lens-square",
        Count { bit: Bit, look: Look } = "lens-count",
        Invitation = "lens-invitation",
    }
}

impl Highlight {
    /// Whatever a board of this size does not have is let go.
    pub fn apply(&mut self, action: HighlightAction, size: Size) {
        match action {
            HighlightAction::Preview(bit) => self.previewed = bit,
            // A finger cannot move away, so a second press must also end the preview.
            HighlightAction::Hold(bit) => {
                *self = Self { held: (self.held != Some(bit)).then_some(bit), ..Self::default() }
            }
            HighlightAction::Point(square) => self.square = square,
        }
        self.fit(size);
    }

    pub fn fit(&mut self, size: Size) {
        let exists = |bit: &Bit| bit.index() < size.bit_count();
        (self.held, self.previewed) = (self.held.filter(exists), self.previewed.filter(exists));
        self.square = self.square.filter(|&square| square <= size.last());
    }

    pub fn laid(&self) -> Option<Bit> {
        self.previewed.or(self.held)
    }

    pub fn mask_row(&self, masks: &Masks) -> MaskRow {
        let covering = self.square.map(|square| masks.code(square)).unwrap_or_default();
        MaskRow { masks: masks.clone(), held: self.held.into_iter().collect(), covering }
    }

    /// A sentence about it. `counted` is the board on screen, if the player may know the laid mask's count.
    pub fn caption(&self, masks: &Masks, counted: Option<&Board>, look: Look, labels: Labels) -> Message {
        if let Some(square) = self.square
            && self.previewed.is_none()
        {
            let code = Binary(masks.code(square), masks.size().bit_count());
            let masks: Vec<Bit> = code.0.ones().collect();
            return HighlightCaption::Square { square: Verbatim(labels.name(square)), code, count: masks.len(), masks }
                .into();
        }
        match (self.laid(), counted) {
            (Some(bit), Some(board)) => Fact::mask_count(masks, board, bit, look).into(),
            (Some(bit), None) => HighlightCaption::Count { bit, look }.into(),
            (None, _) => HighlightCaption::Invitation.into(),
        }
    }
}
