//! A lamp, on the board's frame and in the working. On and off differ in shape, and not just in colour.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LampProps {
    pub colour: AttrValue,
    /// Absent if the player may not know whether it is on.
    pub lamp: Option<bool>,
    #[prop_or_default]
    pub has_digit: bool,
    #[prop_or_default]
    pub is_wrong: bool,
}

const RAYS: &str = "M0-13v-4M0 13v4M-13 0h-4M13 0h4M9-9l3-3M9 9l3 3M-9 9l-3 3M-9-9l-3-3";

/// Drawn round the origin, about 30 across.
#[component]
pub fn LampShape(&LampProps { ref colour, lamp, has_digit, is_wrong }: &LampProps) -> Html {
    let written = |sign: &'static str, ink: &'static str| {
        html! { <text y="6.5" font-size="18" font-weight="700" text-anchor="middle" fill={ink}>{sign}</text> }
    };
    let glass = |radius: &'static str, is_on: bool| {
        let fill = if is_on { colour.clone() } else { "var(--black)".into() };
        html! { <circle r={radius} {fill} stroke={colour} stroke-width="1.6" /> }
    };
    let shape = match lamp {
        Some(is_on) if has_digit => html! {
            <>
                {glass("12", is_on)}
                {if is_on { written("1", "var(--groove)") } else { written("0", "var(--on-felt)") }}
            </>
        },
        // On and off have the same elements, so that one fades into the other.
        Some(is_on) => {
            let opacity = if is_on { "1" } else { "0" };
            html! {
                <>
                    <path d={RAYS} stroke={colour} stroke-width="2.5" stroke-linecap="round" {opacity} />
                    {glass("10", is_on)}
                    <circle r="5" fill="var(--white)" {opacity} />
                </>
            }
        }
        None => html! {
            <>
                <circle r="12" fill="var(--dark-wood)" stroke={colour} stroke-width="1.5" stroke-dasharray="3 4" />
                {written("?", "var(--on-felt)")}
            </>
        },
    };
    html! {
        <>
            <g class="bulb">{shape}</g>
            if is_wrong {
                <g transform="translate(10 -10)" stroke="var(--white)" stroke-width="1.8" stroke-linecap="round">
                    <circle r="7" fill="var(--wrong)" stroke-width="1" />
                    <path d="M-3-3l6 6m0-6-6 6" />
                </g>
            }
        </>
    }
}

/// A lamp by itself, in the colour that the class round it sets.
#[component]
pub fn LampIcon(&LampIconProps { lamp, has_digit, is_wrong }: &LampIconProps) -> Html {
    html! {
        <svg class="lamp" viewBox="-19 -19 38 38" aria-hidden="true" translate="no">
            <LampShape colour="var(--bright)" {lamp} {has_digit} {is_wrong} />
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct LampIconProps {
    pub lamp: Option<bool>,
    #[prop_or_default]
    pub has_digit: bool,
    #[prop_or_default]
    pub is_wrong: bool,
}
