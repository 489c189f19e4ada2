//! Each bit's colour.

use yew::prelude::*;

use crate::core::{Bit, Size};
use crate::model::basics::message::Binary;
use crate::model::basics::named::Named;
use crate::model::view::hue::Hue;

/// The class that sets `--bit`, `--bright` and `--deep` to the colours of one of `bit_count` bits.
pub fn bit_class(bit: Bit, bit_count: u8) -> Classes {
    format!("hue-{}", Hue::of(bit, bit_count).id()).into()
}

/// For an attribute of the board's picture, on wood.
pub fn bright_colour(bit: Bit, size: Size) -> String {
    format!("var(--{})", Hue::of(bit, size.bit_count()).id())
}

/// The same, on a square.
pub fn deep_colour(bit: Bit, size: Size) -> String {
    format!("var(--deep-{})", Hue::of(bit, size.bit_count()).id())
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
                <span class={bit_class(bit, width)}>{u8::from(code.has(bit))}</span>
            }
        </span>
    }
}
