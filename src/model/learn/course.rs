//! The lessons in order, their links, and their prose.

use super::scene::Scene;
use super::steps::{beyond, bits, flipping, mental, small};
use crate::model::progress::Progress;

pub const MAIN_PATH: usize = 9;
pub const TEACHERS: &str = include_str!("../../../lessons/teachers.txt");
pub const CREDITS: &str = include_str!("../../../lessons/credits.txt");

pub type Step = (&'static str, fn(&mut Scene));

pub struct Lesson {
    pub id: &'static str,
    pub text: &'static str,
    pub steps: &'static [Step],
}

macro_rules! lesson {
    ($number:literal, $id:literal, $steps:expr) => {
        Lesson {
            id: $id,
            text: include_str!(concat!("../../../lessons/", $number, "-", $id, ".txt")),
            steps: $steps,
        }
    };
}

pub static LESSONS: [Lesson; 14] = [
    lesson!("01", "puzzle", small::PUZZLE),
    lesson!("02", "two-squares", small::TWO_SQUARES),
    lesson!("03", "odd-even", small::ODD_EVEN),
    lesson!("04", "four-squares", small::FOUR_SQUARES),
    lesson!("05", "binary", bits::BINARY),
    lesson!("06", "questions", bits::QUESTIONS),
    lesson!("07", "read", flipping::READ),
    lesson!("08", "xor", bits::XOR),
    lesson!("09", "flip", flipping::FLIP),
    lesson!("10", "in-your-head", mental::IN_YOUR_HEAD),
    lesson!("11", "party-trick", flipping::PARTY_TRICK),
    lesson!("12", "why-64", beyond::WHY_64),
    lesson!("13", "errors", flipping::ERRORS),
    lesson!("14", "other-plans", beyond::OTHER_PLANS),
];

impl Lesson {
    /// An entry of one step, or of the lesson itself if `step` is empty.
    pub fn prose(&self, step: &str, entry: &str) -> Option<&'static str> {
        let mut section = "";
        self.text.lines().find_map(|line| {
            section = line.strip_prefix("==").map_or(section, str::trim);
            line.strip_prefix(entry)?.strip_prefix(':').filter(|_| section == step).map(str::trim)
        })
    }

    pub fn title(&self) -> &'static str {
        self.prose("", "title").unwrap_or(self.id)
    }
}

/// A step of a lesson, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub lesson: usize,
    pub step: usize,
}

/// Links name lessons and steps by id, or by number from 1.
fn position(ids: &mut dyn Iterator<Item = &str>, wanted: &str) -> Option<usize> {
    ids.enumerate().position(|(index, id)| id == wanted || wanted.parse() == Ok(index as u32 + 1))
}

impl Place {
    pub fn find(lesson: &str, step: &str) -> Option<Self> {
        let lesson = position(&mut LESSONS.iter().map(|lesson| lesson.id), lesson)?;
        Some(Self { lesson, step: position(&mut LESSONS[lesson].steps.iter().map(|step| step.0), step)? })
    }

    pub fn fragment(self) -> String {
        let lesson = &LESSONS[self.lesson];
        format!("#/learn/{}/{}", lesson.id, lesson.steps[self.step].0)
    }

    pub fn is_last_step(self) -> bool {
        self.step + 1 == LESSONS[self.lesson].steps.len()
    }

    pub fn next(self) -> Option<Self> {
        let next = if self.is_last_step() {
            Self { lesson: self.lesson + 1, step: 0 }
        } else {
            Self { step: self.step + 1, ..self }
        };
        (next.lesson < LESSONS.len()).then_some(next)
    }
}

/// The first lesson that is not finished.
pub fn next_lesson(progress: &Progress) -> Option<usize> {
    LESSONS.iter().position(|lesson| !progress.has_finished(lesson.id))
}
