//! The working for reading a board by rows and columns.

use yew::prelude::*;

use super::board::Edge;
use super::layout::{all, each, group, nothing, tag};
use super::piece::stencilled;
use super::stencil::{Slot, Stencil};
use super::text::{number, plain};
use super::working::Readout;
use crate::core::{Axis, Size, Square};

/// Each row and column: odd or even, and the running XOR under the odd ones.
pub fn strips(read: &[Vec<Edge>; 2], picked: Option<(Axis, u8)>) -> Html {
    let strip = |index: usize| {
        let cell = |line: usize| {
            let edge = read[index][line];
            let (class, word) = match edge.is_odd {
                _ if line == 0 => ("skipped", "skip"),
                Some(true) => ("odd", "odd"),
                Some(false) => ("", "even"),
                None => ("", "?"),
            };
            let total = edge.total.map_or_else(nothing, |total| number("running", &total));
            let class = if picked == Some((Axis::BOTH[index], line as u8)) { "picked" } else { class };
            tag("span", class, all(vec![number("name", &line), number("word", &word), total]))
        };
        let label = tag("span", "label", plain(["Rows", "Columns"][index]));
        group("line strip", vec![label, tag("div", "columns", each(read[index].len(), &cell))])
    };
    each(2, &strip)
}

/// A line of the sum as a row and a column, each shown only if it is `known`.
pub fn place_readout(readout: Readout, size: Size, known: &dyn Fn(Axis) -> bool) -> Html {
    let square = Square::new(readout.code.number());
    stencilled(Place(readout, Axis::BOTH.map(|axis| known(axis).then(|| size.line_of(axis, square)))))
}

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
