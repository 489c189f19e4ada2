//! The lessons, their order, and the steps in them.

use strum::{IntoStaticStr, VariantArray};

use super::steps::{self, StepEntry};
use crate::model::basics::message::Message;
use crate::model::basics::named::Named;

/// In the order in which they are taken.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Puzzle,
    TwoSquares,
    OddEven,
    FourSquares,
    Read,
    Flip,
    Binary,
    Xor,
    Ladder,
    Questions,
    InYourHead,
    PartyTrick,
    #[strum(serialize = "why-64")]
    Why64,
    Errors,
    OtherPlans,
}

impl Lesson {
    pub fn in_order() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The others go further.
    pub fn is_on_main_path(self) -> bool {
        self as u8 <= Self::Ladder as u8
    }

    pub fn main_path() -> impl Iterator<Item = Self> {
        Self::in_order().filter(|lesson| lesson.is_on_main_path())
    }

    pub fn title(self) -> Message {
        Message::new(format!("lesson-{}.title", self.id()))
    }

    pub fn summary(self) -> Message {
        Message::new(format!("lesson-{}.summary", self.id()))
    }

    /// For the steps on the path. `learn/tests/length.rs` works each out from their words and presses.
    pub fn minutes(self) -> u32 {
        match self {
            Self::Read | Self::Xor => 1,
            Self::Puzzle | Self::TwoSquares | Self::OddEven | Self::FourSquares => 2,
            Self::Flip | Self::PartyTrick => 2,
            Self::Binary | Self::Questions | Self::Errors => 3,
            Self::OtherPlans => 4,
            Self::InYourHead => 5,
            Self::Ladder => 6,
            Self::Why64 => 7,
        }
    }

    pub fn steps(self) -> impl Iterator<Item = StepId> {
        (0..steps::of(self).len()).map(move |index| StepId { lesson: self, index })
    }

    /// The steps that Next leads through. The others open from the lesson's list, or by link.
    pub fn path(self) -> impl Iterator<Item = StepId> {
        self.steps().filter(|step| step.is_on_path())
    }

    pub fn start(self) -> StepId {
        self.path().next().expect("every lesson has a step on the path")
    }

    /// Test yourself: three problems for stars.
    pub fn test(self) -> StepId {
        StepId::named(self.id(), "stars")
    }

    pub fn next(self) -> Option<Self> {
        Self::in_order().skip_while(|&lesson| lesson != self).nth(1)
    }
}

/// One step of one lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepId {
    pub lesson: Lesson,
    /// Its place in its lesson.
    pub index: usize,
}

impl StepId {
    pub fn find(lesson: &str, name: &str) -> Option<Self> {
        Lesson::from_id(lesson).ok()?.steps().find(|step| step.name() == name)
    }

    /// For a step that the source names.
    pub fn named(lesson: &str, step: &str) -> Self {
        Self::find(lesson, step).expect("the tests open every step that the source names")
    }

    fn entry(self) -> &'static StepEntry {
        &steps::of(self.lesson)[self.index]
    }

    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Such as `flip/full`.
    pub fn id(self) -> String {
        format!("{}/{}", self.lesson.id(), self.name())
    }

    pub fn is_on_path(self) -> bool {
        self.entry().is_on_path
    }

    /// One line of this step's words.
    pub fn line(self, line: &str) -> Message {
        Message::new(format!("lesson-{}-{}.{line}", self.lesson.id(), self.name()))
    }

    pub fn title(self) -> Message {
        self.line("title")
    }

    /// How many steps of its lesson's path there are up to here.
    pub fn steps_so_far(self) -> usize {
        self.lesson.path().filter(|step| step.index <= self.index).count()
    }

    pub fn ends_lesson(self) -> bool {
        self.lesson.path().last() == Some(self)
    }

    /// The next step on the path, in this lesson or the one after it.
    pub fn next(self) -> Option<Self> {
        let later = self.lesson.path().find(|step| step.index > self.index);
        later.or_else(|| self.lesson.next().map(Lesson::start))
    }
}
