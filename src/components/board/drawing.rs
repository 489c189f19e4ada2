use yew::prelude::*;

use super::coins::{Coins, Lifted};
use super::edges::EdgeLabels;
use super::geometry::BoardFrame;
use super::hops::LastHop;
use super::marks::{Marks, Ticks, UncoveredKey};
use super::mask::{MaskColour, MaskedCoins};
use super::narrowing::Narrowing;
use super::notes::SquareNotes;
use super::pairing::PairingTag;
use super::squares::{SquareLabels, Squares};
use crate::model::view::layers::Layers;

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    /// As [`Layers::drawn`] gives them.
    pub layers: Layers,
}

/// The layers of a board, from the bottom up.
#[component]
pub fn Drawing(DrawingProps { layers }: &DrawingProps) -> Html {
    let (board, size, frame) = (layers.board, layers.board.size(), BoardFrame::of(layers));
    let mask = layers.masks.first().copied();
    let under = mask.map(|mask| mask.squares).unwrap_or_default();
    html! {
        <svg viewBox={frame.view_box()} aria-hidden="true" font-family="system-ui, sans-serif" text-anchor="middle"
            stroke-linecap="round" stroke-linejoin="round">
            <Squares {frame} />
            <EdgeLabels {frame} edges={layers.edges} odd_lines={layers.odd_lines.clone()} />
            // Yew loses its place if a layer comes as its neighbour goes, so each that changes has a lasting group.
            <g>
                if let Some(mask) = mask {
                    <MaskColour {size} {mask} />
                }
            </g>
            <SquareLabels {size} labels={layers.labels} marked={layers.marked()} {under} />
            <g>
                if let Some(look) = layers.look {
                    if mask.is_some() || layers.pairing.is_some() {
                        <MaskedCoins {board} {look} {mask} pairing={layers.pairing.clone()} except={layers.lifted} />
                    } else {
                        <Coins {board} {look} except={layers.lifted} />
                    }
                }
            </g>
            <Narrowing {size} out={layers.out} seeking={layers.seeking} />
            <Ticks {size} ticked={layers.ticked} />
            if let Some(square) = layers.key.filter(|&key| layers.lifted.contains(key)) {
                <UncoveredKey {size} {square} />
            }
            if let Some(look) = layers.look {
                <Lifted {board} {look} squares={layers.lifted} />
            }
            if let [.., from, to] = layers.hops[..] {
                <LastHop {size} {from} {to} />
            }
            <SquareNotes {size} notes={layers.notes.clone()} />
            <Marks layers={layers.clone()} />
            if let Some(pairing) = layers.pairing.clone() {
                <PairingTag {size} {pairing} marked={layers.marked()} />
            }
        </svg>
    }
}
