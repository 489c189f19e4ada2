//! The labels above and beside a board.

use yew::prelude::*;

use crate::core::reading::{self, Line};
use crate::core::{Axis, Board, Code, Size};
use crate::ui::layout::{all, each, group, nothing, tag};
use crate::ui::piece::Piece;
use crate::ui::text::{binary, number};

#[derive(Clone, PartialEq)]
pub enum Edges {
    None,
    Numbers,
    Binary,
    Chess,
    /// The rows, then the columns.
    Lines([Vec<Edge>; 2]),
}

/// A row or column while it is being read. What the player does not know yet is absent.
#[derive(Clone, Copy, PartialEq)]
pub struct Edge {
    pub is_odd: Option<bool>,
    pub total: Option<u8>,
}

impl Edge {
    /// Every row, then every column. `knows` says whether a line's parity, and its total, may be shown.
    pub fn read(board: &Board, knows: &dyn Fn(Axis, u8) -> (bool, bool)) -> [Vec<Self>; 2] {
        Axis::BOTH.map(|axis| {
            let edge = |line: Line| {
                let (parity, total) =
                    if line.number == 0 { (false, false) } else { knows(axis, line.number) };
                Self {
                    is_odd: parity.then_some(line.is_odd()),
                    total: (total && line.is_odd()).then_some(line.total),
                }
            };
            reading::lines(board, axis).into_iter().map(edge).collect()
        })
    }
}

#[derive(PartialEq)]
pub struct Margins {
    pub size: Size,
    pub edges: Edges,
}

impl Piece for Margins {
    fn draw(&self) -> Html {
        let Margins { size, edges } = self;
        if *edges == Edges::None {
            return nothing();
        }
        let margin = |axis, class: &'static str| {
            let labels = each(size.lines(axis).into(), &|line| label(*size, edges, axis, line as u8));
            html! { <div {class} aria-hidden="true">{labels}</div> }
        };
        all(vec![margin(Axis::Column, "edge top"), margin(Axis::Row, "edge side")])
    }
}

fn label(size: Size, edges: &Edges, axis: Axis, line: u8) -> Html {
    let named = |name: String, beside: Html| vec![tag("b", "", name.into()), beside];
    match (edges, axis) {
        (Edges::Chess, Axis::Row) => group("", named((8 - line).to_string(), nothing())),
        (Edges::Chess, Axis::Column) => group("", named(char::from(b'a' + line).into(), nothing())),
        (Edges::Binary, _) => {
            let lowest = if axis == Axis::Row { size.bits_along(Axis::Column) } else { 0 };
            group("", named(line.to_string(), binary(Code::new(line), size.bits_along(axis), lowest)))
        }
        (Edges::Lines(_), _) if line == 0 => group("skipped", named("0".into(), number("total", &"skip"))),
        (Edges::Lines(read), _) => {
            let edge = read[usize::from(axis == Axis::Column)][usize::from(line)];
            let total = edge.total.map_or_else(nothing, |total| number("total running", &total));
            group(if edge.is_odd == Some(true) { "odd" } else { "" }, named(line.to_string(), total))
        }
        _ => group("", named(line.to_string(), nothing())),
    }
}
