//! Taking the board elsewhere: into a round, a link, a frame, text or a file.

use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::files::{self, DownloadMessage};
use crate::components::{Button, CopyButton, CopyEmbed, CopyLink, Status};
use crate::core::board_text;
use crate::hooks::{use_route, use_text};
use crate::model::explore::position::{BasisKind, Position};
use crate::model::links::route::Route;

#[derive(PartialEq, Properties)]
pub struct SharePanelProps {
    pub position: Position,
    pub route: Route,
    pub round: Route,
    /// The element that holds the board's picture.
    pub figure: NodeRef,
}

fn picture(figure: &NodeRef) -> Option<Element> {
    figure.cast::<Element>()?.query_selector("svg").ok()?
}

#[component]
pub fn SharePanel(SharePanelProps { position, route, round, figure }: &SharePanelProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let saved = use_state(|| None::<DownloadMessage>);
    let save_svg = use_callback((figure.clone(), saved.setter()), |(), (figure, saved)| {
        saved.set(picture(figure).map(|svg| files::save_svg("chessboard.svg", &svg)));
    });
    let save_png = use_callback((figure.clone(), saved.setter()), |(), (figure, saved)| {
        let (Some(svg), saved) = (picture(figure), saved.clone()) else { return };
        spawn_local(async move { saved.set(Some(files::save_png("chessboard.png", &svg).await)) });
    });
    let (route, round) = (route.clone(), round.clone());
    html! {
        <div class="shares">
            <Button on_press={navigation.go(move |()| round.clone())}>{text.get("explore-play")}</Button>
            <Button on_press={save_svg}>{text.get("explore-save-svg")}</Button>
            <Button on_press={save_png}>{text.get("explore-save-png")}</Button>
            <CopyLink route={route.clone()}>{text.get("copy-link")}</CopyLink>
            <CopyButton content={board_text::write(&position.board)}>{text.get("explore-copy-text")}</CopyButton>
            <CopyEmbed {route} />
            if position.mask_set.kind != BasisKind::Quadrant {
                <p class="caption">{text.get("explore-play-basis")}</p>
            }
            <Status>
                if let Some(saved) = &*saved {
                    {text.of(saved)}
                }
            </Status>
        </div>
    }
}
