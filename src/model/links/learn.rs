use serde::{Deserialize, Serialize};

use super::course::{Lesson, StepId};
use super::query::{Query, link, optional};
use super::route::{Route, Section};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::{Labelled, Named};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum LearnRoute {
    #[default]
    Index,
    /// With a draw, the step has the same problem on every device.
    Step { step: StepId, draw: Option<Draw> },
}

/// Which of a step's endless problems is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    pub seed: u32,
    /// Which of the three problems for stars, from 0.
    pub star: u8,
    /// How many of that star's problems came before this one.
    pub skipped: u32,
}

impl Draw {
    /// Enough for any run of misses, and few enough to be dealt at once.
    pub const MOST_SKIPPED: u32 = 999;

    pub fn first(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    fn read(query: &mut Query<'_>) -> Option<Self> {
        let seed = query.seed()?;
        let star = query.number("star", 1, 3).map_or(0, |star| star as u8 - 1);
        Some(Self { seed, star, skipped: query.number("skip", 0, Self::MOST_SKIPPED).unwrap_or(0) })
    }
}

messages! {
    enum StepTitle {
        Step { step: Message, lesson: Message } = "learn-step-title",
    }
}

impl LearnRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        let step = match path {
            ["learn"] => return Some(Self::Index),
            ["learn", lesson] => Lesson::from_id(lesson).ok()?.start(),
            ["learn", lesson, step] => StepId::find(lesson, step)?,
            _ => return None,
        };
        Some(Self::Step { step, draw: Draw::read(query) })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Index => link("learn", &[]),
            Self::Step { step, draw } => {
                let Draw { star, skipped, .. } = draw.unwrap_or_default();
                link(
                    &format!("learn/{}", step.id()),
                    &[
                        ("seed", optional(&draw.map(|draw| draw.seed))),
                        ("star", optional(&(star > 0).then_some(star + 1))),
                        ("skip", optional(&(skipped > 0).then_some(skipped))),
                    ],
                )
            }
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Index => Section::Learn.label(),
            Self::Step { step, .. } => StepTitle::Step { step: step.title(), lesson: step.lesson.title() }.into(),
        }
    }
}

impl StepId {
    pub fn link(self, draw: Option<Draw>) -> Route {
        Route::Learn(LearnRoute::Step { step: self, draw })
    }

    /// The next step, or after the last, the index.
    pub fn onward(self) -> Route {
        self.next().map_or(Section::Learn.home(), Route::from)
    }
}

impl From<StepId> for Route {
    fn from(step: StepId) -> Self {
        step.link(None)
    }
}
