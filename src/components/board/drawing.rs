use yew::prelude::*;

use super::coins::{CoinSet, Coins, Lifted};
use super::edges::EdgeLabels;
use super::geometry::BoardFrame;
use super::hops::Hops;
use super::marks::{Crosses, FlipMark, KeyMark, Notes, PointerMark, SmallMarks};
use super::overlays::{MaskOutline, MaskTint, PairLinks, Veil};
use super::squares::{SquareLabels, Squares};
use crate::model::view::layers::Layers;
use crate::model::view::pairing::Pairing;

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    pub layers: Layers,
}

/// The layers of a board, from the bottom up.
#[component]
pub fn Drawing(DrawingProps { layers }: &DrawingProps) -> Html {
    let (board, size, frame) = (layers.board, layers.board.size(), BoardFrame::of(layers));
    let paired = layers.pairing.as_ref().map(Pairing::heads).unwrap_or_default();
    html! {
        <svg viewBox={frame.view_box()} aria-hidden="true" font-family="system-ui, sans-serif" text-anchor="middle"
            stroke-linecap="round" stroke-linejoin="round">
            <Squares {frame} />
            <EdgeLabels {frame} edges={layers.edges} odd_lines={layers.odd_lines.clone()} />
            <g>
                for &mask in &layers.masks {
                    <MaskTint {size} {mask} />
                }
            </g>
            <SquareLabels {size} labels={layers.labels} />
            if let Some(look) = layers.look {
                <Coins {board} {look} except={layers.lifted} />
            }
            <Veil {size} out={layers.out} />
            <g>
                for &mask in &layers.masks {
                    <MaskOutline {size} {mask} out={layers.out} />
                }
            </g>
            if let Some((pairing, look)) = layers.pairing.clone().zip(layers.look) {
                <PairLinks {size} {pairing} />
                <CoinSet {board} {look} squares={paired} />
            }
            <SmallMarks {size} chosen={layers.chosen} ticked={layers.ticked} />
            if let Some(square) = layers.pointer {
                <PointerMark {size} {square} labels={layers.labels} />
            }
            <g>
                for square in layers.flips.iter() {
                    <FlipMark {size} {square} />
                }
            </g>
            if let Some(square) = layers.key {
                <KeyMark {size} {square} labels={layers.labels} is_uncovered={layers.lifted.contains(square)} />
            }
            <Crosses {size} wrong={layers.wrong} key_square={layers.key} />
            if let Some(look) = layers.look {
                <Lifted {board} {look} squares={layers.lifted} />
            }
            if layers.hops.len() > 1 {
                <Hops {size} squares={layers.hops.clone()} />
            }
            <Notes {size} notes={layers.notes.clone()} />
        </svg>
    }
}
