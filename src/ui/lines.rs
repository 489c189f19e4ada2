//! The working for reading a board by rows and columns.

use yew::prelude::*;

use super::board::Edge;
use super::layout::{all, each, group, nothing, tag};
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
    let part = |index: usize| {
        let axis = Axis::BOTH[index];
        let line = size.line_of(axis, Square::new(readout.code.number()));
        let shown = if known(axis) { number("", &line) } else { number("", &"?") };
        tag("span", "place", all(vec![tag("small", "", plain(&axis.to_string())), shown]))
    };
    readout.around(tag("div", "columns", each(2, &part)))
}
