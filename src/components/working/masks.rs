use yew::prelude::*;

use super::bit_class;
use crate::components::flag;
use crate::core::{Axis, Bit, Size, Square, SquareSet};
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::working::MaskRow;

messages! {
    enum MaskName {
        Mask { bit: Bit } = "mask-name",
    }
}

/// Squares to show as dots on a thumbnail, so that one can see whether its mask covers them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Dots {
    pub coin: Option<Square>,
    pub key: Option<Square>,
}

#[derive(PartialEq, Properties)]
pub struct MaskButtonsProps {
    pub row: MaskRow,
    pub dots: Dots,
    pub on_highlight: Callback<HighlightAction>,
}

/// The toggles that lay each mask on the board.
#[component]
pub fn MaskButtons(MaskButtonsProps { row, dots, on_highlight }: &MaskButtonsProps) -> Html {
    let text = use_text();
    let size = row.masks.size();
    html! {
        <div class="line" data-line="masks">
            <span class="label">{text.get("row-masks")}</span>
            for bit in size.bits() {
                <button type="button" data-mask={bit.to_string()} aria-pressed={flag(row.held.has(bit))}
                    class={classes!("cell", bit_class(bit, size.bit_count()), row.covering.has(bit).then_some("covering"))}
                    aria-label={text.of(MaskName::Mask { bit })}
                    onclick={on_highlight.reform(move |_| HighlightAction::Hold(bit))}
                    onpointerover={on_highlight.reform(move |_| HighlightAction::Preview(Some(bit)))}
                    onfocusin={on_highlight.reform(move |_| HighlightAction::Preview(Some(bit)))}
                    onpointerout={on_highlight.reform(|_| HighlightAction::Preview(None))}
                    onfocusout={on_highlight.reform(|_| HighlightAction::Preview(None))}>
                    <span translate="no">{bit.weight()}</span>
                    <Thumbnail {size} squares={row.masks.mask(bit)} dots={*dots} />
                </button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    pub size: Size,
    pub squares: SquareSet,
    #[prop_or_default]
    pub dots: Dots,
}

/// Some squares of a board, very small, in the colour of the text round it.
#[component]
pub fn Thumbnail(&ThumbnailProps { size, squares, dots }: &ThumbnailProps) -> Html {
    let path: Vec<String> = squares
        .iter()
        .map(|square| size.place(square))
        .map(|(row, column)| format!("M{column} {row}h1v1h-1z"))
        .collect();
    let dot = |class: &'static str, square: Square| {
        let ((row, column), r) = (size.place(square), if size.width() > 4 { ".7" } else { ".4" });
        html! { <circle {class} cx={format!("{column}.5")} cy={format!("{row}.5")} {r} /> }
    };
    html! {
        <svg class="thumbnail" viewBox={format!("0 0 {} {}", size.width(), size.lines(Axis::Row))}
            aria-hidden="true">
            <path d={path.concat()} />
            {dots.key.map(|key| dot("key-dot", key))}
            {dots.coin.map(|coin| dot("coin-dot", coin))}
        </svg>
    }
}
