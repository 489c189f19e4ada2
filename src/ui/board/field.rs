//! The squares and their marks, as a stencil. Only the squares that changed are written to.

use std::fmt::Write;

use super::{BoardView, Labels, cell, mark, view_box};
use crate::core::{Axis, Size, SquareSet};
use crate::ui::stencil::{Slot, Stencil};
use crate::ui::text::bit_class;

#[derive(Clone, PartialEq)]
pub struct Field {
    pub(super) view: BoardView,
    /// What a screen reader hears, if the board is one picture rather than a grid.
    pub(super) description: Option<String>,
}

impl Stencil for Field {
    type Shape = (Size, Labels, bool);
    const SLOTS: &str = ":scope > div, [data-square]";

    fn shape(&self) -> Self::Shape {
        (self.view.board.size(), self.view.labels, self.description.is_none())
    }

    fn markup((size, labels, is_grid): Self::Shape) -> String {
        let (role, rank) = if is_grid {
            (format!("grid aria-label='{size} board'"), " role=row")
        } else {
            ("img".into(), "")
        };
        let mut rows = String::new();
        for row in 0..size.lines(Axis::Row) {
            rows.extend(["<div class=rank", rank, ">"]);
            for column in 0..size.width() {
                rows += &cell::markup(size.at(row, column), labels, is_grid);
            }
            rows += "</div>";
        }
        format!("<div>{}<div class=grid role={role}>{rows}</div>{}</div>", dark_squares(size), mark::MARKUP)
    }

    fn fill(&self, before: Option<&Self>, slots: &mut [Slot]) {
        let (view, before) = (&self.view, before.map(|before| &before.view));
        let [field, grid, slots @ ..] = slots else { return };
        let Some((squares, marks)) = slots.split_last_chunk_mut() else { return };
        let mut class = String::from("field-of-play");
        if let Some((_, bit)) = view.mask {
            class.extend([" masking ", bit.map_or("plain-mask", bit_class)]);
        }
        if let Some(motion) = view.motion {
            class.extend([" ", motion]);
        }
        field.attribute("class", Some(&class));
        grid.attribute("aria-label", self.description.as_deref());
        mark::fill(view, before, marks);
        for square in changed(view, before).iter() {
            let slot = &mut squares[usize::from(square.number())];
            cell::fill(view, square, self.description.is_none(), slot);
            if view.note(square) != before.and_then(|before| before.note(square)) {
                cell::fill_note(view, square, slot);
            }
        }
    }
}

/// A stripe along each odd column and row. No board is taller than it is wide.
fn dark_squares(size: Size) -> String {
    let (mut path, width) = (String::new(), size.width());
    for line in (0..width / 2).map(|pair| 2 * pair + 1) {
        let _ = write!(path, "M{line} 0h1v{width}h-1zM0 {line}v1h{width}v-1z");
    }
    format!("<svg class=dark-squares viewBox='{}' aria-hidden=true><path d='{path}'/></svg>", view_box(size))
}

fn changed(view: &BoardView, before: Option<&BoardView>) -> SquareSet {
    let Some(before) = before.filter(|before| before.look == view.look && before.notes == view.notes) else {
        return view.board.size().squares().collect();
    };
    let turned = view.board.heads() ^ before.board.heads();
    let moved = view.marks().into_iter().zip(before.marks()).flat_map(|(now, then)| (now ^ then).iter());
    turned.iter().chain(moved).collect()
}
