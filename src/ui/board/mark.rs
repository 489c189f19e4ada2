//! Key, flip and dot. They lie over the squares and are moved by a transform, which needs no layout.

use yew::prelude::*;

use crate::ui::icons::{FLIP, KEY, icon};
use crate::ui::layout::nothing;
use crate::ui::piece::Piece;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Key,
    Flip,
    Dot,
}

#[derive(PartialEq)]
pub struct Mark {
    pub kind: Kind,
    /// Row and column.
    pub place: (u8, u8),
}

impl Piece for Mark {
    fn draw(&self) -> Html {
        let (class, badge) = match self.kind {
            Kind::Key => ("key-ring", icon("key-mark", KEY)),
            Kind::Flip => ("flip-ring", icon("flip-mark", FLIP)),
            Kind::Dot => ("dot", nothing()),
        };
        let (row, column) = self.place;
        html! { <div {class} style={format!("transform:translate({column}00%,{row}00%)")}>{badge}</div> }
    }
}
