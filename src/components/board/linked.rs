//! The board of the prerendered home page, which answers a press with links and styles alone.

use yew::prelude::*;

use super::drawing::Drawing;
use super::geometry::BoardFrame;
use super::marks::KeyMark;
use crate::core::Board;
use crate::hooks::use_text;
use crate::model::basics::message::{Message, Verbatim};
use crate::model::view::layers::{Edges, Layers};

#[derive(PartialEq, Properties)]
pub struct LinkedBoardProps {
    pub board: Board,
    /// Where each square leads.
    pub fragments: Vec<String>,
}

/// Each link is its own target, and shows the key while it is.
#[component]
pub fn LinkedBoard(LinkedBoardProps { board, fragments }: &LinkedBoardProps) -> Html {
    let text = use_text();
    let layers = Layers { edges: Edges::Blank, ..Layers::unnumbered(*board) };
    let link = |(square, fragment): (usize, &String)| {
        let name = Message::new("board-square").with("square", Verbatim(square.to_string()));
        html! {
            <a href={fragment.clone()} id={fragment[1..].to_owned()} aria-label={text.of(name)}
                tabindex={(square > 0).then_some("-1")}>
                <svg viewBox="-50 -50 100 100"><@{"use"} href="#key-mark" /></svg>
            </a>
        }
    };
    html! {
        <div class="board" translate="no">
            <Drawing layers={layers.clone()} />
            <div class="grid-of-links" style={BoardFrame::of(&layers).grid_style()}>
                <svg class="spoken" aria-hidden="true"><defs><g id="key-mark"><KeyMark /></g></defs></svg>
                {for fragments.iter().enumerate().map(link)}
            </div>
        </div>
    }
}
