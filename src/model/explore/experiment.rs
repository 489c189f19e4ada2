//! Things to try. Each sets up a board and asks one question, which is answered by doing something to it.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, VariantArray};

use super::position::{BasisKind, MaskSet, Position};
use super::sandbox::Sandbox;
use crate::core::{Bit, Board, Size, Square, SquareSet};
use crate::model::basics::message::{Message, Xored, messages};
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::settings::Reading;

/// How many are offered at a time.
const OFFERED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, EnumMessage, VariantArray)]
pub enum Experiment {
    /// Find the flip that leaves the pointer where it is.
    #[strum(message = "explore-still")]
    Still,
    /// Flip every coin.
    #[strum(message = "explore-opposite")]
    Opposite,
    /// Give the coins a quarter turn.
    #[strum(message = "explore-turning")]
    Turning,
    /// Point at square 0 with three heads.
    #[strum(message = "explore-three")]
    Three,
    /// Repair a set of masks that gives two squares one code.
    #[strum(message = "explore-mend")]
    Mend,
}

messages! {
    pub enum ExperimentFinding {
        Moved { flipped: Square, from: Square, to: Square } = "explore-still-moved",
        Several { count: usize } = "explore-still-several",
        Stayed { square: Square, reading: Reading } = "explore-still-found",
        SamePointer { pointer: Square, covered: usize } = "explore-opposite-found",
        Elsewhere { heads: Xored, pointer: Square } = "explore-three-missed",
        Cancelled { heads: Xored } = "explore-three-found",
        Mended = "explore-mend-found",
    }
}

impl Experiment {
    pub fn question(self) -> Message {
        match self {
            Self::Still => Message::new("explore-still.question"),
            Self::Opposite => Message::new("explore-opposite.question"),
            Self::Turning => Message::new("explore-turning.question"),
            Self::Three => Message::new("explore-three.question"),
            Self::Mend => Message::new("explore-mend.question"),
        }
    }

    pub(super) fn start(self) -> Position {
        let heads: &[u8] = match self {
            Self::Still | Self::Mend => &[3, 6, 9, 10, 13],
            Self::Opposite => &[2, 4, 11],
            Self::Turning => &[1, 4, 7],
            Self::Three => &[],
        };
        let mut mask_set = MaskSet::quadrant(Size::FOUR);
        if self == Self::Mend {
            let mut masks = mask_set.masks.clone();
            masks.toggle(Bit::new(0), Square::new(10));
            mask_set = MaskSet::of(BasisKind::Borrowed, masks);
        }
        Position {
            board: Board::new(Size::FOUR, heads.iter().copied().map(Square::new).collect()),
            key: None,
            mask_set,
        }
    }
}

impl Sandbox {
    /// Those not yet tried come first.
    pub fn experiments(&self) -> Vec<Experiment> {
        let fresh = Experiment::VARIANTS.iter().filter(|experiment| !self.tried.contains(experiment));
        fresh.chain(&self.tried).copied().take(OFFERED).collect()
    }

    /// What the board on screen says to the experiment's question, if it says anything yet.
    pub fn finding(&self) -> Option<Feedback> {
        let (experiment, now) = (self.experiment?, self.now());
        let (start, pointer) = (experiment.start(), now.pointer()?);
        let changed: SquareSet = start.board.heads() ^ now.board.heads();
        let heads = Xored(now.board.heads().iter().map(Square::number).collect());
        let (tone, finding) = match (experiment, changed.len()) {
            (Experiment::Mend, _) => (Tone::Right, ExperimentFinding::Mended),
            (_, 0) => return None,
            (Experiment::Still, 1) if Some(pointer) == start.pointer() => {
                (Tone::Right, ExperimentFinding::Stayed { square: changed.first()?, reading: self.reading() })
            }
            (Experiment::Still, 1) => (
                Tone::Hint,
                ExperimentFinding::Moved { flipped: changed.first()?, from: start.pointer()?, to: pointer },
            ),
            (Experiment::Still, count) => (Tone::Hint, ExperimentFinding::Several { count }),
            (Experiment::Opposite, count) if count == self.size().area() => {
                (Tone::Right, ExperimentFinding::SamePointer { pointer, covered: count / 2 })
            }
            (Experiment::Turning, _) => {
                let remarks = self.rotation_remarks().into_iter().map(Message::from);
                return Some(Feedback::new(Tone::Hint, remarks.chain([Message::new("explore-turning.again")])));
            }
            (Experiment::Three, 3) if pointer.number() == 0 => (Tone::Right, ExperimentFinding::Cancelled { heads }),
            (Experiment::Three, 3) => (Tone::Hint, ExperimentFinding::Elsewhere { heads, pointer }),
            _ => return None,
        };
        Some(Feedback::new(tone, [finding]))
    }
}
