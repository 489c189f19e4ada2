//! Rows and squares are pieces of their own, so that a flip draws only those that changed.

use yew::prelude::*;

use super::{BoardView, Labels};
use crate::core::{Face, Square};
use crate::model::settings::Look;
use crate::ui::layout::{each, tag};
use crate::ui::piece::Piece;

/// Each mark's name in `data-marks`, and what a screen reader says for it.
const MARKS: [(&str, &str); 5] = [
    ("key", "key"),
    ("flip", "the flip"),
    ("pointed", "dot"),
    ("chosen", "chosen"),
    ("masked", "under the mask"),
];

#[derive(Clone, PartialEq)]
pub struct Cell {
    square: Square,
    face: Face,
    look: Option<Look>,
    labels: Labels,
    marks: [bool; 5],
    is_in_grid: bool,
    pub note: Option<AttrValue>,
}

impl Cell {
    pub fn of(view: &BoardView, square: Square, is_in_grid: bool) -> Self {
        let marks = [
            view.key == Some(square),
            view.flips.contains(square),
            view.dot == Some(square),
            view.chosen.contains(square),
            view.mask.as_ref().is_some_and(|(mask, _)| mask.contains(square)),
        ];
        Self {
            square,
            face: view.board.face(square),
            look: view.look,
            labels: view.labels,
            marks,
            is_in_grid,
            note: None,
        }
    }

    fn face_name(&self) -> &'static str {
        if self.face == Face::Heads { "heads" } else { "tails" }
    }

    fn spoken(&self, label: &str, marks: &[(&str, &str)]) -> String {
        let mut parts = vec![label];
        parts.extend(self.look.map(|look| match (look, self.face) {
            (Look::Coins, _) => self.face_name(),
            (Look::Pieces, Face::Heads) => "piece",
            (Look::Pieces, Face::Tails) => "empty",
        }));
        parts.extend(marks.iter().map(|mark| mark.1).chain(self.note.as_deref()));
        format!("Square {}", parts.join(", "))
    }
}

impl Piece for Cell {
    fn draw(&self) -> Html {
        let cell = self;
        let marks: Vec<_> =
            MARKS.into_iter().zip(cell.marks).filter_map(|(mark, is_on)| is_on.then_some(mark)).collect();
        let names: Vec<&str> = marks.iter().map(|mark| mark.0).collect();
        let number = AttrValue::from(cell.square.to_string());
        let chess_name = (cell.labels == Labels::Chess).then(|| cell.square.chess_name()).flatten();
        let label = chess_name.map_or(number.clone(), AttrValue::from);
        let tab_stop = if cell.square.number() == 0 { "0" } else { "-1" };
        // Styles go by class, so that a change of the other marks costs the square no new style.
        let class = [None, Some("chosen"), Some("masked"), Some("chosen masked")];
        let class = class[usize::from(cell.marks[3]) + 2 * usize::from(cell.marks[4])];
        html! {
            <div {class} data-square={number} data-face={cell.look.map(|_| cell.face_name())} data-marks={names.join(" ")}
                role={cell.is_in_grid.then_some("gridcell")} tabindex={cell.is_in_grid.then_some(tab_stop)}
                aria-label={cell.is_in_grid.then(|| cell.spoken(&label, &marks))}>
                if cell.labels != Labels::None { {label} }
                if let Some(note) = &cell.note { {tag("span", "note", note.clone().into())} }
            </div>
        }
    }
}

#[derive(PartialEq)]
pub struct Row {
    pub cells: Vec<Cell>,
}

impl Piece for Row {
    fn draw(&self) -> Html {
        let cells = &self.cells;
        let squares = each(cells.len(), &|index| cells[index].clone().show());
        html! { <div class="rank" role={cells[0].is_in_grid.then_some("row")}>{squares}</div> }
    }
}
