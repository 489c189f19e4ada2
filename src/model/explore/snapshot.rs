//! The sandbox as text, so that it outlasts other pages and a reload.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::display::DisplayOptions;
use super::experiment::Experiment;
use super::history::History;
use super::position::{BasisKind, MaskSet, Position};
use super::sandbox::Sandbox;
use crate::core::board_text::MAX_BYTES;
use crate::core::{Board, Square};

pub(super) const SNAPSHOT: &str = "sandbox";

#[derive(Serialize, Deserialize)]
pub struct SandboxSnapshot {
    /// Each is written once, however many positions have it.
    mask_sets: Vec<(BasisKind, String)>,
    /// How many of `mask_sets`, from the first, are the saved masks.
    saved_count: usize,
    history: HistorySnapshot,
    display: DisplayOptions,
    experiment: Option<Experiment>,
    before_experiment: Option<(HistorySnapshot, DisplayOptions)>,
    tried: Vec<Experiment>,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct HistorySnapshot {
    /// Each has its masks as a place in `mask_sets`.
    positions: Vec<(Board, Option<Square>, usize)>,
    place: usize,
}

impl HistorySnapshot {
    fn of(history: &History, mask_sets: &mut Vec<Rc<MaskSet>>) -> Self {
        let (positions, place) = history.parts();
        let written = |Position { board, key, mask_set }: &Position| {
            let index = mask_sets.iter().position(|known| known == mask_set).unwrap_or_else(|| {
                mask_sets.push(mask_set.clone());
                mask_sets.len() - 1
            });
            (*board, *key, index)
        };
        Self { positions: positions.iter().map(written).collect(), place }
    }

    fn restore(self, mask_sets: &[Rc<MaskSet>]) -> Option<History> {
        let position = |(board, key, index): (Board, Option<Square>, usize)| {
            let mask_set = mask_sets.get(index).filter(|mask_set| mask_set.masks.size() == board.size())?.clone();
            Some(Position { board, key: key.filter(|&key| key <= board.size().last()), mask_set })
        };
        History::resumed(self.positions.into_iter().map(position).collect::<Option<_>>()?, self.place)
    }
}

impl SandboxSnapshot {
    /// A damaged snapshot restores nothing.
    pub(super) fn restore(self, sandbox: &mut Sandbox) -> Option<()> {
        let mask_set = |(kind, masks): &(BasisKind, String)| Some(MaskSet::of(*kind, masks.parse().ok()?));
        let mut mask_sets: Vec<Rc<MaskSet>> = self.mask_sets.iter().map(mask_set).collect::<Option<_>>()?;
        let before_experiment = match self.before_experiment {
            Some((history, display)) => Some((history.restore(&mask_sets)?, display)),
            None => None,
        };
        sandbox.history = self.history.restore(&mask_sets)?;
        mask_sets.truncate(self.saved_count);
        sandbox.saved_masks.0 = mask_sets;
        sandbox.display = self.display;
        sandbox.experiment = self.experiment;
        sandbox.before_experiment = before_experiment;
        sandbox.tried = self.tried;
        sandbox.text = self.text.into();
        Some(())
    }
}

impl Sandbox {
    pub(super) fn to_snapshot(&self) -> SandboxSnapshot {
        let mut mask_sets = self.saved_masks.0.clone();
        let history = HistorySnapshot::of(&self.history, &mut mask_sets);
        let before_experiment =
            self.before_experiment.as_ref().map(|(own, display)| (HistorySnapshot::of(own, &mut mask_sets), *display));
        SandboxSnapshot {
            mask_sets: mask_sets.iter().map(|mask_set| (mask_set.kind, mask_set.masks.to_string())).collect(),
            saved_count: self.saved_masks.0.len(),
            history,
            display: self.display,
            experiment: self.experiment,
            before_experiment,
            tried: self.tried.clone(),
            text: if self.text.len() <= MAX_BYTES { self.text.to_string() } else { String::new() },
        }
    }
}
