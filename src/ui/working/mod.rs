//! The written working. One bit is one column and one colour, from its mask down to the flip.

use yew::prelude::*;

use super::icons::{DOT, FLIP, KEY, icon_markup};
use super::layout::{group, nothing, tag};
use super::piece::stencilled;
use super::stencil::{Slot, Stencil};
use super::text::{bit_class, plain};
use crate::core::{Bit, Board, Code, Masks, Size};
use crate::model::settings::Look;
use crate::model::words::parity;

pub const EVERY_BIT: Code = Code::new(u8::MAX);

/// Lines of working, one under another. Eight bits need narrower margins on a phone.
pub fn written_out(size: Size, lines: Vec<Html>) -> Html {
    group(if size == Size::SIXTEEN { "working wide" } else { "working" }, lines)
}

/// A label, a cell for each bit, and a total.
pub fn line(
    class: &'static str,
    label: &'static str,
    size: Size,
    cell: &dyn Fn(Bit) -> Html,
    total: Html,
) -> Html {
    let columns = group("columns", size.bits().map(cell).collect());
    group(class, vec![tag("span", "label", plain(label)), columns, total])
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
    line("line weights", "", size, &|bit| cell(bit, false, bit.to_string().into()), nothing())
}

/// The heads under each mask that is known, and whether they are odd or even.
#[derive(Clone, PartialEq)]
pub struct Counts {
    size: Size,
    heads: [Option<usize>; 8],
    look: Look,
    picked: Code,
}

impl Counts {
    pub fn new(masks: &Masks, board: &Board, look: Look, known: Code, picked: Code) -> Self {
        let heads = std::array::from_fn(|index| {
            Some(Bit::new(index as u8)).filter(|&bit| known.has(bit)).map(|bit| masks.count(board, bit))
        });
        Self { size: masks.size(), heads, look, picked }
    }
}

impl Stencil for Counts {
    type Shape = (Size, Look);
    const SLOTS: &str = ".columns *";

    fn shape(&self) -> Self::Shape {
        (self.size, self.look)
    }

    fn markup((size, look): Self::Shape) -> String {
        let label = if look == Look::Coins { "Heads" } else { "Pieces" };
        let cells = cells_markup(size, "<b></b><small></small>");
        format!(
            "<div class='line counts'><span class=label>{label}</span><div class=columns>{cells}</div></div>"
        )
    }

    fn fill(&self, _: Option<&Self>, slots: &mut [Slot]) {
        for (bit, [cell, count, word]) in self.size.bits().zip(slots[1..].as_chunks_mut().0) {
            let heads = self.heads[usize::from(bit.index())];
            cell.attribute("data-picked", self.picked.has(bit).then_some(""));
            count.text(&heads.map_or("?".into(), |heads| heads.to_string()));
            word.text(heads.map_or("", parity));
        }
    }
}

/// A line of the column XOR.
#[derive(Clone, Copy, PartialEq)]
pub struct Readout {
    /// `value`, `key` and `flip` are the lines of the public contract.
    pub name: &'static str,
    pub label: &'static str,
    pub code: Code,
    pub known: Code,
    pub is_total_known: bool,
    pub picked: Code,
}

impl Readout {
    pub fn new(name: &'static str, label: &'static str, code: Code) -> Self {
        Self { name, label, code, known: EVERY_BIT, is_total_known: true, picked: Code::default() }
    }

    pub fn show(self, size: Size) -> Html {
        stencilled(Bits(self, size))
    }

    /// The markup of a line with these cells. Its slots are [`Self::SLOTS`].
    pub(super) fn markup(name: &str, label: &str, cells: &str) -> String {
        let sign = match name {
            "value" => icon_markup("sign", DOT),
            "key" => icon_markup("sign", KEY),
            "flip" => icon_markup("sign", FLIP),
            _ => String::new(),
        };
        format!(
            "<div class='line bits' data-line='{name}'><span class=label>{sign}{label}</span>\
             <div class=columns>{cells}</div><span class=total translate=no></span></div>"
        )
    }

    pub(super) const SLOTS: &str = "[translate]";

    /// Writes the total, and gives back the slots of the cells.
    pub(super) fn fill<'a>(&self, slots: &'a mut [Slot]) -> &'a mut [Slot] {
        let [line, cells @ .., shown] = slots else { return &mut [] };
        let total = self.is_total_known.then(|| self.code.to_string());
        line.attribute("data-readout", total.is_some().then_some(self.name));
        line.attribute("data-number", total.as_deref());
        shown.text(&["= ", total.as_deref().unwrap_or("?")].concat());
        cells
    }
}

/// A line with a cell for each bit.
#[derive(Clone, PartialEq)]
pub struct Bits(pub Readout, pub Size);

impl Stencil for Bits {
    type Shape = (&'static str, &'static str, Size);
    const SLOTS: &str = Readout::SLOTS;

    fn shape(&self) -> Self::Shape {
        (self.0.name, self.0.label, self.1)
    }

    fn markup((name, label, size): Self::Shape) -> String {
        Readout::markup(name, label, &cells_markup(size, ""))
    }

    fn fill(&self, _: Option<&Self>, slots: &mut [Slot]) {
        let Self(line, size) = self;
        for (bit, cell) in size.bits().zip(line.fill(slots)) {
            cell.attribute("data-picked", line.picked.has(bit).then_some(""));
            cell.text(if line.known.has(bit) { ["0", "1"][usize::from(line.code.has(bit))] } else { "?" });
        }
    }
}
