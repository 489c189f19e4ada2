//! The way that the dot takes, one changed bit at a time.

use yew::prelude::*;

use super::geometry::centre;
use super::marks::DOT;
use crate::core::{Size, Square};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub size: Size,
    pub squares: Vec<Square>,
}

#[component]
pub fn Hops(Props { size, squares }: &Props) -> Html {
    let arrows: String =
        squares.windows(2).map(|hop| arrow(centre(*size, hop[0]), centre(*size, hop[1]))).collect();
    html! {
        <g class="hops" fill="none">
            <path d={arrows.clone()} stroke="#fff" stroke-width="10" />
            <path d={arrows} stroke={DOT} stroke-width="5" />
        </g>
    }
}

/// One bit moves the dot along a row or a column. The arrow bows, so a hop back does not hide the last.
fn arrow((x, y): (i32, i32), (to_x, to_y): (i32, i32)) -> String {
    let (across, down) = ((to_x - x).signum(), (to_y - y).signum());
    let near = |(x, y), ahead: i32, aside: i32| {
        format!("{} {}", x + ahead * across + aside * down, y + ahead * down - aside * across)
    };
    // Above the middle of a square, to keep clear of its note.
    let (y, to_y) = (y - 12, to_y - 12);
    let (start, bend) = (near((x, y), 8, 4), near(((x + to_x) / 2, (y + to_y) / 2), 0, 34));
    let [tip, barb, other_barb] =
        [(-12, 4), (-21, 19), (-29, 2)].map(|(ahead, aside)| near((to_x, to_y), ahead, aside));
    format!("M{start}Q{bend} {tip}M{barb}L{tip}L{other_barb}")
}
