//! The part that a player takes, and how much help they get.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::model::basics::message::Arg;

/// The assistant is a flipper whose goal is always square 0, and the magician is a guesser.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    #[strum(message = "role-flipper")]
    Flipper,
    #[strum(message = "role-guesser")]
    Guesser,
    #[strum(message = "role-assistant")]
    Assistant,
    #[strum(message = "role-magician")]
    Magician,
}

impl Role {
    /// Whether a press changes the board.
    pub fn flips(self) -> bool {
        matches!(self, Self::Flipper | Self::Assistant)
    }

    pub fn is_trick(self) -> bool {
        matches!(self, Self::Assistant | Self::Magician)
    }
}

impl From<Role> for Arg {
    fn from(role: Role) -> Self {
        Self::Selector(role.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    #[default]
    #[strum(message = "help-show")]
    Show,
    #[strum(message = "help-lamps")]
    Lamps,
    #[strum(message = "help-guide")]
    Guide,
    #[strum(message = "help-none")]
    None,
}
