//! The written working. One bit is one column and one colour, from its mask down to the flip.

use yew::prelude::*;

use super::icons::{DOT, FLIP, KEY, icon};
use super::layout::{all, group, nothing, tag};
use super::text::{bit_class, number, plain};
use crate::core::{Bit, Board, Code, Masks, Size};
use crate::model::settings::Look;
use crate::model::words::parity;

pub const EVERY_BIT: Code = Code::new(u8::MAX);

fn columns(size: Size, cell: &dyn Fn(Bit) -> Html) -> Html {
    group("columns", size.bits().map(cell).collect())
}

/// A label, a cell for each bit, and a total.
pub fn line(class: &'static str, label: &str, size: Size, cell: &dyn Fn(Bit) -> Html, total: Html) -> Html {
    html! { <div class={classes!("line", class)}>{tag("span", "label", plain(label))}{columns(size, cell)}{total}</div> }
}

pub fn cell(bit: Bit, is_picked: bool, content: Html) -> Html {
    html! { <span class={classes!(bit_class(bit), is_picked.then_some("picked"))} translate="no">{content}</span> }
}

pub fn weights(size: Size) -> Html {
    line("weights", "", size, &|bit| cell(bit, false, bit.to_string().into()), nothing())
}

/// The heads under each mask that is `known`, and whether they are odd or even.
pub fn counts(masks: &Masks, board: &Board, look: Look, known: Code, picked: Code) -> Html {
    let count = |bit| {
        let heads = masks.count(board, bit);
        let (heads, parity) =
            if known.has(bit) { (heads.to_string(), parity(heads)) } else { ("?".into(), "") };
        cell(bit, picked.has(bit), all(vec![tag("b", "", heads.into()), tag("small", "", parity.into())]))
    };
    line("counts", if look == Look::Coins { "Heads" } else { "Pieces" }, masks.size(), &count, nothing())
}

/// A line of the column XOR.
#[derive(Clone, Copy)]
pub struct Readout<'a> {
    /// `value`, `key` and `flip` are the lines of the public contract.
    pub name: &'static str,
    pub label: &'a str,
    pub code: Code,
    pub known: Code,
    pub is_total_known: bool,
    pub picked: Code,
}

impl<'a> Readout<'a> {
    pub fn new(name: &'static str, label: &'a str, code: Code) -> Self {
        Self { name, label, code, known: EVERY_BIT, is_total_known: true, picked: Code::default() }
    }

    pub fn show(&self, size: Size) -> Html {
        let digit = |bit| if self.known.has(bit) { ["0", "1"][usize::from(self.code.has(bit))] } else { "?" };
        self.around(columns(size, &|bit| cell(bit, self.picked.has(bit), digit(bit).into())))
    }

    /// The line with other cells in place of its bits.
    pub fn around(&self, cells: Html) -> Html {
        let mark = match self.name {
            "value" => icon("sign", DOT),
            "key" => icon("sign", KEY),
            "flip" => icon("sign", FLIP),
            _ => nothing(),
        };
        let total = self.is_total_known.then(|| self.code.to_string());
        let shown = number("total", &format_args!("= {}", total.as_deref().unwrap_or("?")));
        let readout = total.is_some().then_some(self.name);
        html! {
            <div class={classes!("line", "bits", self.name)} data-readout={readout} data-number={total}>
                {tag("span", "label", all(vec![mark, plain(self.label)]))}{cells}{shown}
            </div>
        }
    }
}
