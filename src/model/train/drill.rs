use crate::core::reading::TRIPLES;
use crate::core::{Bit, Size};
use crate::model::old::named::Named;
use crate::model::old::words::plural;
use crate::model::progress::{Progress, Run};
use crate::model::query::link;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    ToBinary,
    ToDecimal,
    FindSquare,
    OddEven,
    Triples,
    RunningXor,
    Xor,
    ReadBoard,
    FindFlip,
}

impl Named for Skill {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::ToBinary, "to-binary", "Decimal to binary"),
        (Self::ToDecimal, "to-decimal", "Binary to decimal"),
        (Self::FindSquare, "find-square", "Find a numbered square"),
        (Self::OddEven, "odd-even", "Odd or even at a glance"),
        (Self::Triples, "triples", "The seven triples"),
        (Self::RunningXor, "running-xor", "A running XOR"),
        (Self::Xor, "xor", "Six-bit XOR"),
        (Self::ReadBoard, "read-board", "Read a whole board"),
        (Self::FindFlip, "find-flip", "Find the flip"),
    ];
}

impl Skill {
    pub fn summary(self) -> &'static str {
        match self {
            Self::ToBinary => "Turn the key’s number into bits.",
            Self::ToDecimal => "Turn bits into a square’s number.",
            Self::FindSquare => "A real board has no numbers on it.",
            Self::OddEven => "Pair off the heads in a line.",
            Self::Triples => "XOR on 1 to 7, by heart.",
            Self::RunningXor => "Hold one small total as you go.",
            Self::Xor => "Find where two numbers differ.",
            Self::ReadBoard => "The guesser’s whole job.",
            Self::FindFlip => "The flipper’s whole job.",
        }
    }

    pub fn is_whole_board(self) -> bool {
        matches!(self, Self::ReadBoard | Self::FindFlip)
    }
}

pub const RUN_MS: u32 = 30_000;
pub const RUN_BOARDS: u32 = 5;
/// The score at which a small drill stops being the one suggested.
const FLUENT_SCORE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drill {
    pub skill: Skill,
    pub size: Size,
}

impl Drill {
    /// Only whole-board drills have a choice of size.
    pub fn new(skill: Skill, size: Option<Size>) -> Self {
        Self { skill, size: size.filter(|_| skill.is_whole_board()).unwrap_or(Size::EIGHT) }
    }

    pub fn fragment(self) -> String {
        let side = self.size.width();
        link(&format!("train/{}", self.skill.id()), &[("size", self.skill.is_whole_board().then_some(&side))])
    }

    /// The name of its record in stored progress.
    pub fn id(self) -> String {
        let id = self.skill.id();
        if self.skill.is_whole_board() { format!("{id}-{}", self.size.width()) } else { id.into() }
    }

    pub fn title(self) -> String {
        let label = self.skill.label();
        if self.skill.is_whole_board() { format!("{label}, {}", self.size) } else { label.into() }
    }

    pub fn fact_count(self) -> usize {
        match self.skill {
            Skill::ToBinary | Skill::ToDecimal | Skill::FindSquare => 64,
            Skill::OddEven => 9,
            Skill::Triples | Skill::RunningXor | Skill::Xor => TRIPLES.len(),
            Skill::ReadBoard | Skill::FindFlip => self.size.bit_count().into(),
        }
    }

    fn fact_name(self, fact: usize) -> String {
        match self.skill {
            Skill::ToBinary | Skill::ToDecimal | Skill::FindSquare => fact.to_string(),
            Skill::OddEven => plural(fact, "head"),
            Skill::Triples | Skill::RunningXor | Skill::Xor => {
                let [a, b, c] = TRIPLES[fact];
                format!("triple {a}{b}{c}")
            }
            Skill::ReadBoard | Skill::FindFlip => format!("mask {}", Bit::new(fact as u8)),
        }
    }

    /// Up to three facts that were missed or slow, the weakest first.
    pub fn weakest(self, weakness: &[u8]) -> Vec<String> {
        let at_level = |level| (0..self.fact_count()).filter(move |&fact| weakness.get(fact) == Some(&level));
        (1..=crate::model::progress::WEAKEST)
            .rev()
            .flat_map(at_level)
            .take(3)
            .map(|fact| self.fact_name(fact))
            .collect()
    }

    /// An answer that takes longer marks its fact as slow.
    pub fn slow_ms(self) -> u32 {
        match self.skill {
            Skill::OddEven | Skill::Triples => 3000,
            Skill::ToDecimal | Skill::FindSquare => 5000,
            Skill::ToBinary | Skill::RunningXor | Skill::Xor => 8000,
            Skill::ReadBoard | Skill::FindFlip => 1200 * self.size.area() as u32,
        }
    }

    /// The figure that a chart shows for a run: seconds for whole boards, and otherwise the score.
    pub fn measure(self, run: Run) -> u32 {
        if self.skill.is_whole_board() { run.millis.div_ceil(1000) } else { run.score() }
    }

    pub fn describe(self, run: Run) -> String {
        let (right, missed, measure) = (run.right, run.missed, self.measure(run));
        if self.skill.is_whole_board() {
            format!("{right} of {RUN_BOARDS} in {measure} s")
        } else {
            format!("score {measure} ({right} right, {missed} missed)")
        }
    }

    /// The first drill, other than `besides`, that is not yet fluent.
    pub fn suggested(progress: &Progress, besides: Option<Self>) -> Option<Self> {
        let mut drills =
            Skill::all().flat_map(|skill| [Size::FOUR, Size::EIGHT].map(|size| Self::new(skill, Some(size))));
        drills.find(|&drill| {
            let goal = if drill.skill.is_whole_board() { RUN_BOARDS } else { FLUENT_SCORE };
            Some(drill) != besides && progress.record(&drill.id()).best.is_none_or(|best| best.score() < goal)
        })
    }
}
