//! What covers many squares: masks, the veil of narrowing, and the links of pairing.

use yew::prelude::*;

use super::geometry::{SIDE, WHOLE_SQUARE, centre, disc, outline, stamped};
use crate::components::working::bit_ink;
use crate::core::{Bit, Size, Square, SquareSet};
use crate::model::view::layers::Overlay;
use crate::model::view::pairing::Pairing;

fn colour(bit: Option<Bit>) -> &'static str {
    bit.map_or("#2f6690", |bit| bit_ink(bit).on_paper)
}

#[derive(PartialEq, Properties)]
pub struct MaskProps {
    pub size: Size,
    pub mask: Overlay,
}

#[component]
pub fn MaskTint(&MaskProps { size, mask }: &MaskProps) -> Html {
    html! { <path class="mask-tint" d={stamped(size, mask.squares, WHOLE_SQUARE)} fill={colour(mask.bit)} fill-opacity=".34" /> }
}

#[derive(PartialEq, Properties)]
pub struct OutlineProps {
    pub size: Size,
    pub mask: Overlay,
    pub out: SquareSet,
}

/// So that a mask does not rest on colour alone. It also tints the veil, which would hide it.
#[component]
pub fn MaskOutline(&OutlineProps { size, mask, out }: &OutlineProps) -> Html {
    html! {
        <>
            <path d={stamped(size, mask.squares & out, WHOLE_SQUARE)} fill={colour(mask.bit)} fill-opacity=".4" />
            <path class="mask-outline" d={outline(size, mask.squares)} fill="none" stroke={colour(mask.bit)} stroke-width="5" />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct VeilProps {
    pub size: Size,
    pub out: SquareSet,
}

/// Each square has a veil of its own, so that only those just ruled out fade.
#[component]
pub fn Veil(&VeilProps { size, out }: &VeilProps) -> Html {
    html! {
        <g class="veil" fill="#10261f" fill-opacity=".72" shape-rendering="crispEdges">
            for square in out.iter() {
                <path key={square.number()} d={stamped(size, square.into(), WHOLE_SQUARE)} />
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct PairProps {
    pub size: Size,
    pub pairing: Pairing,
}

/// A collar on each head, and a cord between the two of a pair. The one left over gets a double ring.
#[component]
pub fn PairLinks(PairProps { size, pairing }: &PairProps) -> Html {
    let (size, colour) = (*size, colour(pairing.bit));
    let cords: String = pairing.pairs.iter().map(|&pair| cord(size, pair)).collect();
    let left_over = SquareSet::from(pairing.left_over);
    let collars = stamped(size, pairing.heads() - left_over, &disc(42));
    html! {
        <g key={cords.as_str()} class="pairing" fill="none">
            <path class="cords" d={cords.clone()} stroke="#fff" stroke-width="17" />
            <path d={collars.clone()} stroke="#fff" stroke-width="6" />
            <path class="cords" d={cords.clone()} stroke={colour} stroke-width="11" />
            <path d={collars} fill={colour} />
            <g class="left-over">
                <path d={stamped(size, left_over, &disc(55))} fill="#fff" />
                <path d={stamped(size, left_over, &disc(48))} stroke={colour} stroke-width="8" stroke-dasharray="2 14" />
            </g>
        </g>
    }
}

/// A cord that would run straight through other coins bows into the gap beside them.
fn cord(size: Size, pair: [Square; 2]) -> String {
    let [(x, y), (to_x, to_y)] = pair.map(|square| centre(size, square));
    let (across, down) = (to_x - x, to_y - y);
    let length = across.abs().max(down.abs());
    let is_in_line = across == 0 || down == 0 || across.abs() == down.abs();
    if length == SIDE || !is_in_line {
        return format!("M{x} {y}L{to_x} {to_y}");
    }
    let (bow_x, bow_y) = (down * 64 / length, -across * 64 / length);
    format!("M{x} {y}C{} {} {} {} {to_x} {to_y}", x + bow_x, y + bow_y, to_x + bow_x, to_y + bow_y)
}
