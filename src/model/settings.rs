use miniserde::{Deserialize, Serialize};

use super::named::Named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub help: Help,
    pub reading: Reading,
    /// Whether the party trick is shown with pieces in place of coins.
    pub pieces: bool,
}

impl Settings {
    pub fn trick_look(self) -> Look {
        if self.pieces { Look::Pieces } else { Look::Coins }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Help {
    #[default]
    #[serde(rename = "show")]
    Show,
    #[serde(rename = "guide")]
    Guide,
    #[serde(rename = "none")]
    None,
}

impl Named for Help {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Show, "show", "Show me"),
        (Self::Guide, "guide", "Guide me"),
        (Self::None, "none", "On my own"),
    ];
}

/// The way that a player works out the value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    #[default]
    #[serde(rename = "masks")]
    Masks,
    #[serde(rename = "lines")]
    Lines,
}

impl Named for Reading {
    const ALL: &[(Self, &str, &str)] =
        &[(Self::Masks, "masks", "Masks"), (Self::Lines, "lines", "Rows and columns")];
}

/// What stands on the squares. A piece counts as a head, and an empty square as a tail.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Look {
    #[default]
    Coins,
    Pieces,
}

impl Named for Look {
    const ALL: &[(Self, &str, &str)] = &[(Self::Coins, "coins", "Coins"), (Self::Pieces, "pieces", "Pieces")];
}

impl Look {
    /// What is counted, in the singular.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Coins => "head",
            Self::Pieces => "piece",
        }
    }

    pub fn count(self, heads: usize) -> String {
        super::words::plural(heads, self.noun())
    }
}
