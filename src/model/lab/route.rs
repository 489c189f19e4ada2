use super::game::LabLink;
use crate::model::message::Message;
use crate::model::named::Labelled;
use crate::model::query::{Query, link};
use crate::model::route::{Route, Section};

#[derive(Clone, Debug, PartialEq)]
pub enum LabRoute {
    Checkerboard(LabLink),
}

impl Default for LabRoute {
    fn default() -> Self {
        Self::Checkerboard(LabLink::read(&mut Query::new("")))
    }
}

impl LabRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["explore", "checkerboard"] => Self::Checkerboard(LabLink::read(query)),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Checkerboard(_) => link("explore/checkerboard", &[]),
        }
    }

    pub fn title(&self) -> Message {
        Section::Explore.label()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumMessage, strum::VariantArray)]
pub enum ExplorePart {
    #[strum(message = "lab-tab-sandbox")]
    Sandbox,
    #[strum(message = "lab-tab-checkerboard")]
    Checkerboard,
}

impl ExplorePart {
    pub fn of(route: &Route) -> Self {
        if matches!(route, Route::Lab(_)) { Self::Checkerboard } else { Self::Sandbox }
    }

    pub fn home(self) -> Route {
        match self {
            Self::Sandbox => Section::Explore.home(),
            Self::Checkerboard => Route::Lab(LabRoute::default()),
        }
    }
}
