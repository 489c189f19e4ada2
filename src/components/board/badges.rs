//! The signs of the marks. Each has a shape of its own, so none rests on colour.

use yew::prelude::*;

use crate::components::IconShape;
use crate::components::character::PAWN;
use crate::model::basics::named::Named;
use crate::model::view::layers::Badge;

/// Every badge fits in a circle of this radius.
pub const BADGE_RADIUS: f64 = 22.0;
const PIN: &str = "M0 24C-7 14-18 6-18-5a18 18 0 0 1 36 0C18 6 7 14 0 24z";
const DISC: &str = "M-21 0a21 21 0 1 0 42 0 21 21 0 1 0-42 0";
const TILE: &str = "M-13-19h26q6 0 6 6v26q0 6-6 6h-26q-6 0-6-6v-26q0-6 6-6z";

pub fn badge_colour(badge: Badge) -> &'static str {
    match badge {
        Badge::Pointer => "var(--pointer)",
        Badge::Key => "var(--key)",
        Badge::Flip => "var(--board-ink)",
        Badge::Flipped => "var(--flipped)",
        Badge::Wrong => "var(--wrong)",
    }
}

/// Drawn round the origin.
pub fn badge_shape(badge: Badge) -> Html {
    let colour = badge_colour(badge);
    let ground =
        |outline| html! { <path class="badge" d={outline} fill={colour} stroke="var(--white)" stroke-width="3" /> };
    let sign = |shape: IconShape| {
        html! {
            <path d={shape.path()} transform="scale(1.3) translate(-12 -12)" fill="none" stroke="var(--white)"
                stroke-width="3" stroke-linecap="round" stroke-linejoin="round" />
        }
    };
    match badge {
        Badge::Pointer => html! { <>{ground(PIN)}<circle cy="-5" r="7" fill="var(--white)" /></> },
        Badge::Key => html! { <>{ground(DISC)}{sign(IconShape::Key)}</> },
        Badge::Flip => html! { <>{ground(TILE)}{sign(IconShape::Flip)}</> },
        Badge::Wrong => html! { <>{ground(DISC)}{sign(IconShape::Cross)}</> },
        Badge::Flipped => html! {
            <>
                <path class="ink" d={DISC} fill="var(--white)" stroke={colour} stroke-width="3" />
                <path class="badge" d={PAWN} transform="scale(.6) translate(-22 -32)" fill={colour} />
            </>
        },
    }
}

#[derive(PartialEq, Properties)]
pub struct BadgeProps {
    pub badge: Badge,
}

/// A badge in a line of text.
#[component]
pub fn BadgeIcon(&BadgeProps { badge }: &BadgeProps) -> Html {
    html! {
        <svg class="badge-icon" data-badge={badge.id()} viewBox="-25 -25 50 50" aria-hidden="true">
            {badge_shape(badge)}
        </svg>
    }
}
