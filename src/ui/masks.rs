//! The row of mask thumbnails.

use std::fmt::Write;

use yew::prelude::*;

use super::board::view_box;
use super::controls::flag;
use super::icons::drawing;
use super::piece::Piece;
use super::text::{bit_class, number};
use super::working::line;
use crate::core::{Bit, Code, Masks, Size, SquareSet};
use crate::model::lens::LensAction;

struct MaskRow {
    masks: Masks,
    held: Code,
    /// The masks that cover the square being pointed at.
    covering: Code,
    on_action: Callback<LensAction>,
}

/// The callback always leads to the same page, so a new one is no reason to draw again.
impl PartialEq for MaskRow {
    fn eq(&self, other: &Self) -> bool {
        (&self.masks, self.held, self.covering) == (&other.masks, other.held, other.covering)
    }
}

pub fn mask_row(masks: &Masks, held: Code, covering: Code, on_action: Callback<LensAction>) -> Html {
    MaskRow { masks: masks.clone(), held, covering, on_action }.show()
}

impl Piece for MaskRow {
    fn draw(&self) -> Html {
        let MaskRow { masks, held, covering, on_action } = self;
        let sending = |action: LensAction| {
            let on_action = on_action.clone();
            move || on_action.emit(action)
        };
        let button = |bit: Bit| {
            let [hold, enter, focus, leave, blur] = [
                LensAction::Hold(bit),
                LensAction::Preview(Some(bit)),
                LensAction::Preview(Some(bit)),
                LensAction::Preview(None),
                LensAction::Preview(None),
            ]
            .map(sending);
            html! {
                <button type="button" class={classes!("mask", bit_class(bit), covering.has(bit).then_some("covering"))}
                    data-mask={bit.to_string()} aria-pressed={flag(held.has(bit))} aria-label={format!("Mask {bit}")}
                    onclick={move |_| hold()} onpointerenter={move |_| enter()} onfocus={move |_| focus()}
                    onpointerleave={move |_| leave()} onblur={move |_| blur()}>
                    {number("", &bit)}
                    {thumbnail(masks.size(), masks.mask(bit))}
                </button>
            }
        };
        line("masks", "Mask", masks.size(), &button, Html::default())
    }
}

pub fn thumbnail(size: Size, mask: SquareSet) -> Html {
    let mut path = String::new();
    for (row, column) in mask.iter().map(|square| size.place(square)) {
        let _ = write!(path, "M{column} {row}h1v1h-1z");
    }
    drawing("thumbnail", view_box(size), path.into())
}
