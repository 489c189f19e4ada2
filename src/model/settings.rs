use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::message::Arg;
use super::progress::Change;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub help: Help,
    pub reading: Reading,
    /// Whether the party trick is shown with pieces in place of coins.
    pub pieces: bool,
    /// Whether whole boards are shown as on a real table.
    pub table: bool,
}

impl Settings {
    /// Only the trick is played with pieces.
    pub fn look(self, is_trick: bool) -> Look {
        match (self.pieces && is_trick, self.table) {
            (true, _) => Look::Pieces,
            (false, true) => Look::Table,
            (false, false) => Look::Coins,
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    #[default]
    #[strum(message = "help-show")]
    Show,
    #[strum(message = "help-guide")]
    Guide,
    #[strum(message = "help-none")]
    None,
}

/// The way that a player works out the value.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    #[default]
    #[strum(message = "reading-masks")]
    Masks,
    #[strum(message = "reading-lines")]
    Lines,
}

/// What stands on the squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Look {
    #[default]
    #[strum(message = "look-coins")]
    Coins,
    /// A piece counts as a head, and an empty square as a tail.
    #[strum(message = "look-pieces")]
    Pieces,
    /// Coins of one metal that differ only in their design, as on a real table.
    #[strum(message = "look-table")]
    Table,
}

impl Look {
    /// What to remember when it is chosen.
    pub fn changes(self, is_trick: bool) -> Vec<Change> {
        let pieces = is_trick.then_some(Change::Pieces(self == Self::Pieces));
        pieces.into_iter().chain([Change::Table(self == Self::Table)]).collect()
    }
}

impl From<Look> for Arg {
    fn from(look: Look) -> Self {
        Self::Selector(look.into())
    }
}
