//! A laid mask: solid colour inside, faded outside, and only the coins that count left bright.

use yew::prelude::*;

use super::coins::CoinSet;
use super::geometry::{WHOLE_SQUARE, mark_scale, outline, stamped};
use super::pairing::PairedHeads;
use super::squares::dark_squares;
use crate::components::working::{bright_colour, deep_colour};
use crate::core::{Board, Size, SquareSet};
use crate::model::view::layers::Overlay;
use crate::model::view::pairing::Pairing;
use crate::model::view::settings::Look;

#[derive(PartialEq, Properties)]
pub struct MaskColourProps {
    pub size: Size,
    pub mask: Overlay,
}

/// Dark inside and light outside, so it needs no colour to be read.
#[component]
pub fn MaskColour(&MaskColourProps { size, mask }: &MaskColourProps) -> Html {
    let squares = |set| stamped(size, set, WHOLE_SQUARE);
    let colour = mask.bit.map_or("var(--plain-mask)".into(), |bit| deep_colour(bit, size));
    html! {
        <g class="mask">
            <path class="outside-mask" d={squares(size.all())} fill="var(--outside-mask)" />
            <path class="inside-mask" d={squares(mask.squares)} fill={colour} />
            if let Some(bit) = mask.bit {
                // It brings the colour nearer to its stripe's.
                <path class="mask-tint" d={squares(mask.squares)} fill={bright_colour(bit, size)} fill-opacity=".3" />
            }
            <path d={squares(dark_squares(size))} fill="var(--black)" fill-opacity=".06" />
            <path class="mask-outline" d={outline(size, mask.squares)} fill="none" stroke="var(--board-ink)"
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
