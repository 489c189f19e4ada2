use yew::prelude::*;

use super::coins::{Coins, Lifted};
use super::edges::EdgeLabels;
use super::freed::Freed;
use super::geometry::BoardFrame;
use super::hops::last_hop;
use super::marks::{Marks, Ticks, uncovered_key};
use super::mask::{MaskColour, MaskedCoins};
use super::narrowing::Narrowing;
use super::notes::SquareNotes;
use super::pairing::PairingTag;
use super::reach::{Landings, LostSquares};
use super::squares::{SquareLabels, Squares};
use super::stripes::{CoinLine, FrameStripes, crossing, square_colours};
use crate::core::{Bit, Square};
use crate::model::view::layers::Layers;

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    /// As [`Layers::drawn`] gives them.
    pub layers: Layers,
    /// The square under the mouse or the focus.
    #[prop_or_default]
    pub pointed_at: Option<Square>,
    #[prop_or_default]
    pub on_lamp: Option<Callback<Bit>>,
}

/// The layers of a board, from the bottom up.
#[component]
pub fn Drawing(DrawingProps { layers, pointed_at, on_lamp }: &DrawingProps) -> Html {
    let (board, size, frame) = (layers.board, layers.board.size(), BoardFrame::of(layers));
    let mask = layers.masks.first().copied();
    let under = mask.map(|mask| mask.squares).unwrap_or_default();
    let line = layers.stripes.and_then(|stripes| pointed_at.or(stripes.line));
    let has_line = mask.is_none() && !layers.is_won && !layers.is_in_suspense;
    html! {
        <svg class={classes!(frame.has_stripes.then_some("striped"))} viewBox={frame.view_box()} aria-hidden="true"
            font-family="system-ui, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
            <Squares {frame} />
            <LostSquares {size} unreachable={layers.unreachable} missing={layers.missing} />
            <EdgeLabels {frame} edges={layers.edges} odd_lines={layers.odd_lines.clone()} />
            // Yew loses its place if a layer comes as its neighbour goes, so each that changes has a lasting group.
            <g>
                if let Some(mask) = mask {
                    <MaskColour {size} {mask} />
                }
            </g>
            <g>
                if let Some(stripes) = layers.stripes {
                    <FrameStripes {frame} {stripes} on_lamp={on_lamp.clone()} />
                    if size.area() <= 4 && mask.is_none() {
                        {square_colours(size)}
                    }
                }
            </g>
            <g>
                if let (Some(square), true) = (line, has_line) {
                    <CoinLine {frame} {square} has_digits={layers.stripes.is_some_and(|stripes| stripes.has_digits)} />
                }
            </g>
            <SquareLabels {size} labels={layers.labels} marked={layers.marked() | layers.missing}
                under={under | layers.unreachable} />
            <g>
                if let Some(look) = layers.look {
                    if mask.is_some() || layers.pairing.is_some() {
                        <MaskedCoins {board} {look} {mask} pairing={layers.pairing.clone()} except={layers.lifted} />
                    } else {
                        <Coins {board} {look} except={layers.lifted | layers.missing} />
                    }
                }
            </g>
            <g>
                if let Some(square) = layers.stripes.and_then(|stripes| stripes.crossing) {
                    {crossing(size, square)}
                }
            </g>
            <Narrowing {size} out={layers.out} seeking={layers.seeking} />
            <Ticks {size} ticked={layers.ticked} />
            if let Some(square) = layers.key.filter(|&key| layers.lifted.contains(key)) {
                {uncovered_key(size, square)}
            }
            if let Some(look) = layers.look {
                <Lifted {board} {look} squares={layers.lifted} />
            }
            if let [.., from, to] = layers.hops[..] {
                {last_hop(size, from, to)}
            }
            <g>
                if !layers.leads.is_empty() {
                    <Landings {size} leads={layers.leads.clone()}
                        from={pointed_at.or(layers.flips.first()).unwrap_or(size.last())} />
                }
            </g>
            <SquareNotes {size} notes={layers.notes.clone()} />
            <Marks layers={layers.clone()} />
            <g>
                if let Some(pairing) = layers.pairing.clone() {
                    <PairingTag {frame} {pairing} />
                } else if let (Some(found), true) = (layers.key, layers.is_won) {
                    <Freed {frame} {found} />
                }
            </g>
        </svg>
    }
}
