//! The checkerboard lab.

pub mod game;
pub mod reasoning;
pub mod trial;

use super::old::named::Named;
use crate::core::checkerboard::Rule;

impl Named for Rule {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Halves, "halves", "Halves"),
        (Self::Mismatch, "mismatch", "First mismatch"),
        (Self::Dominoes, "dominoes", "Dominoes"),
    ];
}
pub mod route;
