//! The pointer's move as one bit changes.

use yew::prelude::*;

use super::badges::badge_colour;
use super::geometry::{centre, mark_scale};
use crate::core::{Size, Square};
use crate::model::view::layers::Badge;

/// One bit moves the pointer along a row or a column.
pub fn last_hop(size: Size, from: Square, to: Square) -> Html {
    let ([(x, y), (to_x, to_y)], scale) = ([from, to].map(|square| centre(size, square)), mark_scale(size));
    let (across, down) = (f64::from(to_x - x), f64::from(to_y - y));
    // It is drawn pointing right, at the size of a mark, and ends at the edge of the pointer's frame.
    let length = (across.hypot(down) - 54.0) / scale;
    let arrow = format!("M0 0H{length}m-16-14 16 14-16 14");
    let (colour, sign) = (badge_colour(Badge::Pointer), if to > from { '+' } else { '−' });
    let start = format!("translate({x} {y}) scale({scale})");
    html! {
        <g key={format!("{from} {to}")} class="hop" transform={start} fill="none">
            <g transform={format!("rotate({})", down.atan2(across).to_degrees())}>
                <path d={arrow.clone()} stroke="var(--white)" stroke-width="14" />
                <path d={arrow} stroke={colour} stroke-width="8" />
            </g>
            <rect x="-33" y="-20" width="66" height="40" rx="20" fill={colour} stroke="var(--white)" stroke-width="3" />
            <text y="10" font-size="28" font-weight="700" fill="var(--white)">
                {format!("{sign}{}", to.number().abs_diff(from.number()))}
            </text>
        </g>
    }
}
