use yew::prelude::*;

use super::bit_class;
use crate::components::flag;
use crate::core::{Axis, Bit, Size, SquareSet};
use crate::hooks::use_text;
use crate::model::lens::LensAction;
use crate::model::message::messages;
use crate::model::written::MaskRow;

messages! {
    enum Said {
        Mask { bit: Bit } = "mask-name",
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonsProps {
    pub row: MaskRow,
    pub on_lens: Callback<LensAction>,
}

/// The toggles that lay each mask on the board.
#[component]
pub fn MaskButtons(ButtonsProps { row, on_lens }: &ButtonsProps) -> Html {
    let (text, size) = (use_text(), row.masks.size());
    html! {
        <div class="line" data-line="masks">
            <span class="label">{text.get("row-masks")}</span>
            for bit in size.bits() {
                <button type="button" class={classes!("cell", bit_class(bit), row.covering.has(bit).then_some("covering"))}
                    data-mask={bit.to_string()} aria-pressed={flag(row.held.has(bit))} aria-label={text.of(Said::Mask { bit })}
                    onclick={on_lens.reform(move |_| LensAction::Hold(bit))}
                    onpointerover={on_lens.reform(move |_| LensAction::Preview(Some(bit)))}
                    onfocusin={on_lens.reform(move |_| LensAction::Preview(Some(bit)))}
                    onpointerout={on_lens.reform(|_| LensAction::Preview(None))}
                    onfocusout={on_lens.reform(|_| LensAction::Preview(None))}>
                    <span translate="no">{bit.weight()}</span>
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
        <svg class="thumbnail" viewBox={format!("0 0 {} {}", size.width(), size.lines(Axis::Row))} aria-hidden="true">
            <path d={path.concat()} />
        </svg>
    }
}
