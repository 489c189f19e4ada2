//! Each bit's colour.

use yew::prelude::*;

use crate::core::Bit;
use crate::model::basics::message::Binary;

/// The class that sets `--bit` to a bit's colour.
pub fn bit_class(bit: Bit) -> &'static str {
    ["b1", "b2", "b4", "b8", "b16", "b32", "b64", "b128"][usize::from(bit.index())]
}

/// The same colours for the board's picture, which must stand alone without the styles.
pub struct Ink {
    pub on_paper: &'static str,
    pub on_wood: &'static str,
}

pub fn bit_ink(bit: Bit) -> Ink {
    let (on_paper, on_wood) = [
        ("#006d87", "#62cde6"),
        ("#7a36b1", "#cfa6f7"),
        ("#636800", "#c6cc55"),
        ("#ad1d6e", "#f792c8"),
        ("#4d588c", "#aeb8ea"),
        ("#ad4305", "#ffa46e"),
        ("#8c2f39", "#f2a0a8"),
        ("#2c6b5b", "#8fd0bf"),
    ][usize::from(bit.index())];
    Ink { on_paper, on_wood }
}

#[derive(PartialEq, Properties)]
pub struct DigitsProps {
    pub binary: Binary,
}

#[component]
pub fn Digits(&DigitsProps { binary: Binary(code, width) }: &DigitsProps) -> Html {
    html! {
        <span class="binary" translate="no">
            for bit in (0..width).rev().map(Bit::new) {
                <span class={bit_class(bit)}>{u8::from(code.has(bit))}</span>
            }
        </span>
    }
}
