//! A homework, as its link and its result codes name it.

use super::print::new_seed;
use super::query::{Query, link, optional};
use super::route::Route;
use super::teach::TeachRoute;
use super::topic::{Topic, Topics};
use crate::core::{Dice, Size};
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::basics::named::Labelled;

pub const PROBLEMS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assignment {
    pub seed: u32,
    pub size: Size,
    pub topics: Topics,
}

/// An assignment as a link has it, where the seed may be missing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HomeworkLink {
    seed: Option<u32>,
    size: Size,
    topics: Topics,
}

impl Default for HomeworkLink {
    fn default() -> Self {
        Self::read(&mut Query::new(""))
    }
}

impl HomeworkLink {
    /// With all topics, and no seed yet.
    pub fn on(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn read(query: &mut Query<'_>) -> Self {
        let size = query.small_or_full().unwrap_or(Size::EIGHT);
        Self { seed: query.seed(), size, topics: Topics::read(query) }
    }

    pub fn fragment(&self, path: &str) -> String {
        let Self { seed, size, topics } = self;
        link(path, &[("seed", optional(seed)), ("topics", Some(topics)), ("size", Some(&size.width()))])
    }

    pub fn seeded(self) -> Option<Assignment> {
        Some(Assignment { seed: self.seed?, size: self.size, topics: self.topics })
    }

    /// With a new seed, if it has none.
    pub fn assignment(self, dice: &mut Dice) -> Assignment {
        self.seeded().unwrap_or_else(|| Assignment { seed: new_seed(dice), size: self.size, topics: self.topics })
    }
}

messages! {
    enum AssignmentMessage {
        Label { seed: Verbatim, size: Size, topics: Vec<Message>, all: bool } = "homework-label",
    }
}

impl Labelled for Assignment {
    fn label(self) -> Message {
        let topics = self.topics.iter().map(Topic::label).collect();
        AssignmentMessage::Label {
            seed: Verbatim(self.seed.to_string()),
            size: self.size,
            topics,
            all: self.topics == Topics::ALL,
        }
        .into()
    }
}

impl Assignment {
    pub fn link(self) -> HomeworkLink {
        HomeworkLink { seed: Some(self.seed), size: self.size, topics: self.topics }
    }

    pub fn for_pupils(self) -> Route {
        Route::Teach(TeachRoute::Homework(self.link()))
    }
}

/// The teacher's page for that homework.
impl From<HomeworkLink> for Route {
    fn from(link: HomeworkLink) -> Self {
        Self::Teach(TeachRoute::SetHomework(link))
    }
}
