//! The sandbox as text, so that it outlasts other pages and a reload.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::display::Display;
use super::experiment::Experiment;
use super::history::History;
use super::position::{BasisKind, Plan, Position};
use super::sandbox::Sandbox;
use crate::core::Board;
use crate::core::board_text::MAX_BYTES;
use crate::model::named::Named;
use crate::model::settings::Look;

#[derive(Serialize, Deserialize)]
pub struct Kept {
    /// Each is written once, however many positions have it. Borrowed masks have no kind.
    plans: Vec<(Option<BasisKind>, String)>,
    /// A board code, a key, and a place in `plans`.
    positions: Vec<(String, Option<usize>, usize)>,
    place: usize,
    /// How many of `plans`, from the first, are in the drawer.
    in_drawer: usize,
    display: Display,
    look: String,
    experiment: Option<Experiment>,
    tried: Vec<Experiment>,
    text: String,
}

impl Kept {
    pub fn parse(note: &str) -> Option<Self> {
        serde_json::from_str(note).ok()
    }

    /// A damaged note restores nothing.
    pub(super) fn restore(self, sandbox: &mut Sandbox) -> Option<()> {
        let plan = |(kind, masks): &(Option<BasisKind>, String)| {
            let masks = masks.parse().ok()?;
            Some(match *kind {
                Some(kind) => Plan::of(kind, masks),
                None => Plan::borrowed(masks),
            })
        };
        let mut plans: Vec<Rc<Plan>> = self.plans.iter().map(plan).collect::<Option<_>>()?;
        let position = |(code, key, plan): &(String, Option<usize>, usize)| {
            let board: Board = code.parse().ok()?;
            let plan = plans.get(*plan).filter(|plan| plan.masks.size() == board.size())?.clone();
            Some(Position { board, key: key.and_then(|key| board.size().square(key)), plan })
        };
        sandbox.history =
            History::resumed(self.positions.iter().map(position).collect::<Option<_>>()?, self.place)?;
        plans.truncate(self.in_drawer);
        (sandbox.drawer.0, sandbox.display, sandbox.text) = (plans, self.display, self.text.into());
        sandbox.display.look = Look::from_id(&self.look).unwrap_or_default();
        (sandbox.experiment, sandbox.tried) = (self.experiment, self.tried);
        Some(())
    }
}

impl Sandbox {
    pub fn note(&self) -> String {
        let (positions, place) = self.history.parts();
        let mut plans = self.drawer.0.clone();
        let written = |Position { board, key, plan }: &Position| {
            let index = plans.iter().position(|known| known == plan).unwrap_or_else(|| {
                plans.push(plan.clone());
                plans.len() - 1
            });
            (board.to_string(), key.map(|key| key.number().into()), index)
        };
        let kept = Kept {
            positions: positions.iter().map(written).collect(),
            plans: plans
                .iter()
                .map(|plan| ((!plan.is_borrowed).then_some(plan.kind), plan.masks.to_string()))
                .collect(),
            place,
            in_drawer: self.drawer.0.len(),
            display: self.display,
            look: self.display.look.id().into(),
            experiment: self.experiment,
            tried: self.tried.clone(),
            text: Some(&*self.text).filter(|text| text.len() <= MAX_BYTES).unwrap_or_default().into(),
        };
        serde_json::to_string(&kept).unwrap_or_default()
    }
}
