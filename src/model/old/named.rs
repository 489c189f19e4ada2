/// One of a fixed list of options. Its id is in links and stored data, so it never changes.
pub trait Named: Copy + PartialEq + 'static {
    /// Every option, with its id and its label.
    const ALL: &'static [(Self, &'static str, &'static str)];

    fn index(self) -> usize {
        Self::ALL.iter().position(|option| option.0 == self).unwrap_or(0)
    }

    fn id(self) -> &'static str {
        Self::ALL[self.index()].1
    }

    fn label(self) -> &'static str {
        Self::ALL[self.index()].2
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|option| option.0)
    }

    fn from_id(id: &str) -> Result<Self, String> {
        let ids: Vec<&str> = Self::ALL.iter().map(|option| option.1).collect();
        super::query::one_of(&ids, id).map(|index| Self::ALL[index].0)
    }
}

use crate::model::settings::{Help, Look, Reading};

impl Named for Help {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Show, "show", "Show me"),
        (Self::Guide, "guide", "Guide me"),
        (Self::None, "none", "On my own"),
    ];
}

impl Named for Reading {
    const ALL: &[(Self, &str, &str)] =
        &[(Self::Masks, "masks", "Masks"), (Self::Lines, "lines", "Rows and columns")];
}

impl Named for Look {
    const ALL: &[(Self, &str, &str)] = &[(Self::Coins, "coins", "Coins"), (Self::Pieces, "pieces", "Pieces")];
}

impl Look {
    /// What is counted, in the singular.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Coins | Self::Table => "head",
            Self::Pieces => "piece",
        }
    }

    pub fn count(self, heads: usize) -> String {
        super::words::plural(heads, self.noun())
    }
}
