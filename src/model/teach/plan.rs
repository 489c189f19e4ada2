//! The 40-minute lesson, as slides. This is the one place where Teach names lessons and their steps.

use std::ops::Range;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::route::TeachRoute;
use crate::core::{Basis, Bit, Dice, Size, Slip, Square};
use crate::model::layers::{Labels, Layers, Overlay};
use crate::model::learn::course::Place;
use crate::model::learn::route::LearnRoute;
use crate::model::message::Message;
use crate::model::pairing::Pairing;
use crate::model::print::topic::Topic;
use crate::model::route::Route;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, VariantArray)]
pub enum Part {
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
    pub part: Part,
    minutes: u8,
    lesson: &'static str,
    step: &'static str,
}

const fn slide(part: Part, minutes: u8, lesson: &'static str, step: &'static str) -> Slide {
    Slide { part, minutes, lesson, step }
}

/// The notes of each are `teach-notes-<lesson>-<step>` in `teach.ftl`.
const SLIDES: [Slide; 17] = [
    slide(Part::Hook, 2, "puzzle", "chances"),
    slide(Part::Hook, 3, "puzzle", "warden"),
    slide(Part::Small, 3, "two-squares", "plan"),
    slide(Part::Small, 2, "odd-even", "inside"),
    slide(Part::Small, 2, "four-squares", "name"),
    slide(Part::Small, 1, "four-squares", "both"),
    slide(Part::Small, 1, "four-squares", "neither"),
    slide(Part::Binary, 2, "binary", "cards"),
    slide(Part::Binary, 2, "questions", "paint"),
    slide(Part::Binary, 3, "questions", "sixty-four"),
    slide(Part::Guesser, 3, "read", "small"),
    slide(Part::Guesser, 3, "read", "guess"),
    slide(Part::Flip, 2, "xor", "differ"),
    slide(Part::Flip, 2, "xor", "no-carry"),
    slide(Part::Flip, 3, "flip", "full"),
    slide(Part::Flip, 1, "flip", "already"),
    slide(Part::Alone, 5, "ladder", "flipper"),
];

fn place(lesson: &str, step: &str) -> Place {
    Place::find(lesson, step).expect("a step that the tests open")
}

pub fn link_to(place: Place) -> Route {
    Route::Learn(LearnRoute::Step { place, seed: None })
}

/// The step that mends a slip.
pub fn step_for_slip(slip: Slip) -> Place {
    match slip {
        Slip::Swapped | Slip::SquaresFromOne | Slip::LinesFromOne => place("questions", "sixty-four"),
        Slip::Backwards => place("binary", "read"),
        Slip::Carried => place("xor", "no-carry"),
        Slip::FlippedKey | Slip::FlippedPointed => place("flip", "small"),
    }
}

/// Where a topic is first taught.
pub fn step_for_topic(topic: Topic) -> Place {
    match topic {
        Topic::Binary => place("binary", "cards"),
        Topic::Parity => place("odd-even", "count"),
        Topic::Xor => place("xor", "differ"),
        Topic::Read => place("read", "one-mask"),
        Topic::Flip => place("flip", "small"),
    }
}

/// What a slide's notes tell the teacher.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    Do,
    Ask,
    #[strum(message = "teach-note-answer")]
    Answer,
    #[strum(message = "teach-note-confusion")]
    Confusion,
}

impl Slide {
    pub fn place(self) -> Place {
        place(self.lesson, self.step)
    }

    pub fn title(self) -> Message {
        self.place().title()
    }

    pub fn note(self, note: Note) -> Message {
        Message::new(format!("teach-notes-{}-{}.{}", self.lesson, self.step, <&str>::from(note)))
    }
}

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

impl Part {
    /// A board that stands for it in the plan.
    pub fn picture(self) -> Layers {
        let size = match self {
            Self::Hook => Size::EIGHT,
            Self::Small | Self::Binary => Size::TWO,
            _ => Size::FOUR,
        };
        let (board, basis, key) = (Dice::new(self as u64).board(size), Basis::quadrant(size), Square::new(1));
        let (plain, mask) = (Layers::unnumbered(board), Overlay::mask(basis.masks(), Bit::new(1)));
        match self {
            Self::Hook => plain,
            Self::Small => Layers { masks: vec![mask], ..plain },
            Self::Binary => Layers { look: None, labels: Labels::Binary, ..plain },
            Self::Guesser => {
                Layers { masks: vec![mask], pairing: Some(Pairing::under(mask, &board)), ..plain }
            }
            Self::Flip => Layers {
                key: Some(key),
                dot: Some(basis.pointed(&board)),
                flips: basis.flip_for(&board, key).into(),
                ..plain
            },
            Self::Alone => Layers { key: Some(key), ..plain },
        }
    }

    pub fn slides(self) -> impl Iterator<Item = SlideNumber> {
        SlideNumber::all().filter(move |number| number.slide().part == self)
    }

    pub fn minutes(self) -> Range<u8> {
        self.slides()
            .map(SlideNumber::minutes)
            .reduce(|first, last| first.start..last.end)
            .unwrap_or_default()
    }
}
