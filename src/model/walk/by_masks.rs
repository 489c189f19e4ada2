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
        Bit::new(self.solution.board.size().bit_count() - done as u8)
    }

    pub(super) fn read_mask(&self, done: usize, layers: Layers) -> StepParts {
        let (bit, [value, ..]) = (self.bit(done), self.solution.codes());
        let (mask, lit) = (Overlay::mask(self.solution.basis.masks(), bit), self.solution.basis.narrowed(value, done));
        let pairing = Pairing::under(mask, &self.solution.board);
        let parity = Parity::of(pairing.heads().len());
        let narrows = match layers.pointer {
            Some(pointer) => MaskWalkMessage::Pointer { parity, square: self.name(pointer) },
            None => MaskWalkMessage::Keeps { parity, left: lit.len() },
        };
        let beats = vec![
            (Beat::Lay, MaskWalkMessage::Lays { look: self.solution.look }.into()),
            (Beat::Pair, MaskWalkMessage::Pairs { bit, parity }.into()),
            (Beat::Narrow, narrows.into()),
        ];
        let layers = Layers { masks: vec![mask], pairing: Some(pairing), seeking: Some(Badge::Pointer), ..layers };
        (MaskWalkMessage::Asks { bit }.into(), beats, layers.narrowed_to(lit))
    }

    pub(super) fn flip_mask(&self, done: usize, layers: Layers) -> StepParts {
        let (bit, [.., flip]) = (self.bit(done), self.solution.codes());
        let (differ, lit) = (flip.has(bit), self.solution.basis.narrowed(flip, done));
        let narrows = match layers.flips.first() {
            Some(square) => MaskWalkMessage::Flip { square: self.name(square) },
            None => MaskWalkMessage::KeepsCoins { left: lit.len() },
        };
        let beats = vec![(Beat::Lay, MaskWalkMessage::Must { differ }.into()), (Beat::Narrow, narrows.into())];
        let masks = vec![Overlay::mask(self.solution.basis.masks(), bit).uncounted()];
        let layers = Layers { masks, seeking: Some(Badge::Flip), ..layers };
        (MaskWalkMessage::Compares { bit, differ }.into(), beats, layers.narrowed_to(lit))
    }

    pub(super) fn working_by_masks(&self, phase: WalkPhase) -> WorkingTable {
        let (size, masks, [value, _, flip]) =
            (self.solution.board.size(), self.solution.basis.masks(), self.solution.codes());
        let bits = size.bits().count();
        let place = |bit: Bit| bits - usize::from(bit.index());
        let so_far = |row: Row, done: usize| {
            row.map(|column, content| match column {
                Column::Bit(bit) if place(bit) > done => Content::Blank,
                Column::Total if done < bits => Content::Unknown,
                _ => content,
            })
        };
        let left = |code| Row::halvings(&self.solution.basis, code);
        let current: Code = match phase {
            WalkPhase::Reading(0) | WalkPhase::Turned => Code::default(),
            WalkPhase::Reading(done) | WalkPhase::Flipping(done) => [self.bit(done)].into_iter().collect(),
        };
        let rows: Vec<Row> = match phase {
            WalkPhase::Reading(done) => {
                let rows = [self.solution.count_rows().remove(0), self.solution.sum_rows().remove(0), left(value)];
                rows.map(|row| so_far(row, done)).into()
            }
            WalkPhase::Flipping(done) => {
                let shown = |row: Row| if row.name == RowName::Flip { so_far(row, done) } else { row.picking(current) };
                self.solution.sum_rows().into_iter().map(shown).chain([so_far(left(flip), done)]).collect()
            }
            WalkPhase::Turned => self.solution.rows_after(self.solution.right_square()),
        };
        let rows = rows.into_iter().map(|row| row.called_code_if(self.has_codes())).collect();
        WorkingTable {
            size,
            masks: Some(MaskRow { masks: masks.clone(), held: current, covering: Code::default() }),
            rows,
        }
    }
}
