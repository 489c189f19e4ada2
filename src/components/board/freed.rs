//! The picture of a win: the cell's door slides open, and the two prisoners walk out.

use yew::prelude::*;

use super::geometry::BoardFrame;
use crate::components::character::PAWN;
use crate::core::{Axis, Square};
use crate::hooks::use_text;

#[derive(PartialEq, Properties)]
pub struct FreedProps {
    pub frame: BoardFrame,
    /// Where the key was.
    pub found: Square,
}

/// It stands on the half of the board that the key is not in.
#[component]
pub fn Freed(&FreedProps { frame, found }: &FreedProps) -> Html {
    let text = use_text();
    let (width, height) = frame.inner();
    let is_key_high = frame.size.line_of(Axis::Row, found) < frame.size.lines(Axis::Row) / 2;
    let y = if is_key_high { height * 3 / 4 } else { height / 4 };
    let prisoner = |x: i32, colour: &'static str| {
        html! { <path d={PAWN} transform={format!("translate({x} -30)")} fill={colour} /> }
    };
    html! {
        <g transform={format!("translate({} {y}) scale({})", width / 2, f64::from(width) / 360.0)}>
            <g class="freed">
                <rect x="-150" y="-44" width="300" height="88" rx="14" fill="var(--glow)" stroke="var(--gold)"
                    stroke-width="5" />
                <path d="M-136 30v-38a26 26 0 0 1 52 0v38z" fill="var(--groove)" />
                <g class="walking">{prisoner(-72, "var(--flipped)")}{prisoner(-34, "var(--deep-blue)")}</g>
                <path class="bars" d="M-128-24v10m12-18v18m12-18v18m12-10v10M-134-16h48" stroke="var(--metal)"
                    stroke-width="4" />
                <text x="78" y="12" font-size="34" font-weight="700" fill="var(--on-gold)">
                    {text.get("board-free").plain()}
                </text>
            </g>
        </g>
    }
}
