//! The labels above and beside a board.

use std::fmt::Write;

use yew::prelude::*;

use crate::core::reading::{self, Line};
use crate::core::{Axis, Bit, Board, Size};
use crate::ui::layout::nothing;
use crate::ui::piece::Piece;
use crate::ui::text::bit_class;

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
        // Up to 224 small elements, which the browser parses faster than Yew builds them.
        let mut markup = String::new();
        for (axis, class) in [(Axis::Column, "top"), (Axis::Row, "side")] {
            let _ = write!(markup, "<div class='edge {class}' aria-hidden=true>");
            for line in 0..size.lines(axis) {
                markup += &label(*size, edges, axis, line);
            }
            markup += "</div>";
        }
        Html::from_html_unchecked(markup.into())
    }
}

fn label(size: Size, edges: &Edges, axis: Axis, line: u8) -> String {
    let name = match (edges, axis) {
        (Edges::Chess, Axis::Row) => (8 - line).to_string(),
        (Edges::Chess, Axis::Column) => char::from(b'a' + line).into(),
        _ => line.to_string(),
    };
    let (class, beside) = match edges {
        Edges::Binary => ("", binary(size, axis, line)),
        Edges::Lines(_) if line == 0 => ("skipped", "<span class=total>skip</span>".into()),
        Edges::Lines(read) => {
            let edge = read[usize::from(axis == Axis::Column)][usize::from(line)];
            let total = edge.total.map(|total| format!("<span class='total running'>{total}</span>"));
            (if edge.is_odd == Some(true) { "odd" } else { "" }, total.unwrap_or_default())
        }
        _ => ("", String::new()),
    };
    format!("<div class='{class}'><b>{name}</b>{beside}</div>")
}

/// A line's number, in the colours of the bits that give it.
fn binary(size: Size, axis: Axis, line: u8) -> String {
    let lowest = if axis == Axis::Row { size.bits_along(Axis::Column) } else { 0 };
    let mut markup = String::from("<span class=binary>");
    for index in (0..size.bits_along(axis)).rev() {
        let _ = write!(
            markup,
            "<span class={}>{}</span>",
            bit_class(Bit::new(index + lowest)),
            line >> index & 1
        );
    }
    markup + "</span>"
}
