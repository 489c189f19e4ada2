use crate::model::old::named::Named;

/// The assistant is a flipper whose key is always square 0, and the magician is a guesser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Flipper,
    Guesser,
    Assistant,
    Magician,
}

impl Named for Role {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Flipper, "flipper", "Flipper"),
        (Self::Guesser, "guesser", "Guesser"),
        (Self::Assistant, "assistant", "Assistant"),
        (Self::Magician, "magician", "Magician"),
    ];
}

impl Role {
    /// Whether a click changes the board.
    pub fn flips(self) -> bool {
        matches!(self, Self::Flipper | Self::Assistant)
    }

    pub fn is_trick(self) -> bool {
        matches!(self, Self::Assistant | Self::Magician)
    }
}
