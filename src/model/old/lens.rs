use super::words;
use crate::core::{Bit, Board, Masks, Size, Square};
use crate::model::settings::Look;

/// What the player is looking at: a mask laid on the board, or a square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    pub held: Option<Bit>,
    pub previewed: Option<Bit>,
    pub square: Option<Square>,
}

#[derive(Clone, Copy, Debug)]
pub enum LensAction {
    Preview(Option<Bit>),
    Hold(Bit),
    Point(Option<Square>),
}

impl Lens {
    pub fn apply(&mut self, action: LensAction) {
        match action {
            LensAction::Preview(bit) => self.previewed = bit,
            // A finger cannot move away, so a second press must also end the preview.
            LensAction::Hold(bit) => {
                *self = Self { held: (self.held != Some(bit)).then_some(bit), ..Self::default() }
            }
            LensAction::Point(square) => self.square = square,
        }
    }

    /// Lets go of whatever a board of this size does not have.
    pub fn fit(&mut self, size: Size) {
        let exists = |bit: &Bit| bit.index() < size.bit_count();
        (self.held, self.previewed) = (self.held.filter(exists), self.previewed.filter(exists));
        self.square = self.square.filter(|&square| square <= size.last());
    }

    pub fn laid(&self) -> Option<Bit> {
        self.previewed.or(self.held)
    }

    /// A sentence about it. `counted` is the board, if the player may know the laid mask's count.
    pub fn caption(&self, masks: &Masks, counted: Option<&Board>, look: Look) -> String {
        if let Some(square) = self.square.filter(|_| self.previewed.is_none()) {
            let code = masks.code(square);
            let covering = match code.ones().count() {
                0 => "no mask".into(),
                1 => format!("mask {}", words::bits(code)),
                _ => format!("masks {}", words::bits(code)),
            };
            return format!(
                "Square {square} is {}: in {covering}.",
                words::binary(code, masks.size().bit_count())
            );
        }
        match (self.laid(), counted) {
            (Some(bit), Some(board)) => super::working::mask_count(bit, masks.count(board, bit), look),
            (Some(bit), None) => format!("Count the {}s under mask {}.", look.noun(), words::bit(bit)),
            (None, _) => "Press a mask to lay it on the board.".into(),
        }
    }
}
