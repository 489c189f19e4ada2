use yew::prelude::*;

use crate::model::view::feedback::Speaker;

const ROOK: &str = "M7 4h7v5h4V4h8v5h4V4h7v12l-4 4 2 24 5 4v8H4v-8l5-4 2-24-4-4z";
const ROOK_EYES: &str = "m13 23 7 2.5v2.5h-7zm18 0-7 2.5v2.5h7z";
pub const PAWN: &str = "M17 25a10 10 0 1 1 10 0h4v4h-4q1 12 8 19l3 2v6H6v-6l3-2q7-7 8-19h-4v-4z";
const PAWN_EYES: &str = "M16 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0m8 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0";

#[derive(PartialEq, Properties)]
pub struct CharacterProps {
    pub who: Speaker,
}

/// The warden is a rook, and each prisoner a pawn.
#[component]
pub fn Character(props: &CharacterProps) -> Html {
    let (body, eyes) = if props.who == Speaker::Warden { (ROOK, ROOK_EYES) } else { (PAWN, PAWN_EYES) };
    html! {
        <svg class={classes!("character", <&str>::from(props.who))} viewBox="0 0 44 58" aria-hidden="true">
            <path d={body} />
            <path class="eyes" d={eyes} />
        </svg>
    }
}
