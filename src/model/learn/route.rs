use super::course::Place;
use crate::model::message::Message;
use crate::model::named::Labelled;
use crate::model::query::{Query, link};
use crate::model::route::Section;

#[derive(Clone, Debug, PartialEq)]
pub enum LearnRoute {
    Index,
    Teachers,
    Lesson(Place),
}

impl Default for LearnRoute {
    fn default() -> Self {
        Self::Index
    }
}

impl LearnRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["learn"] => Self::Index,
            ["learn", "teachers"] => Self::Teachers,
            ["learn", lesson] => Self::Lesson(Place::find(lesson, "1")?),
            ["learn", lesson, step] => Self::Lesson(Place::find(lesson, step)?),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Index => link("learn", &[]),
            Self::Teachers => link("learn/teachers", &[]),
            Self::Lesson(place) => place.fragment(),
        }
    }

    pub fn title(&self) -> Message {
        Section::Learn.label()
    }
}
