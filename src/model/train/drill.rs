use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::core::Size;
use crate::model::message::{Message, messages};
use crate::model::named::{Labelled, Named};
use crate::model::progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    #[strum(message = "train-to-binary")]
    ToBinary,
    #[strum(message = "train-to-decimal")]
    ToDecimal,
    #[strum(message = "train-find-square")]
    FindSquare,
    #[strum(message = "train-odd-even")]
    OddEven,
    #[strum(message = "train-triples")]
    Triples,
    #[strum(message = "train-running-xor")]
    RunningXor,
    #[strum(message = "train-xor")]
    Xor,
    #[strum(message = "train-read-board")]
    ReadBoard,
    #[strum(message = "train-find-flip")]
    FindFlip,
}

impl Skill {
    pub fn summary(self) -> Message {
        match self {
            Self::ToBinary => Message::new("train-to-binary.summary"),
            Self::ToDecimal => Message::new("train-to-decimal.summary"),
            Self::FindSquare => Message::new("train-find-square.summary"),
            Self::OddEven => Message::new("train-odd-even.summary"),
            Self::Triples => Message::new("train-triples.summary"),
            Self::RunningXor => Message::new("train-running-xor.summary"),
            Self::Xor => Message::new("train-xor.summary"),
            Self::ReadBoard => Message::new("train-read-board.summary"),
            Self::FindFlip => Message::new("train-find-flip.summary"),
        }
    }

    pub fn is_whole_board(self) -> bool {
        matches!(self, Self::ReadBoard | Self::FindFlip)
    }
}

pub const RUN_MS: u32 = 30_000;
pub const RUN_BOARDS: u32 = 5;
pub const SIZES: [Size; 2] = [Size::FOUR, Size::EIGHT];
/// The score at which a small drill stops being the one suggested.
const FLUENT_SCORE: u32 = 8;

messages! {
    enum Title {
        Sized { drill: Message, size: Size } = "train-sized",
    }
}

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

    /// Every drill, the easiest first.
    pub fn all() -> Vec<Self> {
        let in_each_size = |&skill| SIZES.map(|size| Self::new(skill, Some(size)));
        let mut drills: Vec<Self> = Skill::VARIANTS.iter().flat_map(in_each_size).collect();
        drills.dedup();
        drills
    }

    /// The name of its record in stored progress.
    pub fn id(self) -> String {
        let id = self.skill.id();
        if self.skill.is_whole_board() { format!("{id}-{}", self.size.width()) } else { id.into() }
    }

    pub fn title(self) -> Message {
        let drill = self.skill.label();
        if self.skill.is_whole_board() { Title::Sized { drill, size: self.size }.into() } else { drill }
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

    /// The first drill, other than `besides`, that is not yet fluent.
    pub fn suggested(progress: &Progress, besides: Option<Self>) -> Option<Self> {
        Self::all().into_iter().find(|&drill| {
            let goal = if drill.skill.is_whole_board() { RUN_BOARDS } else { FLUENT_SCORE };
            Some(drill) != besides && progress.record(&drill.id()).best.is_none_or(|best| best.score() < goal)
        })
    }
}
