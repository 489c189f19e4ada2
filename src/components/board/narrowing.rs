//! Dark means ruled out, and nothing else.

use yew::prelude::*;

use super::badges::badge_shape;
use super::geometry::{WHOLE_SQUARE, centre, mark_scale, outline, stamped};
use super::marks::frame_line;
use crate::core::{Size, SquareSet};
use crate::model::view::layers::Badge;

#[derive(PartialEq, Properties)]
pub struct NarrowingProps {
    pub size: Size,
    pub out: SquareSet,
    pub seeking: Option<Badge>,
}

/// Each square has a veil of its own, so that only those just ruled out fade.
#[component]
pub fn Narrowing(&NarrowingProps { size, out, seeking }: &NarrowingProps) -> Html {
    let (lit, scale) = (size.all() - out, mark_scale(size));
    let frame = |badge| {
        // The badge sits on the frame's own corner, so that it is not taken for the mark of the square there.
        let way = if badge == Badge::Pointer { 1 } else { -1 };
        let (x, y) = lit.iter().map(|square| centre(size, square)).max_by_key(|(x, y)| way * (x - y))?;
        let reach = way * 50;
        let place = format!("translate({} {}) scale({scale})", x + reach, y - reach);
        Some(html! {
            <g class="closing-frame">
                {frame_line(badge, scale, outline(size, lit))}
                <g transform={place}><g class="corner-badge">{badge_shape(badge)}</g></g>
            </g>
        })
    };
    html! {
        <>
            <g class="veil" fill="var(--veil)" fill-opacity=".86" shape-rendering="crispEdges">
                for square in out.iter() {
                    <path key={square.number()} d={stamped(size, square.into(), WHOLE_SQUARE)} />
                }
            </g>
            // The last square has the mark itself.
            if lit.len() > 1 && !out.is_empty() {
                {seeking.and_then(frame)}
            }
        </>
    }
}
