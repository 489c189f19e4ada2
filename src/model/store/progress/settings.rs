//! The settings that are stored with progress.

use serde::{Deserialize, Serialize};

use super::ProgressChange;
use crate::model::links::role::Help;
use crate::model::view::settings::{Look, Reading};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub help: Help,
    pub reading: Reading,
    /// Train has its own, as it teaches rows and columns.
    pub train_reading: Reading,
    /// Whether the party trick is shown with pieces in place of coins.
    pub pieces: bool,
    /// Whether whole boards are shown as on a real table.
    pub table: bool,
    /// Whether Guide me asks for numbers. It does once binary has been met.
    pub numbers: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            help: Help::Show,
            reading: Reading::Masks,
            train_reading: Reading::Lines,
            pieces: false,
            table: false,
            numbers: false,
        }
    }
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

impl Look {
    /// What to remember when it is chosen.
    pub fn changes(self, is_trick: bool) -> Vec<ProgressChange> {
        let pieces = is_trick.then_some(ProgressChange::Pieces(self == Self::Pieces));
        pieces.into_iter().chain([ProgressChange::Table(self == Self::Table)]).collect()
    }
}
