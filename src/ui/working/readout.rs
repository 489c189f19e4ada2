//! The lines of the column XOR, written as bits or as a row and a column.

use yew::prelude::*;

use super::{EVERY_BIT, cells_markup};
use crate::core::{Axis, Code, Size, Square};
use crate::ui::icons::{DOT, FLIP, KEY, icon_markup};
use crate::ui::piece::stencilled;
use crate::ui::stencil::{Slot, Stencil};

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

    /// The line as a row and a column, each shown only if it is `known`.
    pub fn show_place(self, size: Size, known: &dyn Fn(Axis) -> bool) -> Html {
        let square = Square::new(self.code.number());
        stencilled(Place(self, Axis::BOTH.map(|axis| known(axis).then(|| size.line_of(axis, square)))))
    }

    /// The markup of a line with these cells. Its slots are [`Self::SLOTS`].
    fn markup(name: &str, label: &str, cells: &str) -> String {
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

    const SLOTS: &str = "[translate]";

    /// Writes the total, and gives back the slots of the cells.
    fn fill<'a>(&self, slots: &'a mut [Slot]) -> &'a mut [Slot] {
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

/// A line with a cell for the row and one for the column.
#[derive(Clone, PartialEq)]
struct Place(Readout, [Option<u8>; 2]);

impl Stencil for Place {
    type Shape = (&'static str, &'static str);
    const SLOTS: &str = Readout::SLOTS;

    fn shape(&self) -> Self::Shape {
        (self.0.name, self.0.label)
    }

    fn markup((name, label): Self::Shape) -> String {
        let part = |axis| format!("<span class=place><small>{axis}</small><span translate=no></span></span>");
        Readout::markup(name, label, &(part(Axis::Row) + &part(Axis::Column)))
    }

    fn fill(&self, _: Option<&Self>, slots: &mut [Slot]) {
        for (line, cell) in self.1.iter().zip(self.0.fill(slots)) {
            cell.text(&line.map_or("?".into(), |line| line.to_string()));
        }
    }
}
