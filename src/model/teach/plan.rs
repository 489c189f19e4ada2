//! What a teacher is told about each slide, and which step goes over a topic or a slip.

use std::ops::Range;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::core::{Basis, Bit, Dice, Size, Slip, Square};
use crate::model::basics::message::Message;
use crate::model::basics::named::Named;
use crate::model::links::course::StepId;
use crate::model::links::slides::{LessonPart, Slide, SlideNumber};
use crate::model::links::topic::Topic;
use crate::model::view::layers::{Labels, Layers, Overlay};
use crate::model::view::pairing::Pairing;

/// The step that mends a slip.
pub fn step_for_slip(slip: Slip) -> StepId {
    match slip {
        Slip::Swapped | Slip::SquaresFromOne | Slip::LinesFromOne => StepId::named("questions", "sixty-four"),
        Slip::Backwards => StepId::named("binary", "read"),
        Slip::Carried => StepId::named("xor", "no-carry"),
        Slip::FlippedKey | Slip::FlippedPointed => StepId::named("flip", "small"),
    }
}

/// Where a topic is first taught.
pub fn step_for_topic(topic: Topic) -> StepId {
    match topic {
        Topic::Binary => StepId::named("binary", "cards"),
        Topic::Parity => StepId::named("odd-even", "count"),
        Topic::Xor => StepId::named("xor", "differ"),
        Topic::Read => StepId::named("read", "one-mask"),
        Topic::Flip => StepId::named("flip", "small"),
    }
}

/// What a slide's notes tell the teacher.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SlideNote {
    Do,
    Ask,
    #[strum(message = "teach-note-answer")]
    Answer,
    #[strum(message = "teach-note-confusion")]
    Confusion,
}

impl Slide {
    pub fn note(self, note: SlideNote) -> Message {
        let step = self.step();
        Message::new(format!("teach-notes-{}-{}.{}", step.lesson.id(), step.name(), <&str>::from(note)))
    }
}

impl LessonPart {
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
            Self::Guesser => Layers { masks: vec![mask], pairing: Some(Pairing::under(mask, &board)), ..plain },
            Self::Flip => Layers {
                key: Some(key),
                pointer: Some(basis.pointed(&board)),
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
        self.slides().map(SlideNumber::minutes).reduce(|first, last| first.start..last.end).unwrap_or_default()
    }
}
