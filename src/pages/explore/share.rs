//! Taking the board elsewhere: into a round, a link, a frame, text or a file.

use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::files::{self, Saved};
use crate::components::{Button, CopyButton, CopyEmbed, Status};
use crate::core::board_text;
use crate::hooks::{use_route, use_text};
use crate::model::explore::position::{BasisKind, Position};
use crate::model::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub round: Route,
    /// The element that holds the board's picture.
    pub felt: NodeRef,
}

fn picture(felt: &NodeRef) -> Option<Element> {
    felt.cast::<Element>()?.query_selector("svg").ok()?
}

#[component]
pub fn Share(Props { position, round, felt }: &Props) -> Html {
    let (text, navigation) = (use_text(), use_route());
    let saved = use_state(|| None::<Saved>);
    let save_svg = use_callback((felt.clone(), saved.setter()), |(), (felt, saved)| {
        saved.set(picture(felt).map(|svg| files::save_svg("chessboard.svg", &svg)));
    });
    let save_png = use_callback((felt.clone(), saved.setter()), |(), (felt, saved)| {
        let (Some(svg), saved) = (picture(felt), saved.clone()) else { return };
        spawn_local(async move { saved.set(Some(files::save_png("chessboard.png", &svg).await)) });
    });
    let (route, round) = (Route::from(position.link()), round.clone());
    html! {
        <div class="shares">
            <Button on_press={navigation.go(move |()| round.clone())}>{text.get("explore-play")}</Button>
            <Button on_press={save_svg}>{text.get("explore-save-svg")}</Button>
            <Button on_press={save_png}>{text.get("explore-save-png")}</Button>
            <CopyButton content={navigation.shared(&route)}>{text.get("copy-link")}</CopyButton>
            <CopyButton content={board_text::write(&position.board)}>{text.get("explore-copy-text")}</CopyButton>
            <CopyEmbed {route} />
            <Status>
                if position.plan.kind != BasisKind::Quadrant {
                    <p class="caption">{text.get("explore-play-basis")}</p>
                }
                if let Some(saved) = &*saved {
                    {text.of(saved)}
                }
            </Status>
        </div>
    }
}
