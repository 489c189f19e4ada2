//! One bit a step: pairing gives the bit, and the bit halves the squares.

use super::{Phase, Walk};
use crate::core::{Bit, Code};
use crate::model::layers::{Layers, Overlay};
use crate::model::message::{Message, Parity, Typed, messages};
use crate::model::pairing::Pairing;
use crate::model::settings::Look;
use crate::model::written::{Column, Content, MaskRow, Row, RowName, Written};

messages! {
    pub enum Said {
        Plan = "walk-masks-plan",
        Pairs { bit: Bit, parity: Parity, look: Look } = "walk-pairs",
        Keeps { parity: Parity, left: usize } = "walk-keeps",
        Dot { parity: Parity, square: Typed } = "walk-dot",
        Compares { bit: Bit, differ: bool } = "walk-compares",
        KeepsCoins { differ: bool, left: usize } = "walk-keeps-coins",
        Flip { differ: bool, square: Typed } = "walk-flip",
    }
}

impl Walk {
    fn bit(&self, done: usize) -> Bit {
        Bit::new(self.board.size().bit_count() - done as u8)
    }

    pub(super) fn read_mask(&self, done: usize, layers: Layers) -> (Message, Message, Layers) {
        let (bit, [value, ..]) = (self.bit(done), self.codes());
        let (mask, lit) = (Overlay::mask(self.basis.masks(), bit), self.basis.narrowed(value, done));
        let pairing = Pairing::under(mask, &self.board);
        let parity = Parity::of(pairing.heads().len());
        let detail = match layers.dot {
            Some(dot) => Said::Dot { parity, square: self.name(dot) },
            None => Said::Keeps { parity, left: lit.len() },
        };
        let layers = Layers { masks: vec![mask], pairing: Some(pairing), ..layers }.narrowed_to(lit);
        (Said::Pairs { bit, parity, look: self.look }.into(), detail.into(), layers)
    }

    pub(super) fn flip_mask(&self, done: usize, layers: Layers) -> (Message, Message, Layers) {
        let (bit, [.., flip]) = (self.bit(done), self.codes());
        let (differ, lit) = (flip.has(bit), self.basis.narrowed(flip, done));
        let detail = match layers.flips.first() {
            Some(square) => Said::Flip { differ, square: self.name(square) },
            None => Said::KeepsCoins { differ, left: lit.len() },
        };
        let layers =
            Layers { masks: vec![Overlay::mask(self.basis.masks(), bit)], ..layers }.narrowed_to(lit);
        (Said::Compares { bit, differ }.into(), detail.into(), layers)
    }

    pub(super) fn written_by_masks(&self, phase: Phase) -> Written {
        let (size, masks, [value, key, flip]) = (self.board.size(), self.basis.masks(), self.codes());
        let bits = size.bits().count();
        let place = |bit: Bit| bits - usize::from(bit.index());
        let so_far = |row: Row, done: usize| {
            row.map(|column, content| match column {
                Column::Bit(bit) if place(bit) > done => Content::Blank,
                Column::Total if done < bits => Content::Unknown,
                _ => content,
            })
        };
        let line = |name, code| Row::bits(name, size, code).called_code_if(self.has_codes());
        let left = |code| {
            Row::by_bit(RowName::Left, size, |bit| Content::Squares(self.basis.narrowed(code, place(bit))))
        };
        let current: Code = match phase {
            Phase::Reading(0) | Phase::Turned => Code::default(),
            Phase::Reading(done) | Phase::Flipping(done) => [self.bit(done)].into_iter().collect(),
        };
        let rows = match phase {
            Phase::Reading(done) => {
                let rows =
                    [Row::counts(masks, &self.board, self.look), line(RowName::Value, value), left(value)];
                rows.map(|row| so_far(row, done)).into()
            }
            Phase::Flipping(done) => vec![
                line(RowName::Value, value).picking(current),
                line(RowName::Key, key).picking(current),
                so_far(line(RowName::Flip, flip), done),
                so_far(left(flip), done),
            ],
            Phase::Turned => vec![
                line(RowName::Value, value).before_the_flip(),
                line(RowName::Key, key),
                line(RowName::Flip, flip),
                line(RowName::Now, self.basis.value(&self.board.flipped(self.basis.square(flip))))
                    .picking(flip),
            ],
        };
        Written {
            size,
            masks: Some(MaskRow { masks: masks.clone(), held: current, covering: Code::default() }),
            rows,
        }
    }
}
