//! The one board, for every page, lesson and worksheet. It draws what it is given and reports presses.

mod cell;
mod edges;
mod field;
mod input;
mod mark;

use std::fmt::Write;

use yew::prelude::*;

use self::edges::Margins;
pub use self::edges::{Edge, Edges};
pub use self::field::Field;
pub use self::input::Handlers;
use self::input::Listeners;
use super::layout::later;
use super::piece::{Piece, stencilled};
use crate::core::{Axis, Bit, Board, Size, Square, SquareSet};
use crate::model::old::words;
use crate::model::settings::Look;

#[derive(Clone, Copy, PartialEq)]
pub enum Labels {
    None,
    Numbers,
    Chess,
}

/// A board and its layers. Every layer is off until it is set.
#[derive(Clone, PartialEq)]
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
        self.main_around(stencilled(self.clone().field()), handlers)
    }

    /// The inside of the main board, for a page that keeps it in a spot of its own.
    pub fn field(self) -> Field {
        Field { view: self, description: None }
    }

    pub fn main_around(&self, field: Html, handlers: Handlers) -> Html {
        let class = if handlers.press.is_some() { "board live" } else { "board" };
        self.framed("main", class, field, handlers.listeners(self.board.size()))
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
        let field = stencilled(Field { view: self.clone(), description: Some(label) });
        self.framed("picture", "board", field, Listeners::default())
    }

    fn framed(&self, name: &'static str, class: &'static str, field: Html, listeners: Listeners) -> Html {
        let size = self.board.size();
        let look = match self.look {
            Some(Look::Coins | Look::Table) => "coins",
            Some(Look::Pieces) => "pieces",
            None => "bare",
        };
        let edges = match self.edges {
            Edges::None => None,
            Edges::Lines(_) => Some("lines"),
            Edges::Numbers | Edges::Binary | Edges::Chess => Some("labels"),
        };
        let Listeners {
            onclick,
            oncontextmenu,
            onkeydown,
            onfocusin,
            onfocusout,
            onpointerover,
            onpointerout,
        } = listeners;
        html! {
            <div {class} data-board={name} data-size={size.to_string()} data-look={look} data-edges={edges} translate="no"
                {onclick} {oncontextmenu} {onkeydown} {onfocusin} {onfocusout} {onpointerover} {onpointerout}>
                {later(&|| Margins { size, edges: self.edges.clone() }.show())}
                {field}
            </div>
        }
    }

    /// The squares that are the key, flips, the dot, chosen and masked.
    fn marks(&self) -> [SquareSet; 5] {
        let masked = self.mask.map_or(SquareSet::EMPTY, |(mask, _)| mask);
        [self.key.into(), self.flips, self.dot.into(), self.chosen, masked]
    }

    fn note(&self, square: Square) -> Option<&str> {
        self.notes.iter().rfind(|note| note.0 == square).map(|note| note.1.as_str())
    }
}

pub fn view_box(size: Size) -> String {
    format!("0 0 {} {}", size.width(), size.lines(Axis::Row))
}
