//! Who speaks, and what is said back after an answer or a hint.

use strum::{EnumMessage, IntoStaticStr};

use crate::model::basics::message::Message;
use crate::model::links::role::Role;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Speaker {
    #[strum(message = "play-warden")]
    Warden,
    #[strum(message = "role-flipper")]
    Flipper,
    #[strum(message = "role-guesser")]
    Guesser,
}

impl From<Role> for Speaker {
    fn from(role: Role) -> Self {
        if role.flips() { Self::Flipper } else { Self::Guesser }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub tone: Tone,
    pub sentences: Vec<Message>,
}

impl Feedback {
    pub fn new<M: Into<Message>>(tone: Tone, sentences: impl IntoIterator<Item = M>) -> Self {
        Self { tone, sentences: sentences.into_iter().map(M::into).collect() }
    }
}
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    Hint,
    Right,
    Wrong,
}

/// The values of `data-outcome`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
}

impl Outcome {
    pub fn of(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::Lost }
    }
}
