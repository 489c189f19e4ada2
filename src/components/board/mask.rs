//! A laid mask: solid colour inside, faded outside, and only the coins that count left bright.

use yew::prelude::*;

use super::coins::CoinSet;
use super::geometry::{WHOLE_SQUARE, mark_scale, outline, stamped};
use super::pairing::PairedHeads;
use super::squares::dark_squares;
use crate::components::working::bit_ink;
use crate::core::{Bit, Board, Size, SquareSet};
use crate::model::view::layers::Overlay;
use crate::model::view::pairing::Pairing;
use crate::model::view::settings::Look;

fn mask_colour(bit: Option<Bit>) -> &'static str {
    bit.map_or("#35667a", |bit| bit_ink(bit).on_paper)
}

#[derive(PartialEq, Properties)]
pub struct MaskColourProps {
    pub size: Size,
    pub mask: Overlay,
}

/// Dark inside and light outside, so it needs no colour to be read.
#[component]
pub fn MaskColour(&MaskColourProps { size, mask }: &MaskColourProps) -> Html {
    let squares = |set| stamped(size, set, WHOLE_SQUARE);
    html! {
        <g class="mask">
            <path class="outside-mask" d={squares(size.all())} fill="#f7f3e8" />
            <path class="inside-mask" d={squares(mask.squares)} fill={mask_colour(mask.bit)} />
            <path d={squares(dark_squares(size))} fill="#000" fill-opacity=".06" />
            <path class="mask-outline" d={outline(size, mask.squares)} fill="none" stroke="#23221e"
                stroke-width={(3.0 * mark_scale(size)).to_string()} />
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct MaskedCoinsProps {
    pub board: Board,
    pub look: Look,
    pub mask: Option<Overlay>,
    pub pairing: Option<Pairing>,
    pub except: SquareSet,
}

#[component]
pub fn MaskedCoins(&MaskedCoinsProps { board, look, mask, ref pairing, except }: &MaskedCoinsProps) -> Html {
    let all = board.size().all() - except;
    let under = mask.map_or(all, |mask| mask.squares & all);
    // Telling heads from tails is the skill that a real table practises, so there both stay bright.
    let is_counted = mask.is_none_or(|mask| mask.is_counted) && (look != Look::Table || pairing.is_some());
    let bright = if is_counted { under & board.heads() } else { under };
    let paired = pairing.as_ref().map(Pairing::heads).unwrap_or_default();
    html! {
        <g>
            <g class="faded" opacity=".45"><CoinSet {board} {look} squares={all - under - paired} /></g>
            <g class="faded" opacity=".24"><CoinSet {board} {look} squares={under - bright} /></g>
            <g class="bright"><CoinSet {board} {look} squares={bright - paired} is_on_mask=true /></g>
            if let Some(pairing) = pairing.clone() {
                <PairedHeads {board} {look} {pairing} has_cords={under.len() <= 8} />
            }
        </g>
    }
}
