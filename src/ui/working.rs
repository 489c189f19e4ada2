//! The written working. One bit is one column and one colour, from its mask down to the flip.

use yew::prelude::*;

use super::icons::{DOT, FLIP, KEY, icon};
use super::layout::{all, group, nothing, tag};
use super::piece::Piece;
use super::text::{bit_class, number, plain};
use crate::core::{Bit, Board, Code, Masks, Size};
use crate::model::settings::Look;
use crate::model::words::parity;

pub const EVERY_BIT: Code = Code::new(u8::MAX);

/// Lines of working, one under another. Eight bits need narrower margins on a phone.
pub fn written_out(size: Size, lines: Vec<Html>) -> Html {
    group(if size == Size::SIXTEEN { "working wide" } else { "working" }, lines)
}

fn columns(size: Size, cell: &dyn Fn(Bit) -> Html) -> Html {
    group("columns", size.bits().map(cell).collect())
}

/// A label, a cell for each bit, and a total.
pub fn line(
    class: &'static str,
    label: &'static str,
    size: Size,
    cell: &dyn Fn(Bit) -> Html,
    total: Html,
) -> Html {
    group(class, vec![Label("", label).show(), columns(size, cell), total])
}

/// The name of a line, which picks its sign, and the word for it.
#[derive(PartialEq)]
struct Label(&'static str, &'static str);

impl Piece for Label {
    fn draw(&self) -> Html {
        let sign = match self.0 {
            "value" => icon("sign", DOT),
            "key" => icon("sign", KEY),
            "flip" => icon("sign", FLIP),
            _ => nothing(),
        };
        tag("span", "label", all(vec![sign, plain(self.1)]))
    }
}

pub fn cell(bit: Bit, is_picked: bool, content: Html) -> Html {
    html! { <span class={bit_class(bit)} data-picked={is_picked.then_some("")} translate="no">{content}</span> }
}

pub fn weights(size: Size) -> Html {
    line("line weights", "", size, &|bit| cell(bit, false, bit.to_string().into()), nothing())
}

/// The heads under each mask that is `known`, and whether they are odd or even.
pub fn counts(masks: &Masks, board: &Board, look: Look, known: Code, picked: Code) -> Html {
    let heads = std::array::from_fn(|index| {
        Some(Bit::new(index as u8)).filter(|&bit| known.has(bit)).map(|bit| masks.count(board, bit))
    });
    Counts { size: masks.size(), heads, look, picked }.show()
}

#[derive(PartialEq)]
struct Counts {
    size: Size,
    heads: [Option<usize>; 8],
    look: Look,
    picked: Code,
}

impl Piece for Counts {
    fn draw(&self) -> Html {
        let count = |bit: Bit| {
            let known = self.heads[usize::from(bit.index())];
            let (heads, parity) = known.map_or(("?".into(), ""), |heads| (heads.to_string(), parity(heads)));
            cell(bit, self.picked.has(bit), html! { <><b>{heads}</b><small>{parity}</small></> })
        };
        line(
            "line counts",
            if self.look == Look::Coins { "Heads" } else { "Pieces" },
            self.size,
            &count,
            nothing(),
        )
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
        Bits(self, size).show()
    }

    /// The line with other cells in place of its bits.
    pub fn around(&self, cells: Html) -> Html {
        let total = self.is_total_known.then(|| self.code.to_string());
        let shown = number("total", &format_args!("= {}", total.as_deref().unwrap_or("?")));
        let readout = total.is_some().then_some(self.name);
        html! {
            <div class="line bits" data-line={self.name} data-readout={readout} data-number={total}>
                {Label(self.name, self.label).show()}{cells}{shown}
            </div>
        }
    }
}

#[derive(PartialEq)]
struct Bits(Readout, Size);

impl Piece for Bits {
    fn draw(&self) -> Html {
        let &Self(line, size) = self;
        let digit = |bit| if line.known.has(bit) { ["0", "1"][usize::from(line.code.has(bit))] } else { "?" };
        line.around(columns(size, &|bit| cell(bit, line.picked.has(bit), digit(bit).into())))
    }
}
