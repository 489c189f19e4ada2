//! Short text on the squares.

use yew::prelude::*;

use super::geometry::{centred_on, text_width};
use crate::core::{Size, Square};
use crate::hooks::use_text;
use crate::model::basics::message::Message;

#[derive(PartialEq, Properties)]
pub struct SquareNotesProps {
    pub size: Size,
    pub notes: Vec<(Square, Message)>,
}

/// A few characters at the foot of some squares.
#[component]
pub fn SquareNotes(SquareNotesProps { size, notes }: &SquareNotesProps) -> Html {
    let text = use_text();
    let height = match size.width() {
        ..=2 => 14,
        4 => 22,
        _ => 30,
    };
    html! {
        <g class="notes" font-size={height.to_string()} font-weight="700">
            for (square, note) in notes.iter().map(|(square, note)| (*square, text.of(note).plain())) {
                <g transform={centred_on(*size, square)}>
                    <rect x={(-text_width(&note, height) / 2).to_string()} y={(45 - height).to_string()}
                        width={text_width(&note, height).to_string()} height={(height + 3).to_string()}
                        rx={(height / 5).to_string()} fill="var(--board-ink)" />
                    <text y={(46 - height / 7).to_string()} fill="var(--white)">{&note}</text>
                </g>
            }
        </g>
    }
}
