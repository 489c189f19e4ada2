use super::drill::{Drill, Skill};
use crate::model::message::Message;
use crate::model::named::Labelled;
use crate::model::old::named::Named;
use crate::model::query::{Query, link};
use crate::model::route::Section;

#[derive(Clone, Debug, PartialEq)]
pub enum TrainRoute {
    Index,
    Drill(Drill),
}

impl Default for TrainRoute {
    fn default() -> Self {
        Self::Index
    }
}

impl TrainRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["train"] => Self::Index,
            ["train", skill] => Self::Drill(Drill::new(Skill::from_id(skill).ok()?, query.small_or_full())),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Index => link("train", &[]),
            Self::Drill(drill) => drill.fragment(),
        }
    }

    pub fn title(&self) -> Message {
        Section::Train.label()
    }
}
