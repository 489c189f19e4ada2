//! The slides of the 40-minute lesson, each of which is a step of the course.

use std::ops::Range;

use strum::{EnumMessage, VariantArray};

use super::course::StepId;
use super::route::Route;
use super::teach::TeachRoute;
use crate::model::basics::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, VariantArray)]
pub enum LessonPart {
    #[strum(message = "teach-part-hook")]
    Hook,
    #[strum(message = "teach-part-small")]
    Small,
    #[strum(message = "teach-part-binary")]
    Binary,
    #[strum(message = "teach-part-guesser")]
    Guesser,
    #[strum(message = "teach-part-flip")]
    Flip,
    #[strum(message = "teach-part-alone")]
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    pub part: LessonPart,
    minutes: u8,
    lesson: &'static str,
    step: &'static str,
}

const fn slide(part: LessonPart, minutes: u8, lesson: &'static str, step: &'static str) -> Slide {
    Slide { part, minutes, lesson, step }
}

/// The notes of each are `teach-notes-<lesson>-<step>` in `teach.ftl`.
const SLIDES: [Slide; 18] = [
    slide(LessonPart::Hook, 2, "puzzle", "chances"),
    slide(LessonPart::Hook, 3, "puzzle", "warden"),
    slide(LessonPart::Small, 2, "two-squares", "send"),
    slide(LessonPart::Small, 2, "odd-even", "inside"),
    slide(LessonPart::Small, 1, "four-squares", "name"),
    slide(LessonPart::Small, 1, "four-squares", "both"),
    slide(LessonPart::Small, 1, "four-squares", "neither"),
    slide(LessonPart::Binary, 3, "binary", "cards"),
    slide(LessonPart::Binary, 2, "binary", "byte"),
    slide(LessonPart::Binary, 2, "xor", "table"),
    slide(LessonPart::Guesser, 3, "read", "lamps"),
    slide(LessonPart::Guesser, 2, "binary", "value"),
    slide(LessonPart::Flip, 3, "flip", "switches"),
    slide(LessonPart::Flip, 2, "flip", "aim"),
    slide(LessonPart::Flip, 2, "xor", "sum"),
    slide(LessonPart::Flip, 2, "flip", "full"),
    slide(LessonPart::Alone, 2, "ladder", "recap"),
    slide(LessonPart::Alone, 5, "ladder", "flipper"),
];

/// The number of a slide that exists, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SlideNumber(usize);

impl SlideNumber {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(SLIDES.len());

    pub fn new(number: usize) -> Option<Self> {
        (1..=SLIDES.len()).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=SLIDES.len()).map(Self)
    }

    pub fn get(self) -> usize {
        self.0
    }

    pub fn slide(self) -> Slide {
        SLIDES[self.0 - 1]
    }

    /// From the start of the lesson.
    pub fn minutes(self) -> Range<u8> {
        let start = SLIDES[..self.0 - 1].iter().map(|slide| slide.minutes).sum();
        start..start + self.slide().minutes
    }

    pub fn route(self, seed: Option<u32>) -> Route {
        Route::Teach(TeachRoute::Present { slide: self, seed })
    }
}

impl Slide {
    pub fn step(self) -> StepId {
        StepId::named(self.lesson, self.step)
    }

    pub fn title(self) -> Message {
        self.step().title()
    }
}
