use yew::prelude::*;

use super::bit_class;
use crate::components::flag;
use crate::core::{Axis, Bit, Size, SquareSet};
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::hue::Hue;
use crate::model::view::working::MaskRow;

messages! {
    enum MaskName {
        Mask { bit: Bit } = "mask-name",
        Coloured { hue: Hue } = "mask-name-by-hue",
    }
}

#[derive(PartialEq, Properties)]
pub struct MaskButtonsProps {
    pub row: MaskRow,
    /// Without them, a mask goes by its colour.
    pub has_weights: bool,
    pub on_highlight: Callback<HighlightAction>,
}

/// The toggles that lay each mask on the board.
#[component]
pub fn MaskButtons(MaskButtonsProps { row, has_weights, on_highlight }: &MaskButtonsProps) -> Html {
    let text = use_text();
    let size = row.masks.size();
    let bits = size.bit_count();
    let name = |bit| match has_weights {
        true => MaskName::Mask { bit },
        false => MaskName::Coloured { hue: Hue::of(bit, bits) },
    };
    html! {
        <div class="line" data-line="masks">
            <span class="label">{text.get("row-masks")}</span>
            for bit in size.bits() {
                <button type="button" data-mask={bit.to_string()} aria-pressed={flag(row.held.has(bit))}
                    class={classes!("cell", bit_class(bit, bits), row.covering.has(bit).then_some("covering"))}
                    aria-label={text.of(name(bit))}
                    onclick={on_highlight.reform(move |_| HighlightAction::Hold(bit))}
                    onpointerover={on_highlight.reform(move |_| HighlightAction::Preview(Some(bit)))}
                    onfocusin={on_highlight.reform(move |_| HighlightAction::Preview(Some(bit)))}
                    onpointerout={on_highlight.reform(|_| HighlightAction::Preview(None))}
                    onfocusout={on_highlight.reform(|_| HighlightAction::Preview(None))}>
                    if *has_weights {
                        <span translate="no">{bit.weight()}</span>
                    }
                    <Thumbnail {size} squares={row.masks.mask(bit)} />
                </button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    pub size: Size,
    pub squares: SquareSet,
}

/// Some squares of a board, very small, in the colour of the text round it.
#[component]
pub fn Thumbnail(&ThumbnailProps { size, squares }: &ThumbnailProps) -> Html {
    let path: Vec<String> = squares
        .iter()
        .map(|square| size.place(square))
        .map(|(row, column)| format!("M{column} {row}h1v1h-1z"))
        .collect();
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {} {}", size.width(), size.lines(Axis::Row))}
            aria-hidden="true">
            <path d={path.concat()} />
        </svg>
    }
}
