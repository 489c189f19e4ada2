use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::model::message::Arg;
use crate::model::voice::Speaker;

/// The assistant is a flipper whose goal is always square 0, and the magician is a guesser.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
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

    pub fn speaker(self) -> Speaker {
        if self.flips() { Speaker::Flipper } else { Speaker::Guesser }
    }
}

impl From<Role> for Arg {
    fn from(role: Role) -> Self {
        Self::Selector(role.into())
    }
}
