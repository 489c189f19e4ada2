//! Where someone stands on a path.

use yew::prelude::*;

use crate::hooks::{use_route, use_text};
use crate::model::basics::message::messages;
use crate::model::links::route::Route;

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub to: Route,
    pub title: Html,
    /// Shown on felt, and hidden from screen readers.
    pub picture: Html,
    #[prop_or_default]
    pub is_next: bool,
    /// For `data-stars`.
    #[prop_or_default]
    pub stars: Option<u8>,
    #[prop_or_default]
    pub children: Html,
}

/// A link in an index. Tiles stand in an element of class `tiles`.
#[component]
pub fn Tile(props: &TileProps) -> Html {
    let navigation = use_route();
    html! {
        <a class={classes!("tile", props.is_next.then_some("next"))} href={navigation.href(&props.to)}
            data-stars={props.stars.map(|stars| stars.to_string())}>
            <div class="tile-picture" aria-hidden="true">{props.picture.clone()}</div>
            <strong>{props.title.clone()}</strong>
            <div class="tile-note">{props.children.clone()}</div>
        </a>
    }
}

messages! {
    enum StepCountMessage {
        StepOf { step: usize, steps: usize } = "step-of",
    }
}

#[derive(PartialEq, Properties)]
pub struct BeadsProps {
    pub step: usize,
    pub steps: usize,
}

/// One bead for each step, filled up to this one.
#[component]
pub fn StepDots(&BeadsProps { step, steps }: &BeadsProps) -> Html {
    let text = use_text();
    html! {
        <div class="beads" role="img" aria-label={text.of(StepCountMessage::StepOf { step, steps })}>
            for bead in 0..steps {
                <span class={classes!((bead < step).then_some("filled"))} />
            }
        </div>
    }
}
