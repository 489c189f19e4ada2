//! The player's choices of how a board is read and shown.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::model::basics::message::Arg;

/// The way that a player works out the value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    #[default]
    #[strum(message = "reading-masks")]
    Masks,
    #[strum(message = "reading-lines")]
    Lines,
}

impl From<Reading> for Arg {
    fn from(reading: Reading) -> Self {
        Self::Selector(reading.into())
    }
}

/// What stands on the squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray, Serialize, Deserialize)]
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

impl From<Look> for Arg {
    fn from(look: Look) -> Self {
        Self::Selector(look.into())
    }
}
