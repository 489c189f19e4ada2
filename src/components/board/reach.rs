//! What flips can reach: the keys that none does, the squares that are not there, and where each flip leads.

use yew::prelude::*;

use super::geometry::{WHOLE_SQUARE, centre, disc, mark_scale, stamped};
use crate::core::{Size, Square, SquareSet};

#[derive(PartialEq, Properties)]
pub struct LostSquaresProps {
    pub size: Size,
    pub unreachable: SquareSet,
    pub missing: SquareSet,
}

/// A key out of reach is dark red and hatched. A square that is taken away is a hole in the board.
#[component]
pub fn LostSquares(&LostSquaresProps { size, unreachable, missing }: &LostSquaresProps) -> Html {
    let hatching = "m-50-25 25-25m25 0-50 50m0 25 75-75m25 0-100 100m25 0 75-75m0 25-50 50m25 0 25-25";
    html! {
        <g stroke-linecap="butt">
            <path d={stamped(size, unreachable, WHOLE_SQUARE)} fill="var(--wrong)" />
            <path d={stamped(size, unreachable, hatching)} stroke="var(--groove)" stroke-width="5" />
            <path d={stamped(size, missing, WHOLE_SQUARE)} fill="var(--groove)" stroke="var(--wire)" stroke-width="1.5"
                stroke-dasharray="6 8" />
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct LandingsProps {
    pub size: Size,
    /// For each square in turn, where its flip leads.
    pub leads: Vec<Square>,
    /// The coin whose flip is followed with an arrow.
    pub from: Square,
}

/// A dot for each flip, on the square that it leads to. With a winning plan, every square has exactly one.
#[component]
pub fn Landings(&LandingsProps { size, ref leads, from }: &LandingsProps) -> Html {
    let Some(&to) = leads.get(usize::from(from.number())) else { return html! {} };
    let scale = mark_scale(size).sqrt();
    let dot = format!("m34-34{}", disc((12.0 * scale) as i32));
    let (x, y) = centre(size, from);
    let (to_x, to_y) = centre(size, to);
    let (across, down) = (f64::from(to_x + 34 - x), f64::from(to_y - 34 - y));
    // It is drawn pointing right, and ends at the edge of its dot.
    let arrow = format!("M0 0H{}m-18-14 18 14-18 14", across.hypot(down) / scale - 18.0);
    html! {
        <>
            <path class="landings" d={stamped(size, leads.iter().copied().collect(), &dot)} fill="var(--pointer)"
                stroke="var(--white)" stroke-width="3" />
            <g fill="none"
                transform={format!("translate({x} {y}) rotate({}) scale({scale})", down.atan2(across).to_degrees())}>
                <path d={arrow.clone()} stroke="var(--white)" stroke-width="14" />
                <path d={arrow} stroke="var(--pointer)" stroke-width="7" />
            </g>
        </>
    }
}
