//! The cosines behind the spectrum basis, and a gallery of others.

use crate::core::gallery::Exhibit;
use crate::core::symmetry::is_symmetric;
use crate::core::waves::Wave;
use crate::core::{Axis, Bit, Dice, Masks, Size};
use crate::model::basics::message::{Message, messages};
use crate::model::explore::position::exhibit_name;
use crate::model::links::explore::sandbox;
use crate::model::links::route::Route;

messages! {
    pub enum GalleryCaption {
        Wave { halves: u8, across: Bit, down: Bit } = "lab-wave",
    }
}

pub fn caption(wave: Wave) -> GalleryCaption {
    GalleryCaption::Wave { halves: wave.halves(), across: wave.bit(Axis::Column), down: wave.bit(Axis::Row) }
}

#[derive(Clone, PartialEq)]
pub struct GalleryBasis {
    pub name: Message,
    pub note: Message,
    pub masks: Masks,
    pub is_symmetric: bool,
    pub link: Route,
}

fn exhibit_note(exhibit: Exhibit) -> Message {
    match exhibit {
        Exhibit::Quadrant => Message::new("lab-quadrant.note"),
        Exhibit::Spectrum => Message::new("lab-spectrum.note"),
        Exhibit::Tartan => Message::new("lab-tartan.note"),
        Exhibit::Zigzag => Message::new("lab-zigzag.note"),
        Exhibit::Spiral => Message::new("lab-spiral.note"),
        Exhibit::Shifted => Message::new("lab-shifted.note"),
        Exhibit::Swapped => Message::new("lab-swapped.note"),
        Exhibit::Shuffled => Message::new("lab-shuffled.note"),
    }
}

/// Each opens on the same coins and key, so that they can be compared.
pub fn gallery() -> Vec<GalleryBasis> {
    let mut dice = Dice::new(1);
    let (board, key) = (dice.board_with(Size::EIGHT, 7), dice.square(Size::EIGHT));
    let show = |exhibit: Exhibit| {
        let (basis, name) = (exhibit.basis(), exhibit_name(exhibit));
        let note = exhibit_note(exhibit);
        let link = sandbox(board, Some(key), Some(basis.masks()));
        GalleryBasis { name, note, masks: basis.masks().clone(), is_symmetric: is_symmetric(&basis), link }
    };
    Exhibit::ALL.map(show).into()
}
