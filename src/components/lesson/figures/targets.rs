//! The layouts of three coins, before and after the flip, with a line for each flip that reaches a target.

use yew::prelude::*;

use super::diagram::{At, Cross, Diagram, DiagramText, Spot, line};
use super::plan::coin_letters;
use crate::components::IconShape;
use crate::hooks::use_text;
use crate::model::how::targets::{COINS, LAYOUTS, Targets};

/// The middle of each column.
const BEFORE: i32 = 90;
const AFTER: i32 = 296;

fn level(layout: usize) -> i32 {
    56 + 44 * LAYOUTS.iter().take_while(|&&above| above != layout).count() as i32
}

#[derive(PartialEq, Properties)]
pub struct TargetsProps {
    pub targets: Targets,
    pub on_toggle: Callback<usize>,
}

#[component]
pub fn TargetsView(&TargetsProps { targets, ref on_toggle }: &TargetsProps) -> Html {
    let text = use_text();
    let spot = |layout| Spot {
        centre: (AFTER, level(layout)),
        extent: (108, 44),
        name: coin_letters(&text, layout, COINS).0,
        pressed: Some(targets.contains(layout)),
        on_press: on_toggle.reform(move |()| layout),
    };
    let flip = |from, to| line((BEFORE + 52, level(from)), (AFTER - 52, level(to)));
    let lines = LAYOUTS.into_iter().flat_map(|from| targets.reached_from(from).map(move |to| flip(from, to)));
    html! {
        <Diagram extent={(360, 394)} name={text.get("article-targets").plain()} spots={Vec::from(LAYOUTS.map(spot))}>
            <DiagramText point={(BEFORE, 18)} height=14>{text.get("article-targets.before").plain()}</DiagramText>
            <DiagramText point={(AFTER, 18)} height=14>{text.get("article-targets.after").plain()}</DiagramText>
            <path class="wires" d={lines.collect::<String>()} />
            for layout in LAYOUTS {
                <At point={(20, level(layout))}>
                    if targets.suits(layout) {
                        <path class="tick" transform="translate(-12 -12)" d={IconShape::Tick.path()} />
                    } else {
                        <Cross />
                    }
                </At>
                <At point={(BEFORE, level(layout))}><ThreeCoins {layout} /></At>
                <At point={(AFTER, level(layout))} class={if targets.contains(layout) { "target" } else { "spare" }}>
                    <ThreeCoins {layout} />
                </At>
            }
        </Diagram>
    }
}

#[derive(PartialEq, Properties)]
struct ThreeCoinsProps {
    layout: usize,
}

#[component]
fn ThreeCoins(&ThreeCoinsProps { layout }: &ThreeCoinsProps) -> Html {
    let text = use_text();
    html! {
        <>
            <rect x="-52" y="-19" width="104" height="38" rx="9" />
            for coin in 0..COINS {
                <At point={(32 * i32::from(coin) - 32, 0)}>
                    <circle r="13" class={if layout >> coin & 1 == 1 { "gilded" } else { "face" }} />
                    <DiagramText point={(0, 0)} height=15 class="inked">
                        {coin_letters(&text, layout >> coin, 1).0}
                    </DiagramText>
                </At>
            }
        </>
    }
}
