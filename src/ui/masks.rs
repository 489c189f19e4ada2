//! The row of mask thumbnails.

use std::fmt::Write;

use yew::prelude::*;

use super::board::view_box;
use super::controls::flag;
use super::icons::drawing;
use super::page::Sender;
use super::piece::Piece;
use super::text::{bit_class, number};
use super::working::line;
use crate::core::{Bit, Code, Masks, Size, SquareSet};
use crate::model::old::lens::LensAction;

pub fn mask_row(masks: &Masks, held: Code, covering: Code, send: &Sender<LensAction>) -> Html {
    MaskRow { masks: masks.clone(), held, covering, send: send.clone() }.show()
}

#[derive(PartialEq)]
struct MaskRow {
    masks: Masks,
    held: Code,
    /// The masks that cover the square being pointed at.
    covering: Code,
    send: Sender<LensAction>,
}

impl Piece for MaskRow {
    fn draw(&self) -> Html {
        let Self { masks, held, covering, send } = self;
        let button = |bit| {
            let picture = Thumbnail(masks.size(), masks.mask(bit));
            MaskButton {
                bit,
                picture,
                is_held: held.has(bit),
                is_covering: covering.has(bit),
                send: send.clone(),
            }
            .show()
        };
        line("line masks", "Mask", masks.size(), &button)
    }
}

#[derive(PartialEq)]
struct MaskButton {
    bit: Bit,
    picture: Thumbnail,
    is_held: bool,
    is_covering: bool,
    send: Sender<LensAction>,
}

impl Piece for MaskButton {
    fn draw(&self) -> Html {
        let bit = self.bit;
        let [hold, enter, leave] =
            [LensAction::Hold(bit), LensAction::Preview(Some(bit)), LensAction::Preview(None)]
                .map(|action| self.send.on(action));
        // The same kinds of event as the board's, since Yew handles each kind in use on the whole page.
        html! {
            <button type="button" class={bit_class(bit)} data-mask={bit.to_string()} data-covering={self.is_covering.then_some("")}
                aria-pressed={flag(self.is_held)} aria-label={format!("Mask {bit}")} onclick={hold.reform(drop)}
                onpointerover={enter.reform(drop)} onfocusin={enter.reform(drop)}
                onpointerout={leave.reform(drop)} onfocusout={leave.reform(drop)}>
                {number("", &bit)}
                {self.picture.show()}
            </button>
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Thumbnail(pub Size, pub SquareSet);

impl Piece for Thumbnail {
    fn draw(&self) -> Html {
        let &Self(size, mask) = self;
        let mut path = String::new();
        for (row, column) in mask.iter().map(|square| size.place(square)) {
            let _ = write!(path, "M{column} {row}h1v1h-1z");
        }
        drawing("thumbnail", view_box(size).into(), path.into())
    }
}
