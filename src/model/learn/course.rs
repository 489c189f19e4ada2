//! The lessons, their order, and places in them.

use strum::{IntoStaticStr, VariantArray};

use super::steps::{self, Step};
use crate::model::message::Message;
use crate::model::named::Named;
use crate::model::progress::Progress;

/// In the order of their numbers, which are in links: a new lesson goes last.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Puzzle,
    TwoSquares,
    OddEven,
    FourSquares,
    Binary,
    Questions,
    Read,
    Xor,
    Flip,
    InYourHead,
    PartyTrick,
    #[strum(serialize = "why-64")]
    Why64,
    Errors,
    OtherPlans,
    Ladder,
}

impl Lesson {
    pub const MAIN_PATH: [Self; 10] = [
        Self::Puzzle,
        Self::TwoSquares,
        Self::OddEven,
        Self::FourSquares,
        Self::Binary,
        Self::Questions,
        Self::Read,
        Self::Xor,
        Self::Flip,
        Self::Ladder,
    ];
    pub const FURTHER: [Self; 5] =
        [Self::InYourHead, Self::PartyTrick, Self::Why64, Self::Errors, Self::OtherPlans];

    /// Every lesson, in the order in which they are taken.
    pub fn in_order() -> impl Iterator<Item = Self> {
        Self::MAIN_PATH.into_iter().chain(Self::FURTHER)
    }

    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn title(self) -> Message {
        Message::new(format!("lesson-{}.title", self.id()))
    }

    pub fn summary(self) -> Message {
        Message::new(format!("lesson-{}.summary", self.id()))
    }

    /// An estimate, for the steps on the path.
    pub fn minutes(self) -> u32 {
        match self {
            Self::Puzzle | Self::TwoSquares | Self::OddEven | Self::Binary | Self::Xor => 2,
            Self::FourSquares | Self::Questions | Self::Read | Self::Flip | Self::Ladder => 3,
            Self::PartyTrick | Self::Errors => 4,
            Self::InYourHead | Self::Why64 | Self::OtherPlans => 6,
        }
    }

    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..steps::of(self).len()).map(move |index| Place { lesson: self, index })
    }

    /// The steps that Next leads through. The others open from the lesson's list, or by link.
    pub fn path(self) -> impl Iterator<Item = Place> {
        self.places().filter(|place| place.step().is_on_path)
    }

    pub fn start(self) -> Place {
        self.path().next().expect("every lesson has its stars on the path")
    }

    /// By name, or by number.
    pub fn find(wanted: &str) -> Option<Self> {
        Self::in_order().find(|lesson| lesson.id() == wanted || wanted.parse() == Ok(lesson.number()))
    }

    pub fn next(self) -> Option<Self> {
        Self::in_order().skip_while(|&lesson| lesson != self).nth(1)
    }
}

/// One step of one lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub lesson: Lesson,
    index: usize,
}

impl Place {
    /// By names, or by numbers.
    pub fn find(lesson: &str, step: &str) -> Option<Self> {
        let fits = |place: &Self| place.step().name == step || step.parse() == Ok(place.step().number);
        Lesson::find(lesson)?.places().find(fits)
    }

    pub fn step(self) -> &'static Step {
        &steps::of(self.lesson)[self.index]
    }

    /// One line of this step's words.
    pub fn line(self, line: &str) -> Message {
        Message::new(format!("lesson-{}-{}.{line}", self.lesson.id(), self.step().name))
    }

    pub fn title(self) -> Message {
        self.line("title")
    }

    /// How many steps of its lesson's path there are up to here.
    pub fn steps_so_far(self) -> usize {
        self.lesson.path().filter(|place| place.index <= self.index).count()
    }

    /// The next step on the path, in this lesson or the one after it.
    pub fn next(self) -> Option<Self> {
        let later = self.lesson.path().find(|place| place.index > self.index);
        later.or_else(|| self.lesson.next().map(Lesson::start))
    }
}

/// How far a learner has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The first lesson that is not finished.
    pub next: Option<Lesson>,
    pub finished: usize,
    /// What is left of the main path.
    pub minutes: u32,
}

impl Standing {
    pub fn of(progress: &Progress) -> Self {
        let is_open = |lesson: &Lesson| !progress.has_finished(lesson.id());
        Self {
            next: Lesson::in_order().find(is_open),
            finished: Lesson::in_order().filter(|lesson| !is_open(lesson)).count(),
            minutes: Lesson::MAIN_PATH.into_iter().filter(is_open).map(Lesson::minutes).sum(),
        }
    }
}
