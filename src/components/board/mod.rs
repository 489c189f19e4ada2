//! The one board, for every page, lesson and worksheet: an SVG picture under a transparent HTML grid.
//!
//! The picture sets its colours and geometry with attributes, so that it can be saved as a file. The colours are
//! those of `styles/palette.css`.
//!
//! Most modules here draw one layer. `badges` are the signs for the key, the pointer and a flip, and `marks` places
//! them on a square, with its outline. `notes` are short text on a square, and `freed` is the prisoners walking out
//! after a win. `linked` is a board whose squares are links, so that the home page answers a press before the app
//! has loaded.

mod badges;
mod coins;
mod drawing;
mod edges;
mod freed;
mod geometry;
mod grid;
mod hops;
mod input;
#[cfg(feature = "prerender")]
mod linked;
mod marks;
mod mask;
mod narrowing;
mod notes;
mod pairing;
mod reach;
mod squares;
mod stripes;

use yew::prelude::*;

use self::drawing::Drawing;
use self::grid::{Grid, PictureGrid};
use crate::core::{Bit, Square, SquareSet};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, messages};
use crate::model::view::hue::Hue;
use crate::model::view::layers::{Edges, Layers};
use crate::model::view::settings::Look;
use crate::model::view::stroke::Stroke;

pub use self::badges::BadgeIcon;
#[cfg(feature = "prerender")]
pub use self::linked::LinkedBoard;

#[derive(Clone, PartialEq, Properties)]
pub struct BoardViewProps {
    pub layers: Layers,
    #[prop_or_default]
    pub on_press: Option<Callback<Square>>,
    /// A right click, or K on the keyboard.
    #[prop_or_default]
    pub on_place_key: Option<Callback<Square>>,
    /// The square under the mouse or the focus.
    #[prop_or_default]
    pub on_point: Option<Callback<Option<Square>>>,
    /// Makes a mouse or finger paint, in place of pressing and scrolling. Keys still press.
    #[prop_or_default]
    pub on_stroke: Option<Callback<Stroke>>,
    /// A press on a stripe or its lamp.
    #[prop_or_default]
    pub on_lamp: Option<Callback<Bit>>,
    /// Whether the second half of a double click counts as a press.
    #[prop_or_default]
    pub repeats: bool,
    /// Marks it `data-board="main"`. A page has only one such board.
    #[prop_or(true)]
    pub is_main: bool,
}

/// A board to press.
#[component]
pub fn BoardView(props: &BoardViewProps) -> Html {
    let text = use_text();
    let pointed_at = use_state_eq(|| None);
    let mut props = props.clone();
    let size = props.layers.board.size();
    let lit = props.layers.stripes.filter(|stripes| stripes.known == size.bits().collect()).map(|stripes| stripes.lit);
    if props.layers.stripes.is_some() || !props.layers.leads.is_empty() {
        let on_point = props.on_point.take().unwrap_or_default();
        let pointed_at = pointed_at.setter();
        props.on_point = Some(on_point.reform(move |square| {
            pointed_at.set(square);
            square
        }));
    }
    // Its frame is as wide with labels as without, so that no square moves when they come.
    if props.layers.edges == Edges::None {
        props.layers.edges = Edges::Blank;
    }
    html! {
        <div class="board" data-board={if props.is_main { "main" } else { "figure" }} translate="no">
            <Drawing layers={props.layers.drawn()} pointed_at={pointed_at.filter(|&square| square <= size.last())}
                on_lamp={props.on_lamp.clone()} />
            <Grid ..props />
            <p class="spoken" aria-live="polite">
                {lit.map(|lit| text.of(PictureDescription::Lit { hues: Hue::all(lit, size) }))}
            </p>
        </div>
    }
}

messages! {
    enum PictureDescription {
        Heads { look: Look, squares: SquareSet } = "board-heads",
        Pointer { square: Square } = "board-pointer",
        Lit { hues: Vec<Hue> } = "board-lit",
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardPictureProps {
    pub layers: Layers,
    /// What a screen reader hears before the coins. Without it the picture is decoration, with no HTML grid.
    #[prop_or_default]
    pub name: Option<AttrValue>,
}

/// A board to look at.
#[component]
pub fn BoardPicture(BoardPictureProps { layers, name }: &BoardPictureProps) -> Html {
    let text = use_text();
    let label = name.as_ref().map(|name| {
        let heads = layers.look.map(|look| PictureDescription::Heads { look, squares: layers.board.heads() });
        let pointer = layers.pointer.map(|square| PictureDescription::Pointer { square });
        format!("{name}. {}", text.all(heads.into_iter().chain(pointer).map(Message::from)).plain())
    });
    html! {
        <div class="board" data-board="picture" translate="no" role={name.is_some().then_some("img")}
            aria-label={label}>
            <Drawing layers={layers.drawn()} />
            if name.is_some() {
                <PictureGrid layers={layers.clone()} />
            }
        </div>
    }
}
