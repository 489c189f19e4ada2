//! The drills, as links name them.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::query::SMALL_OR_FULL;
use crate::core::Size;
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::{Labelled, Named};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    #[strum(message = "train-odd-even")]
    OddEven,
    #[strum(message = "train-triples")]
    Triples,
    #[strum(message = "train-running-xor")]
    RunningXor,
    /// Whole boards, as flipper and guesser in turn. The next two are the same in one role.
    #[strum(message = "train-practice")]
    Practice,
    #[strum(message = "train-read-board")]
    ReadBoard,
    #[strum(message = "train-find-flip")]
    FindFlip,
    #[strum(message = "train-to-binary")]
    ToBinary,
    #[strum(message = "train-to-decimal")]
    ToDecimal,
    #[strum(message = "train-find-square")]
    FindSquare,
    #[strum(message = "train-xor")]
    Xor,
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
            Self::Practice | Self::ReadBoard | Self::FindFlip => Message::new("train-practice.summary"),
        }
    }

    pub fn is_whole_board(self) -> bool {
        matches!(self, Self::Practice | Self::ReadBoard | Self::FindFlip)
    }

    /// Whether Train's index has a tile for it.
    pub fn is_listed(self) -> bool {
        !matches!(self, Self::ReadBoard | Self::FindFlip)
    }

    /// How many boards a timed run has, if it is of whole boards.
    pub fn boards(self) -> Option<u32> {
        self.is_whole_board().then_some(if self == Self::Practice { 6 } else { 5 })
    }
}

messages! {
    enum DrillTitle {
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
        Self { skill, size: if skill.is_whole_board() { size.unwrap_or(Size::EIGHT) } else { Size::EIGHT } }
    }

    /// Every drill. Those of the method for a real table come first.
    pub fn all() -> Vec<Self> {
        let in_each_size = |&skill| SMALL_OR_FULL.map(|size| Self::new(skill, Some(size)));
        let mut drills: Vec<Self> = Skill::VARIANTS.iter().flat_map(in_each_size).collect();
        drills.dedup();
        drills
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|drill| drill.id() == id)
    }

    /// The name of its record in stored progress.
    pub fn id(self) -> String {
        let id = self.skill.id();
        if self.skill.is_whole_board() { format!("{id}-{}", self.size.width()) } else { id.into() }
    }

    pub fn title(self) -> Message {
        let drill = self.skill.label();
        if self.skill.is_whole_board() { DrillTitle::Sized { drill, size: self.size }.into() } else { drill }
    }
}
