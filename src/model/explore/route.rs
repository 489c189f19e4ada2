use super::link::ExploreLink;
use super::position::{BasisKind, Plan};
use crate::core::{Board, Masks, Square};
use crate::model::message::Message;
use crate::model::named::Labelled;
use crate::model::query::Query;
use crate::model::route::{Route, Section};

/// The link that opens a board in the sandbox. Without masks, it has the quadrant basis.
pub fn sandbox(board: Board, key: Option<Square>, masks: Option<&Masks>) -> Route {
    let plan = masks.map(|masks| Plan::of(BasisKind::Own, masks.clone()));
    let link = ExploreLink { size: Some(board.size()), board: Some(board), key, plan };
    Route::Explore(ExploreRoute::Sandbox(link))
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreRoute {
    Sandbox(ExploreLink),
}

impl Default for ExploreRoute {
    fn default() -> Self {
        Self::Sandbox(ExploreLink::default())
    }
}

impl ExploreRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["explore"] => Self::Sandbox(ExploreLink::read(query)),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Sandbox(link) if link.board.is_none() => "#/explore".into(),
            Self::Sandbox(link) => link.position(&mut crate::core::Dice::new(0)).fragment(),
        }
    }

    pub fn title(&self) -> Message {
        Section::Explore.label()
    }
}
