//! The colour of each mask.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::core::{Bit, Code, Size};
use crate::model::basics::message::Arg;
use crate::model::basics::named::Labelled;

/// In the order of the bits of 8×8 and 16×16.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Hue {
    #[strum(message = "hue-blue")]
    Blue,
    #[strum(message = "hue-purple")]
    Purple,
    #[strum(message = "hue-green")]
    Green,
    #[strum(message = "hue-pink")]
    Pink,
    #[strum(message = "hue-yellow")]
    Yellow,
    #[strum(message = "hue-orange")]
    Orange,
    #[strum(message = "hue-teal")]
    Teal,
    #[strum(message = "hue-red")]
    Red,
}

impl Hue {
    /// For one of `bit_count` bits. A stripe keeps its colour as the board grows: every other row is always pink.
    pub fn of(bit: Bit, bit_count: u8) -> Self {
        let hues = match bit_count {
            2 => &[Self::Blue, Self::Pink],
            4 => &[Self::Blue, Self::Purple, Self::Pink, Self::Yellow][..],
            _ => Self::VARIANTS,
        };
        hues[usize::from(bit.index())]
    }

    /// Of the 1s of a code.
    pub fn all(code: Code, size: Size) -> Vec<Self> {
        code.ones().map(|bit| Self::of(bit, size.bit_count())).collect()
    }
}

impl From<Hue> for Arg {
    fn from(hue: Hue) -> Self {
        Self::Message(hue.label())
    }
}
