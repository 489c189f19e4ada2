//! The written working. One bit is one column and one colour, from its mask down to the flip.

mod counts;
mod readout;

use yew::prelude::*;

pub use self::counts::Counts;
pub use self::readout::{Bits, Readout};
use super::layout::{group, tag};
use super::text::{bit_class, plain};
use crate::core::{Bit, Code, Size};

pub const EVERY_BIT: Code = Code::new(u8::MAX);

/// Lines of working, one under another. Eight bits need narrower margins on a phone.
pub fn written_out(size: Size, lines: Vec<Html>) -> Html {
    group(if size == Size::SIXTEEN { "working wide" } else { "working" }, lines)
}

/// A label, and a cell for each bit.
pub fn line(class: &'static str, label: &'static str, size: Size, cell: &dyn Fn(Bit) -> Html) -> Html {
    let columns = group("columns", size.bits().map(cell).collect());
    group(class, vec![tag("span", "label", plain(label)), columns])
}

/// The cells of [`line`], for a stencil.
fn cells_markup(size: Size, content: &str) -> String {
    size.bits()
        .flat_map(|bit| ["<span translate=no class=", bit_class(bit), ">", content, "</span>"])
        .collect()
}

pub fn cell(bit: Bit, is_picked: bool, content: Html) -> Html {
    html! { <span class={bit_class(bit)} data-picked={is_picked.then_some("")} translate="no">{content}</span> }
}

pub fn weights(size: Size) -> Html {
    line("line weights", "", size, &|bit| cell(bit, false, bit.to_string().into()))
}
