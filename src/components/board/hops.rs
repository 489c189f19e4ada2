//! The way that the dot takes, one changed bit at a time.

use yew::prelude::*;

use super::geometry::centre;
use super::marks::DOT;
use crate::core::{Size, Square};

#[derive(PartialEq, Properties)]
pub struct HopsProps {
    pub size: Size,
    pub squares: Vec<Square>,
}

#[component]
pub fn Hops(HopsProps { size, squares }: &HopsProps) -> Html {
    let hops: Vec<Hop> = squares.windows(2).map(|pair| Hop::between(*size, pair[0], pair[1])).collect();
    let arrows: String = hops.iter().map(|hop| hop.arrow.as_str()).collect();
    html! {
        <g class="hops" fill="none" font-size="22" font-weight="700">
            <path d={arrows.clone()} stroke="#fff" stroke-width="10" />
            <path d={arrows} stroke={DOT} stroke-width="5" />
            for hop in &hops {
                <g transform={format!("translate({})", hop.top)}>
                    <rect x="-20" y="-13" width="40" height="26" rx="8" fill={DOT} stroke="#fff" stroke-width="2" />
                    <text y="8" fill="#fff">{&hop.change}</text>
                </g>
            }
        </g>
    }
}

struct Hop {
    arrow: String,
    /// Where the arrow bows furthest.
    top: String,
    change: String,
}

impl Hop {
    /// One bit moves the dot along a row or a column. The arrow bows, so a hop back does not hide the last.
    fn between(size: Size, from: Square, to: Square) -> Self {
        let [start, end] = [from, to].map(|square| centre(size, square));
        let (across, down) = ((end.0 - start.0).signum(), (end.1 - start.1).signum());
        let middle = ((start.0 + end.0) / 2, (start.1 + end.1) / 2);
        let near = |(x, y), ahead: i32, aside: i32| {
            format!("{} {}", x + ahead * across + aside * down, y + ahead * down - aside * across)
        };
        let (tail, bend) = (near(start, 6, 4), near(middle, 0, 40));
        let [tip, barb, other_barb] = [(-6, 4), (-13, 19), (-23, 3)].map(|(ahead, aside)| near(end, ahead, aside));
        let sign = if to > from { '+' } else { '−' };
        Self {
            arrow: format!("M{tail}Q{bend} {tip}M{barb}L{tip}L{other_barb}"),
            top: near(middle, -5, 24),
            change: format!("{sign}{}", to.number().abs_diff(from.number())),
        }
    }
}
