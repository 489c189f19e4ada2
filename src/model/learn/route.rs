use super::course::{Lesson, Place};
use crate::model::message::{Message, messages};
use crate::model::named::{Labelled, Named};
use crate::model::query::{Query, link, optional};
use crate::model::route::{Route, Section};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum LearnRoute {
    #[default]
    Index,
    /// With a seed, the step has the same problem on every device.
    Step { place: Place, seed: Option<u32> },
}

messages! {
    enum Title {
        Step { step: Message, lesson: Message } = "learn-step-title",
    }
}

impl LearnRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        let place = match path {
            ["learn"] => return Some(Self::Index),
            ["learn", lesson] => Lesson::find(lesson)?.start(),
            ["learn", lesson, step] => Place::find(lesson, step)?,
            _ => return None,
        };
        Some(Self::Step { place, seed: query.seed() })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Index => link("learn", &[]),
            Self::Step { place, seed } => link(
                &format!("learn/{}/{}", place.lesson.id(), place.step().name),
                &[("seed", optional(seed))],
            ),
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Index => Section::Learn.label(),
            Self::Step { place, .. } => {
                Title::Step { step: place.title(), lesson: place.lesson.title() }.into()
            }
        }
    }
}

impl Place {
    pub fn link(self, seed: Option<u32>) -> Route {
        Route::Learn(LearnRoute::Step { place: self, seed })
    }
}

impl From<Place> for Route {
    fn from(place: Place) -> Self {
        place.link(None)
    }
}
