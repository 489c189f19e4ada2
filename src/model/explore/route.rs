use super::link::ExploreLink;
use crate::model::message::Message;
use crate::model::named::Labelled;
use crate::model::query::{Query, link};
use crate::model::route::Section;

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
            Self::Sandbox(_) => link("explore", &[]),
        }
    }

    pub fn title(&self) -> Message {
        Section::Explore.label()
    }
}
