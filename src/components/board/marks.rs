//! What marks one square. Key, flip and dot each have a shape and a corner, so all three fit on one square.

use yew::prelude::*;

use super::geometry::{centred_on, stamped};
use super::squares::label_height;
use crate::components::IconShape;
use crate::core::{Size, Square, SquareSet};
use crate::hooks::use_text;
use crate::model::basics::message::Message;
use crate::model::view::layers::Labels;

const KEY: &str = "#11703a";
const FLIP: &str = "#23221e";
pub const DOT: &str = "#0d3fa8";
const WRONG: &str = "#b8211a";

#[derive(PartialEq, Properties)]
struct BadgeProps {
    shape: IconShape,
    colour: &'static str,
    /// From the centre of the square.
    at: (i32, i32),
}

#[component]
fn Badge(&BadgeProps { shape, colour, at: (x, y) }: &BadgeProps) -> Html {
    html! {
        <g transform={format!("translate({x} {y})")} stroke="#fff">
            <circle class="badge" r="19" fill={colour} stroke-width="3" />
            <path d={shape.path()} transform="scale(1.15) translate(-12 -12)" fill="none" stroke-width="3" />
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct MarkProps {
    pub size: Size,
    pub square: Square,
}

#[derive(PartialEq, Properties)]
pub struct DotProps {
    pub size: Size,
    pub square: Square,
    pub labels: Labels,
}

/// Its ring covers the square's label, so it carries that itself.
#[component]
pub fn PointerMark(&DotProps { size, square, labels }: &DotProps) -> Html {
    let label = labels.on(square);
    html! {
        <g class="dot-mark" transform={centred_on(size, square)} fill="none">
            <circle r="42" stroke="#fff" stroke-width="19" />
            <circle class="ink" r="42" stroke={DOT} stroke-width="13" />
            <circle class="badge" cx="-28" cy="28" r="22" fill={DOT} stroke="#fff" stroke-width="3" />
            if !label.is_empty() {
                <text x="-28" y="36" font-size={if label.len() > 2 { "19" } else { "24" }} font-weight="700" fill="#fff">{label}</text>
            }
        </g>
    }
}

#[component]
pub fn FlipMark(&MarkProps { size, square }: &MarkProps) -> Html {
    html! {
        <g class="flip-mark" transform={centred_on(size, square)} fill="none">
            <rect x="-47" y="-47" width="94" height="94" rx="10" stroke="#fff" stroke-width="6" />
            <rect x="-47" y="-47" width="94" height="94" rx="10" stroke={FLIP} stroke-width="6" stroke-dasharray="13 9" stroke-linecap="butt" />
            <Badge shape={IconShape::Flip} colour={FLIP} at={(32, -32)} />
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeyProps {
    pub size: Size,
    pub square: Square,
    pub labels: Labels,
    pub is_uncovered: bool,
}

#[component]
pub fn KeyMark(&KeyProps { size, square, labels, is_uncovered }: &KeyProps) -> Html {
    let (label, height) = (labels.on(square), label_height(size));
    html! {
        <g class="key-mark" transform={centred_on(size, square)} fill="none">
            if is_uncovered {
                <g class="uncovered">
                    <circle class="glow" r="47" fill="#fff3c4" stroke="#f6c036" stroke-width="5" />
                    <path d={IconShape::Key.path()} transform="scale(3.1) translate(-12 -11)" stroke={KEY} stroke-width="3" />
                </g>
            } else {
                <rect class="ink" x="-44" y="-44" width="88" height="88" rx="10" stroke={KEY} stroke-width="7" />
                // The ring runs through the square's label, which a tab repeats.
                if !label.is_empty() {
                    <rect class="tab" x="-47" y="-47" width={note_width(&label, height).to_string()} height={(height + 3).to_string()} rx="6" fill={KEY} />
                    <text class="tab-label" x={(note_width(&label, height) / 2 - 47).to_string()} y={(height * 9 / 10 - 46).to_string()}
                        font-size={height.to_string()} fill="#fff">{&label}</text>
                }
                <Badge shape={IconShape::Key} colour={KEY} at={(32, 32)} />
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct SmallProps {
    pub size: Size,
    pub chosen: SquareSet,
    pub ticked: SquareSet,
}

#[component]
pub fn SmallMarks(&SmallProps { size, chosen, ticked }: &SmallProps) -> Html {
    let corners = stamped(size, chosen, "m-48-22v-26h26m44 0h26v26m0 44v26h-26m-44 0h-26v-26");
    let ticks = stamped(size, ticked, "m-22 2 15 17 30-40");
    html! {
        <g fill="none">
            <path d={corners.clone()} stroke="#fff" stroke-width="14" />
            <path class="chosen-mark" d={corners} stroke="#b4500f" stroke-width="8" />
            <path d={ticks.clone()} stroke="#fff" stroke-width="15" />
            <path class="ticks" d={ticks} stroke={FLIP} stroke-width="8" />
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct CrossProps {
    pub size: Size,
    pub wrong: SquareSet,
    pub key_square: Option<Square>,
}

/// A cross has the key's corner, unless the key is there.
#[component]
pub fn Crosses(&CrossProps { size, wrong, key_square }: &CrossProps) -> Html {
    html! {
        <g>
            for square in wrong.iter() {
                <g class="wrong-mark" transform={centred_on(size, square)}>
                    <Badge shape={IconShape::Cross} colour={WRONG} at={(32, if key_square == Some(square) { -32 } else { 32 })} />
                </g>
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct NotesProps {
    pub size: Size,
    pub notes: Vec<(Square, Message)>,
}

#[component]
pub fn Notes(NotesProps { size, notes }: &NotesProps) -> Html {
    let text = use_text();
    let height = match size.width() {
        ..=2 => 20,
        4 => 26,
        _ => 30,
    };
    html! {
        <g class="notes" font-size={height.to_string()} font-weight="700">
            for (square, note) in notes.iter().map(|(square, note)| (*square, text.of(note).plain())) {
                <g transform={centred_on(*size, square)}>
                    <rect x={(-note_width(&note, height) / 2).to_string()} y={(45 - height).to_string()}
                        width={note_width(&note, height).to_string()} height={(height + 3).to_string()} rx="6" fill={FLIP} />
                    <text y={(46 - height / 7).to_string()} fill="#fff">{&note}</text>
                </g>
            }
        </g>
    }
}

fn note_width(note: &str, height: i32) -> i32 {
    (note.chars().count() as i32 * 2 + 1) * height / 3
}
