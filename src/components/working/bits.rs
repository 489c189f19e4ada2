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
        ("#08706b", "#56d1c7"),
        ("#0b63a8", "#7cbdf7"),
        ("#5b45b5", "#b7a8ff"),
        ("#a3307d", "#f592d2"),
        ("#845200", "#f0b65a"),
        ("#a8401a", "#ff9d80"),
        ("#4b5b6b", "#b3c3d3"),
        ("#4d6b00", "#b5d45c"),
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
