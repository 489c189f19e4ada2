//! One square: its markup, and the attributes that say what is on it.

use super::{BoardView, Labels};
use crate::core::{Face, Square};
use crate::model::old::words;
use crate::model::settings::Look;
use crate::ui::stencil::{Slot, escaped};

/// Each mark's name in `data-marks`, and what a screen reader says for it.
const MARKS: [(&str, &str); 5] = [
    ("key", "key"),
    ("flip", "the flip"),
    ("pointed", "dot"),
    ("chosen", "chosen"),
    ("masked", "under the mask"),
];

fn name(square: Square, labels: Labels) -> String {
    words::square(square, labels == Labels::Chess)
}

fn label(square: Square, labels: Labels) -> String {
    if labels == Labels::None { String::new() } else { name(square, labels) }
}

pub fn markup(square: Square, labels: Labels, is_in_grid: bool) -> String {
    let role = match (is_in_grid, square.number()) {
        (false, _) => "",
        (true, 0) => " role=gridcell tabindex=0",
        (true, _) => " role=gridcell tabindex=-1",
    };
    format!("<div data-square={square}{role}>{}</div>", label(square, labels))
}

pub fn fill(view: &BoardView, square: Square, is_in_grid: bool, slot: &mut Slot) {
    let has = view.marks().map(|squares| squares.contains(square));
    let is_head = view.board.face(square) == Face::Heads;
    let face = if is_head { "heads" } else { "tails" };
    let mut names = String::new();
    let mut spoken = format!("Square {}", name(square, view.labels));
    let mut say = |part| spoken.extend([", ", part]);
    match view.look {
        Some(Look::Coins | Look::Table) => say(face),
        Some(Look::Pieces) => say(if is_head { "piece" } else { "empty" }),
        None => {}
    }
    for (index, (name, words)) in MARKS.into_iter().enumerate() {
        if has[index] {
            names.extend([" ", name]);
            say(words);
        }
    }
    view.note(square).map(say);
    // Styles go by class, so that a change of the other marks costs the square no new style.
    let class = [None, Some("chosen"), Some("masked"), Some("chosen masked")];
    slot.attribute("class", class[usize::from(has[3]) + 2 * usize::from(has[4])]);
    slot.attribute("data-face", view.look.map(|_| face));
    slot.attribute("data-marks", Some(names.trim_ascii_start()));
    slot.attribute("aria-label", is_in_grid.then_some(&spoken));
}

pub fn fill_note(view: &BoardView, square: Square, slot: &mut Slot) {
    let note = view.note(square).map(|note| format!("<span class=note>{}</span>", escaped(note)));
    slot.markup(&(label(square, view.labels) + &note.unwrap_or_default()));
}
