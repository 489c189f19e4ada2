//! What the sandbox says about the board that is on it.

use super::display::SandboxTool;
use super::position::{BasisKind, Position};
use super::sandbox::Sandbox;
use crate::core::rotation::{Behaviour, behaviour};
use crate::core::{Axis, Basis, Bit, Code, Square};
use crate::model::basics::message::{Message, Parity, Verbatim, messages};
use crate::model::links::explore::SandboxReading;
use crate::model::view::facts::Fact;

messages! {
    pub enum SandboxSummary {
        NoBasis = "explore-summary-no-basis",
        IsBasis { pointer: Verbatim } = "explore-summary-basis",
        NoKey { pointer: Verbatim } = "explore-summary-no-key",
        OnKey { pointer: Verbatim, flip: Verbatim } = "explore-summary-on-key",
        OffKey { pointer: Verbatim, flip: Verbatim, key: Verbatim } = "explore-summary-off-key",
    }
}

messages! {
    pub enum SandboxRemark {
        Clash { squares: Vec<Verbatim>, code: Code, more: usize } = "explore-clash",
        Quadrant = "explore-basis-quadrant.about",
        Spectrum = "explore-basis-spectrum.about",
        Shuffled = "explore-basis-shuffled.about",
        Own = "explore-basis-own.about",
        SameMasks = "explore-compare-same-masks",
        Agree { pointer: Verbatim } = "explore-compare-agree",
        Disagree { ours: Verbatim, theirs: Verbatim } = "explore-compare-disagree",
        PointerTurns = "explore-turn-with-coins",
        PointerSwaps = "explore-turn-swaps",
        PointerStays = "explore-turn-stays",
        PointerScatters = "explore-turn-scatters",
        Mirrorings { heads: usize, parity: Parity } = "explore-turn-why",
        NoRule = "explore-turn-no-rule",
        NoPointer = "explore-turn-no-pointer",
        Half { bit: Bit, count: usize, parity: Parity, axis: Axis } = "explore-half",
        WholeBoard = "explore-count-whole-board",
    }
}

impl Sandbox {
    pub(super) fn name(&self, square: Square) -> Verbatim {
        Verbatim(self.labels().name(square))
    }

    pub fn summary(&self) -> SandboxSummary {
        let now = self.now();
        let Some(pointer) = now.pointer().map(|pointer| self.name(pointer)) else { return SandboxSummary::NoBasis };
        match now.key.zip(now.flip().map(|flip| self.name(flip))) {
            _ if self.tool == SandboxTool::Mask => SandboxSummary::IsBasis { pointer },
            None => SandboxSummary::NoKey { pointer },
            Some((_, flip)) if now.key == now.pointer() => SandboxSummary::OnKey { pointer, flip },
            Some((key, flip)) => SandboxSummary::OffKey { pointer, flip, key: self.name(key) },
        }
    }

    /// The lines under the working.
    pub fn caption(&self) -> Vec<Message> {
        let Position { board, mask_set, .. } = self.now();
        match (self.way(), self.clash()) {
            (_, Some(clash)) => vec![clash.into()],
            (SandboxReading::Lines, _) => Axis::BOTH.map(|axis| Fact::odd_lines(board, axis).into()).into(),
            // A mask that is laid takes the place of the narrowing.
            (SandboxReading::Quadrants, _) if self.highlight.laid().is_none() => {
                let half = |axis, (bit, count)| SandboxRemark::Half { bit, count, parity: Parity::of(count), axis };
                let step = self.narrowing();
                [half(Axis::Row, step.down), half(Axis::Column, step.across), SandboxRemark::WholeBoard]
                    .map(Message::from)
                    .into()
            }
            _ => vec![self.highlight.caption(&mask_set.masks, Some(board), self.display.look, self.labels())],
        }
    }

    pub(super) fn clash(&self) -> Option<SandboxRemark> {
        if self.now().mask_set.basis.is_some() {
            return None;
        }
        let clashes = self.now().mask_set.masks.clashes();
        let ((code, squares), more) = clashes.split_first()?;
        let squares = squares.iter().map(|square| self.name(square)).collect();
        Some(SandboxRemark::Clash { squares, code: *code, more: more.len() })
    }

    pub fn about_basis(&self) -> SandboxRemark {
        match self.now().mask_set.kind {
            BasisKind::Quadrant => SandboxRemark::Quadrant,
            BasisKind::Spectrum => SandboxRemark::Spectrum,
            BasisKind::Shuffled => SandboxRemark::Shuffled,
            BasisKind::Own | BasisKind::Borrowed => SandboxRemark::Own,
        }
    }

    pub fn comparison(&self) -> Option<SandboxRemark> {
        let (now, rival) = (self.now(), self.rival()?);
        let [ours, theirs] = [now.pointer()?, rival.pointer(&now.board)?].map(|pointer| self.name(pointer));
        Some(if rival.masks == now.mask_set.masks {
            SandboxRemark::SameMasks
        } else if ours == theirs {
            SandboxRemark::Agree { pointer: ours }
        } else {
            SandboxRemark::Disagree { ours, theirs }
        })
    }

    pub fn rotation_remarks(&self) -> Vec<SandboxRemark> {
        let Position { board, mask_set, .. } = self.now();
        let Some(basis) = &mask_set.basis else { return vec![SandboxRemark::NoPointer] };
        let what = match behaviour(basis, board) {
            Behaviour::TurnsWithCoins => SandboxRemark::PointerTurns,
            Behaviour::Swaps => SandboxRemark::PointerSwaps,
            Behaviour::Stays => SandboxRemark::PointerStays,
            Behaviour::Scatters => SandboxRemark::PointerScatters,
        };
        let heads = board.heads().len();
        let has_rule = [Basis::quadrant, Basis::spectrum].iter().any(|regular| regular(board.size()) == *basis);
        vec![
            what,
            if has_rule {
                SandboxRemark::Mirrorings { heads, parity: Parity::of(heads) }
            } else {
                SandboxRemark::NoRule
            },
        ]
    }
}
