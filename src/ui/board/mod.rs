//! The one board, for every page, lesson and worksheet. It draws what it is given and reports presses.

mod cell;
mod edges;
mod input;
mod mark;

use std::fmt::Write;

use yew::prelude::*;

pub use self::edges::{Edge, Edges};
pub use self::input::Handlers;
use self::mark::{Kind, Mark};
use self::{cell::Cell, cell::Row, edges::Margins};
use super::icons::drawing;
use super::layout::{all, each, fresh, nothing, tag, when};
use super::piece::Piece;
use super::text::bit_class;
use crate::core::{Axis, Bit, Board, Size, Square, SquareSet};
use crate::model::settings::Look;
use crate::model::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    None,
    Numbers,
    Chess,
}

/// A board and its layers. Every layer is off until it is set.
pub struct BoardView {
    pub board: Board,
    /// Absent for a board with no coins on it.
    pub look: Option<Look>,
    pub labels: Labels,
    pub edges: Edges,
    pub key: Option<Square>,
    pub flips: SquareSet,
    pub dot: Option<Square>,
    pub chosen: SquareSet,
    /// Squares to tint and outline, in the colour of a bit if they are its mask.
    pub mask: Option<(SquareSet, Option<Bit>)>,
    /// Rings the bottom row and the right column of a 2×2 board.
    pub rings_groups: bool,
    /// A short text for some squares.
    pub notes: Vec<(Square, String)>,
    /// The class of an animation to play.
    pub motion: Option<&'static str>,
}

impl BoardView {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            look: Some(Look::Coins),
            labels: Labels::Numbers,
            edges: Edges::None,
            key: None,
            flips: SquareSet::EMPTY,
            dot: None,
            chosen: SquareSet::EMPTY,
            mask: None,
            rings_groups: false,
            notes: Vec::new(),
            motion: None,
        }
    }

    /// The page's main board: an ARIA grid with one tab stop.
    pub fn main(&self, handlers: Handlers) -> Html {
        let size = self.board.size();
        let class = if handlers.press.is_some() { "grid live" } else { "grid" };
        let input::Listeners {
            onclick,
            oncontextmenu,
            onkeydown,
            onfocusin,
            onfocusout,
            onpointerover,
            onpointerout,
        } = handlers.listeners(size);
        let grid = html! {
            <div {class} role="grid" aria-label={format!("{size} board")}
                {onclick} {oncontextmenu} {onkeydown} {onfocusin} {onfocusout} {onpointerover} {onpointerout}>
                {self.rows(true)}
            </div>
        };
        self.framed("main", grid)
    }

    /// A board to look at, which a screen reader hears as one picture.
    pub fn picture(&self, name: &str) -> Html {
        let mut label = format!("{name}.");
        if let Some(look) = self.look {
            let _ = write!(label, " Squares with a {}: {}.", look.noun(), words::squares(self.board.heads()));
        }
        if let Some(dot) = self.dot {
            let _ = write!(label, " The dot is on {dot}.");
        }
        self.framed(
            "picture",
            html! { <div class="grid" role="img" aria-label={label}>{self.rows(false)}</div> },
        )
    }

    fn rows(&self, is_grid: bool) -> Html {
        let size = self.board.size();
        let mut cells: Vec<Cell> = size.squares().map(|square| Cell::of(self, square, is_grid)).collect();
        for (square, note) in &self.notes {
            cells[usize::from(square.number())].note = Some(note.clone().into());
        }
        let width = usize::from(size.width());
        each(cells.len() / width, &|row| Row { cells: cells[row * width..][..width].to_vec() }.show())
    }

    fn framed(&self, name: &'static str, grid: Html) -> Html {
        let size = self.board.size();
        let tint = self.mask.map(|(_, bit)| bit.map_or("plain-mask", bit_class));
        let outline = self
            .mask
            .map_or_else(nothing, |(mask, _)| drawing("outline", view_box(size), outline(size, mask)));
        let mark = |kind, square| Mark { kind, place: size.place(square) }.show();
        let flips: Html = self.flips.iter().map(|flip| mark(Kind::Flip, flip)).collect();
        let key = self.key.map_or_else(nothing, |key| mark(Kind::Key, key));
        let dot = self.dot.map_or_else(nothing, |dot| mark(Kind::Dot, dot));
        let rings = when(self.rings_groups, &|| {
            all(vec![tag("div", "ring across b2", nothing()), tag("div", "ring down b32", nothing())])
        });
        let look = match self.look {
            Some(Look::Coins) => "coins",
            Some(Look::Pieces) => "pieces",
            None => "bare",
        };
        let edges = match self.edges {
            Edges::None => None,
            Edges::Lines(_) => Some("lines"),
            Edges::Numbers | Edges::Binary | Edges::Chess => Some("labels"),
        };
        let board = html! {
            <div class="board" data-board={name} data-size={size.to_string()} data-look={look} data-edges={edges} translate="no">
                {Margins { size, edges: self.edges.clone() }.show()}
                <div class={classes!("field-of-play", tint, tint.and(Some("masking")), self.motion)}>
                    {grid}{outline}{rings}{key}{flips}{dot}
                </div>
            </div>
        };
        // The tab stop is moved outside Yew, so another size starts from new elements.
        fresh(size.area(), board)
    }
}

pub fn view_box(size: Size) -> AttrValue {
    format!("0 0 {} {}", size.width(), size.lines(Axis::Row)).into()
}

/// A path round the squares of a mask, so that it does not rest on colour alone.
fn outline(size: Size, mask: SquareSet) -> AttrValue {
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
    path.into()
}
