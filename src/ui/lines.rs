//! The working for reading a board by rows and columns.

use yew::prelude::*;

use super::board::Edge;
use super::layout::{all, each, group, nothing, tag};
use super::text::{number, plain};
use crate::core::Axis;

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
