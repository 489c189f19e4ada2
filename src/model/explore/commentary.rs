//! What the sandbox says about the board that is on it.

use super::display::{Tool, Way};
use super::position::{BasisKind, Position};
use super::sandbox::Sandbox;
use crate::core::rotation::{Behaviour, behaviour};
use crate::core::{Axis, Basis, Bit, Code, Square};
use crate::model::explain::Fact;
use crate::model::message::{Message, Parity, Typed, messages};

messages! {
    pub enum Summary {
        NoBasis = "explore-summary-no-basis",
        IsBasis { dot: Typed } = "explore-summary-basis",
        NoKey { dot: Typed } = "explore-summary-no-key",
        OnKey { dot: Typed, flip: Typed } = "explore-summary-on-key",
        OffKey { dot: Typed, flip: Typed, key: Typed } = "explore-summary-off-key",
    }
}

messages! {
    pub enum Remark {
        Clash { squares: Vec<Typed>, code: Code, more: usize } = "explore-clash",
        Quadrant = "explore-basis-quadrant.about",
        Spectrum = "explore-basis-spectrum.about",
        Shuffled = "explore-basis-shuffled.about",
        Own = "explore-basis-own.about",
        SameMasks = "explore-compare-same-masks",
        Agree { dot: Typed } = "explore-compare-agree",
        Disagree { ours: Typed, theirs: Typed } = "explore-compare-disagree",
        DotTurns = "explore-turn-with-coins",
        DotSwaps = "explore-turn-swaps",
        DotStays = "explore-turn-stays",
        DotScatters = "explore-turn-scatters",
        Mirrorings { heads: usize, parity: Parity } = "explore-turn-why",
        NoRule = "explore-turn-no-rule",
        NoDot = "explore-turn-no-dot",
        Half { bit: Bit, count: usize, parity: Parity, axis: Axis } = "explore-half",
        WholeBoard = "explore-count-whole-board",
    }
}

impl Sandbox {
    pub(super) fn name(&self, square: Square) -> Typed {
        Typed(self.labels().name(square))
    }

    pub fn summary(&self) -> Summary {
        let now = self.now();
        let Some(dot) = now.dot().map(|dot| self.name(dot)) else { return Summary::NoBasis };
        match now.key.zip(now.flip().map(|flip| self.name(flip))) {
            _ if self.tool == Tool::Mask => Summary::IsBasis { dot },
            None => Summary::NoKey { dot },
            Some((_, flip)) if now.key == now.dot() => Summary::OnKey { dot, flip },
            Some((key, flip)) => Summary::OffKey { dot, flip, key: self.name(key) },
        }
    }

    /// The lines under the working.
    pub fn caption(&self) -> Vec<Message> {
        let Position { board, plan, .. } = self.now();
        match (self.way(), self.clash()) {
            (_, Some(clash)) => vec![clash.into()],
            (Way::Masks, _) => {
                vec![self.lens.caption(&plan.masks, Some(board), self.display.look, self.labels())]
            }
            (Way::Lines, _) => Axis::BOTH.map(|axis| Fact::odd_lines(board, axis).into()).into(),
            (Way::Quadrants, _) => {
                let half = |axis, (bit, count)| Remark::Half { bit, count, parity: Parity::of(count), axis };
                let step = self.narrowing();
                [half(Axis::Row, step.down), half(Axis::Column, step.across), Remark::WholeBoard]
                    .map(Message::from)
                    .into()
            }
        }
    }

    pub(super) fn clash(&self) -> Option<Remark> {
        let plan = Some(&self.now().plan).filter(|plan| plan.basis.is_none())?;
        let clashes = plan.masks.clashes();
        let ((code, squares), more) = clashes.split_first()?;
        let squares = squares.iter().map(|square| self.name(square)).collect();
        Some(Remark::Clash { squares, code: *code, more: more.len() })
    }

    pub fn about_basis(&self) -> Remark {
        match self.now().plan.kind {
            BasisKind::Quadrant => Remark::Quadrant,
            BasisKind::Spectrum => Remark::Spectrum,
            BasisKind::Shuffled => Remark::Shuffled,
            BasisKind::Own => Remark::Own,
        }
    }

    pub fn comparison(&self) -> Option<Remark> {
        let (now, rival) = (self.now(), self.rival()?);
        let [ours, theirs] = [now.dot()?, rival.dot(&now.board)?].map(|dot| self.name(dot));
        Some(if rival.masks == now.plan.masks {
            Remark::SameMasks
        } else if ours == theirs {
            Remark::Agree { dot: ours }
        } else {
            Remark::Disagree { ours, theirs }
        })
    }

    pub fn rotation_remarks(&self) -> Vec<Remark> {
        let Position { board, plan, .. } = self.now();
        let Some(basis) = &plan.basis else { return vec![Remark::NoDot] };
        let what = match behaviour(basis, board) {
            Behaviour::TurnsWithCoins => Remark::DotTurns,
            Behaviour::Swaps => Remark::DotSwaps,
            Behaviour::Stays => Remark::DotStays,
            Behaviour::Scatters => Remark::DotScatters,
        };
        let heads = board.heads().len();
        let has_rule =
            [Basis::quadrant, Basis::spectrum].iter().any(|regular| regular(board.size()) == *basis);
        vec![
            what,
            if has_rule { Remark::Mirrorings { heads, parity: Parity::of(heads) } } else { Remark::NoRule },
        ]
    }
}
