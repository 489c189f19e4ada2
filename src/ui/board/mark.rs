//! What lies over the squares: a mask's outline, the key, flips and the dot.

use std::fmt::Write;

use super::{BoardView, view_box};
use crate::core::{Axis, Size, Square, SquareSet};
use crate::ui::icons::{FLIP, KEY, drawing_markup, icon_markup};
use crate::ui::stencil::Slot;

/// The marks that stay put during a flip, then the two that it moves.
pub const MARKUP: &str = "<div></div><div class=mark></div><div class='mark travels'></div>";

pub fn fill(view: &BoardView, before: Option<&BoardView>, [still, flip, dot]: &mut [Slot; 3]) {
    let size = view.board.size();
    let staying = Still::of(view);
    if before.is_none_or(|before| Still::of(before) != staying) {
        still.markup(&staying.markup(size));
    }
    let moving = |view: &BoardView| [view.flips.iter().next(), view.dot];
    let (now, before) = (moving(view), before.map(moving).unwrap_or_default());
    for (index, (slot, kind)) in [(flip, Kind::Flip), (dot, Kind::Dot)].into_iter().enumerate() {
        let square = now[index];
        if square.is_some() != before[index].is_some() {
            slot.markup(&square.map(|_| kind.markup()).unwrap_or_default());
        }
        slot.attribute("style", square.map(|square| place(size, square)).as_deref());
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Key,
    Flip,
    Dot,
}

impl Kind {
    fn markup(self) -> String {
        let (class, badge) = match self {
            Self::Key => ("key-ring", icon_markup("key-mark", KEY)),
            Self::Flip => ("flip-ring", icon_markup("flip-mark", FLIP)),
            Self::Dot => ("dot", String::new()),
        };
        format!("<div class={class}>{badge}</div>")
    }
}

/// A transform, since changing one needs no layout.
fn place(size: Size, square: Square) -> String {
    let (row, column) = size.place(square);
    format!("transform:translate({column}00%,{row}00%)")
}

#[derive(PartialEq)]
struct Still {
    mask: Option<SquareSet>,
    rings_groups: bool,
    key: Option<Square>,
    further_flips: SquareSet,
}

impl Still {
    fn of(view: &BoardView) -> Self {
        Self {
            mask: view.mask.map(|(mask, _)| mask),
            rings_groups: view.rings_groups,
            key: view.key,
            further_flips: view.flips ^ view.flips.iter().next().into(),
        }
    }

    fn markup(&self, size: Size) -> String {
        let mut markup = self.mask.map(|mask| outline(size, mask)).unwrap_or_default();
        if self.rings_groups {
            markup += "<div class='ring across b2'></div><div class='ring down b32'></div>";
        }
        for (squares, kind) in [(self.key.into(), Kind::Key), (self.further_flips, Kind::Flip)] {
            for square in squares.iter() {
                let _ =
                    write!(markup, "<div class=mark style={}>{}</div>", place(size, square), kind.markup());
            }
        }
        markup
    }
}

/// A path round the squares of a mask, so that it does not rest on colour alone.
fn outline(size: Size, mask: SquareSet) -> String {
    let (rows, columns) = (size.lines(Axis::Row), size.width());
    let covers = |row: u8, column: u8| row < rows && column < columns && mask.contains(size.at(row, column));
    let mut path = String::new();
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
        for (stroke, neighbour) in
            [('h', covers(row.wrapping_sub(1), column)), ('v', covers(row, column.wrapping_sub(1)))]
        {
            if covers(row, column) != neighbour {
                let _ = write!(path, "M{column} {row}{stroke}1");
            }
        }
    }
    drawing_markup("outline", &view_box(size), &path)
}
