//! One bit a step: pairing gives the bit, and the bit halves the squares.

use super::{StepParts, Walk, WalkPhase};
use crate::core::{Bit, Code};
use crate::model::basics::message::{Parity, Verbatim, messages};
use crate::model::view::layers::{Badge, Beat, Layers, Overlay};
use crate::model::view::pairing::Pairing;
use crate::model::view::settings::Look;
use crate::model::view::working::{Column, Content, MaskRow, Row, RowName, WorkingTable};

messages! {
    pub enum MaskWalkMessage {
        Plan = "walk-masks-plan",
        Asks { bit: Bit } = "walk-asks-mask",
        Lays { look: Look } = "walk-lays-mask",
        Pairs { bit: Bit, parity: Parity } = "walk-pairs",
        Keeps { parity: Parity, left: usize } = "walk-keeps",
        Pointer { parity: Parity, square: Verbatim } = "walk-pointer",
        Compares { bit: Bit, differ: bool } = "walk-compares",
        Must { differ: bool } = "walk-must",
        KeepsCoins { left: usize } = "walk-keeps-coins",
        Flip { square: Verbatim } = "walk-flip",
    }
}

impl Walk {
    fn bit(&self, done: usize) -> Bit {
        Bit::new(self.board.size().bit_count() - done as u8)
    }

    pub(super) fn read_mask(&self, done: usize, layers: Layers) -> StepParts {
        let (bit, [value, ..]) = (self.bit(done), self.codes());
        let (mask, lit) = (Overlay::mask(self.basis.masks(), bit), self.basis.narrowed(value, done));
        let pairing = Pairing::under(mask, &self.board);
        let parity = Parity::of(pairing.heads().len());
        let narrows = match layers.pointer {
            Some(pointer) => MaskWalkMessage::Pointer { parity, square: self.name(pointer) },
            None => MaskWalkMessage::Keeps { parity, left: lit.len() },
        };
        let beats = vec![
            (Beat::Lay, MaskWalkMessage::Lays { look: self.look }.into()),
            (Beat::Pair, MaskWalkMessage::Pairs { bit, parity }.into()),
            (Beat::Narrow, narrows.into()),
        ];
        let layers = Layers { masks: vec![mask], pairing: Some(pairing), seeking: Some(Badge::Pointer), ..layers };
        (MaskWalkMessage::Asks { bit }.into(), beats, layers.narrowed_to(lit))
    }

    pub(super) fn flip_mask(&self, done: usize, layers: Layers) -> StepParts {
        let (bit, [.., flip]) = (self.bit(done), self.codes());
        let (differ, lit) = (flip.has(bit), self.basis.narrowed(flip, done));
        let narrows = match layers.flips.first() {
            Some(square) => MaskWalkMessage::Flip { square: self.name(square) },
            None => MaskWalkMessage::KeepsCoins { left: lit.len() },
        };
        let beats = vec![(Beat::Lay, MaskWalkMessage::Must { differ }.into()), (Beat::Narrow, narrows.into())];
        let masks = vec![Overlay::mask(self.basis.masks(), bit).uncounted()];
        let layers = Layers { masks, seeking: Some(Badge::Flip), ..layers };
        (MaskWalkMessage::Compares { bit, differ }.into(), beats, layers.narrowed_to(lit))
    }

    pub(super) fn working_by_masks(&self, phase: WalkPhase) -> WorkingTable {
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
        let left = |code| Row::halvings(&self.basis, code);
        let current: Code = match phase {
            WalkPhase::Reading(0) | WalkPhase::Turned => Code::default(),
            WalkPhase::Reading(done) | WalkPhase::Flipping(done) => [self.bit(done)].into_iter().collect(),
        };
        let rows = match phase {
            WalkPhase::Reading(done) => {
                let rows = [Row::counts(masks, &self.board, self.look), line(RowName::Value, value), left(value)];
                rows.map(|row| so_far(row, done)).into()
            }
            WalkPhase::Flipping(done) => vec![
                line(RowName::Value, value).picking(current),
                line(RowName::Key, key).picking(current),
                so_far(line(RowName::Flip, flip), done),
                so_far(left(flip), done),
            ],
            WalkPhase::Turned => vec![
                line(RowName::Value, value).before_the_flip(),
                line(RowName::Key, key),
                line(RowName::Flip, flip).with_badge(Some(Badge::Flipped)),
                line(RowName::Now, self.basis.value(&self.board.flipped(self.basis.square(flip)))).picking(flip),
            ],
        };
        WorkingTable {
            size,
            masks: Some(MaskRow { masks: masks.clone(), held: current, covering: Code::default() }),
            rows,
        }
    }
}
