//! The sandbox as text, so that it outlasts other pages and a reload.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::display::DisplayOptions;
use super::experiment::Experiment;
use super::history::History;
use super::position::{BasisKind, MaskSet, Position};
use super::sandbox::Sandbox;
use crate::core::Board;
use crate::core::board_text::MAX_BYTES;
use crate::model::basics::named::Named;
use crate::model::view::settings::Look;

#[derive(Serialize, Deserialize)]
pub struct SandboxSnapshot {
    /// Each is written once, however many positions have it. Masks with no kind are borrowed.
    #[serde(rename = "plans")]
    mask_sets: Vec<(Option<BasisKind>, String)>,
    /// A board code, a key, and a place in `mask_sets`.
    positions: Vec<(String, Option<usize>, usize)>,
    place: usize,
    /// How many of `mask_sets`, from the first, are the saved masks.
    #[serde(rename = "in_drawer")]
    saved_count: usize,
    display: DisplayOptions,
    look: String,
    experiment: Option<Experiment>,
    tried: Vec<Experiment>,
    text: String,
    /// The place in `positions`, and the display, that the experiment took over from.
    #[serde(default)]
    before_experiment: Option<(usize, DisplayOptions)>,
}

pub(super) const SNAPSHOT: &str = "sandbox";

impl SandboxSnapshot {
    /// A damaged snapshot restores nothing.
    pub(super) fn restore(self, sandbox: &mut Sandbox) -> Option<()> {
        let mask_set = |(kind, masks): &(Option<BasisKind>, String)| {
            let masks = masks.parse().ok()?;
            Some(MaskSet::of(kind.unwrap_or(BasisKind::Borrowed), masks))
        };
        let mut mask_sets: Vec<Rc<MaskSet>> = self.mask_sets.iter().map(mask_set).collect::<Option<_>>()?;
        let position = |(code, key, mask_set): &(String, Option<usize>, usize)| {
            let board: Board = code.parse().ok()?;
            let mask_set = mask_sets.get(*mask_set).filter(|mask_set| mask_set.masks.size() == board.size())?.clone();
            Some(Position { board, key: key.and_then(|key| board.size().square(key)), mask_set })
        };
        let positions: Vec<Position> = self.positions.iter().map(position).collect::<Option<_>>()?;
        let before = self.before_experiment.and_then(|(place, display)| Some((positions.get(place)?.clone(), display)));
        (sandbox.history, sandbox.before_experiment) = (History::resumed(positions, self.place)?, before);
        mask_sets.truncate(self.saved_count);
        (sandbox.saved_masks.0, sandbox.display, sandbox.text) = (mask_sets, self.display, self.text.into());
        sandbox.display.look = Look::from_id(&self.look).unwrap_or_default();
        (sandbox.experiment, sandbox.tried) = (self.experiment, self.tried);
        Some(())
    }
}

impl Sandbox {
    pub(super) fn to_snapshot(&self) -> SandboxSnapshot {
        let (positions, place) = self.history.parts();
        let mut mask_sets = self.saved_masks.0.clone();
        let written = |Position { board, key, mask_set }: &Position| {
            let index = mask_sets.iter().position(|known| known == mask_set).unwrap_or_else(|| {
                mask_sets.push(mask_set.clone());
                mask_sets.len() - 1
            });
            (board.to_string(), key.map(|key| key.number().into()), index)
        };
        let place_of = |wanted: &Position| positions.iter().position(|position| position == wanted);
        SandboxSnapshot {
            before_experiment: self
                .before_experiment
                .as_ref()
                .and_then(|(before, display)| Some((place_of(before)?, *display))),
            positions: positions.iter().map(written).collect(),
            mask_sets: mask_sets.iter().map(|mask_set| (Some(mask_set.kind), mask_set.masks.to_string())).collect(),
            place,
            saved_count: self.saved_masks.0.len(),
            display: self.display,
            look: self.display.look.id().into(),
            experiment: self.experiment,
            tried: self.tried.clone(),
            text: if self.text.len() <= MAX_BYTES { self.text.to_string() } else { String::new() },
        }
    }
}
