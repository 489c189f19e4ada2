//! Who speaks, and how.

use strum::{EnumMessage, IntoStaticStr};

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

/// What kind of reply something is.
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
