//! Places in the picture, in its own units. The top left corner of square 0 is the origin.

use std::fmt::Write;

use crate::core::{Axis, Size, Square, SquareSet};
use crate::model::view::layers::{Edges, Layers};

/// The side of a square.
pub const SIDE: i32 = 100;

pub fn centre(size: Size, square: Square) -> (i32, i32) {
    let (row, column) = size.place(square);
    (i32::from(column) * SIDE + SIDE / 2, i32::from(row) * SIDE + SIDE / 2)
}

/// What marks and numbers are scaled by. The large squares of a small board need less of their room for them.
pub fn mark_scale(size: Size) -> f64 {
    match size.width() {
        ..=2 => 0.42,
        4 => 0.62,
        8 => 1.0,
        _ => 1.125,
    }
}

/// A transform that puts the origin at the centre of a square.
pub fn centred_on(size: Size, square: Square) -> String {
    let (x, y) = centre(size, square);
    format!("translate({x} {y})")
}

/// One path that repeats a shape on some squares. The shape starts from the centre, in relative steps.
pub fn stamped(size: Size, squares: SquareSet, shape: &str) -> String {
    squares.iter().map(|square| centre(size, square)).fold(String::new(), |mut path, (x, y)| {
        let _ = write!(path, "M{x} {y}{shape}");
        path
    })
}

pub const WHOLE_SQUARE: &str = "m-50-50h100v100h-100z";

pub fn disc(radius: i32) -> String {
    let width = 2 * radius;
    format!("m-{radius} 0a{radius} {radius} 0 1 0 {width} 0a{radius} {radius} 0 1 0-{width} 0")
}

/// The line round some squares.
pub fn outline(size: Size, squares: SquareSet) -> String {
    let has = |row: u8, column: u8| {
        row < size.lines(Axis::Row) && column < size.width() && squares.contains(size.at(row, column))
    };
    let sides = [(-1, 0, "m-50-50h100"), (1, 0, "m-50 50h100"), (0, -1, "m-50-50v100"), (0, 1, "m50-50v100")];
    let side = |(down, across, stroke): (i8, i8, &str)| {
        let is_open = |&square: &Square| {
            let (row, column) = size.place(square);
            !has(row.wrapping_add_signed(down), column.wrapping_add_signed(across))
        };
        stamped(size, squares.iter().filter(is_open).collect(), stroke)
    };
    sides.map(side).concat()
}

/// The wood round the squares.
#[derive(Clone, Copy, PartialEq)]
pub struct BoardFrame {
    pub size: Size,
    /// Above and to the left, where the labels are.
    pub near: i32,
    pub far: i32,
    /// Stripes take the near sides, and the labels then go to the far ones.
    pub has_stripes: bool,
}

impl BoardFrame {
    pub fn of(layers: &Layers) -> Self {
        let size = layers.board.size();
        let width = i32::from(size.width());
        // The two sides always add up to the same, so labels never change the size of the squares.
        let both = 23 * width / 2;
        let (near, far) = match layers.edges {
            Edges::None => (2 * width + 4, 2 * width + 4),
            Edges::Blank | Edges::Offsets | Edges::Numbers | Edges::Chess => (both / 2, both - both / 2),
            Edges::Binary => (9 * width, both - 9 * width),
        };
        let plain = Self { size, near, far, has_stripes: false };
        if layers.stripes.is_none() {
            return plain;
        }
        let lanes = i32::from(size.bits_along(Axis::Column));
        Self { near: lanes * plain.lane() + plain.lane() / 4, far: plain.lane() * 3 / 2, has_stripes: true, ..plain }
    }

    /// The room that one stripe has, across its length.
    pub fn lane(self) -> i32 {
        if self.size.width() <= 2 { 22 } else { 30 }
    }

    /// The width and height of the squares together.
    pub fn inner(self) -> (i32, i32) {
        (i32::from(self.size.width()) * SIDE, i32::from(self.size.lines(Axis::Row)) * SIDE)
    }

    pub fn outer(self) -> (i32, i32) {
        let (width, height) = self.inner();
        (width + self.near + self.far, height + self.near + self.far)
    }

    pub fn view_box(self) -> String {
        let (width, height) = self.outer();
        format!("-{0} -{0} {width} {height}", self.near)
    }

    /// The style that lays the HTML grid exactly over the squares.
    pub fn grid_style(self) -> String {
        let ((width, height), (across, down)) = (self.inner(), self.outer());
        let [left, top, width, height] = [(self.near, across), (self.near, down), (width, across), (height, down)]
            .map(|(part, whole)| f64::from(100 * part) / f64::from(whole));
        format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%")
    }
}

/// About how wide a short label is.
pub fn text_width(text: &str, height: i32) -> i32 {
    (text.chars().count() as i32 * 7 + 4) * height / 12
}
