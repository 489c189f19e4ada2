//! What a worksheet or a homework practises.

use std::fmt;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::query::Query;
use crate::model::basics::bad_input::BadInput;
use crate::model::basics::message::Message;
use crate::model::basics::named::Named;

/// From easy to hard. Result codes depend on this order.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    #[strum(message = "print-topic-binary")]
    Binary,
    #[strum(message = "print-topic-parity")]
    Parity,
    #[strum(message = "print-topic-xor")]
    Xor,
    #[strum(message = "print-topic-read")]
    Read,
    #[strum(message = "print-topic-flip")]
    Flip,
}

impl Topic {
    pub fn has_boards(self) -> bool {
        matches!(self, Self::Read | Self::Flip)
    }

    /// What a worksheet says above the topic's problems.
    pub fn instruction(self) -> Message {
        match self {
            Self::Binary => Message::new("print-topic-binary.instruction"),
            Self::Parity => Message::new("print-topic-parity.instruction"),
            Self::Xor => Message::new("print-topic-xor.instruction"),
            Self::Read => Message::new("print-topic-read.instruction"),
            Self::Flip => Message::new("print-topic-flip.instruction"),
        }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// At least one topic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Topics(u8);

impl Topics {
    pub const ALL: Self = Self(0b11111);

    pub fn from_bits(bits: u8) -> Option<Self> {
        (1..=Self::ALL.0).contains(&bits).then_some(Self(bits))
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn read(query: &mut Query<'_>) -> Self {
        let add = |bits: u8, id: &str| Ok::<_, BadInput>(bits | Topic::from_id(id)?.bit());
        query.get("topics", |text| text.split(',').try_fold(0, add)).map_or(Self::ALL, Self)
    }

    pub fn has(self, topic: Topic) -> bool {
        self.0 & topic.bit() != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Topic> {
        Topic::VARIANTS.iter().copied().filter(move |&topic| self.has(topic))
    }

    /// The last topic cannot be taken away.
    pub fn toggle(&mut self, topic: Topic) -> Result<(), Message> {
        *self = Self::from_bits(self.0 ^ topic.bit()).ok_or_else(|| Message::new("print-keep-a-topic"))?;
        Ok(())
    }
}

/// As a link has them.
impl fmt::Display for Topics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Topic::id).collect::<Vec<_>>().join(","))
    }
}
