//! Rows and columns, as buttons or as a list.

use yew::prelude::*;

use crate::components::Button;
use crate::core::{Axis, Size};
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::problem::odd_lines::{LineId, OddLines};

messages! {
    enum LinePadMessage {
        Along { axis: Axis } = "train-lines-along",
        Listed { axis: Axis, lines: Vec<u8> } = "train-lines-listed",
        OfKey { axis: Axis } = "train-lines-of-key",
        Line { axis: Axis, line: u8 } = "train-line-name",
    }
}

#[derive(PartialEq, Properties)]
pub struct LinePadProps {
    pub odd: OddLines,
    /// Without it, the odd lines are only listed.
    pub on_press: Option<Callback<LineId>>,
}

/// The rows and columns that someone calls odd.
#[component]
pub fn LinePad(&LinePadProps { odd, ref on_press }: &LinePadProps) -> Html {
    let text = use_text();
    html! {
        <div class="train-lines">
            for axis in Axis::BOTH {
                if let Some(on_press) = on_press {
                    <LineButtons name={text.of(LinePadMessage::Along { axis })} size={odd.size} {axis}
                        pressed={odd.along(axis)} {on_press} />
                } else {
                    <p>{text.of(LinePadMessage::Listed { axis, lines: odd.along(axis) })}</p>
                }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeyPlacePadProps {
    pub size: Size,
    pub given: Option<LineId>,
    pub on_press: Callback<LineId>,
}

/// The key's row and its column.
#[component]
pub fn KeyPlacePad(&KeyPlacePadProps { size, given, ref on_press }: &KeyPlacePadProps) -> Html {
    let text = use_text();
    let pressed = |axis| given.iter().filter(|line| line.axis == axis).map(|line| line.number).collect::<Vec<_>>();
    html! {
        <div class="train-lines">
            for axis in Axis::BOTH {
                <LineButtons name={text.of(LinePadMessage::OfKey { axis })} {size} {axis} pressed={pressed(axis)}
                    {on_press} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LineButtonsProps {
    name: AttrValue,
    size: Size,
    axis: Axis,
    pressed: Vec<u8>,
    on_press: Callback<LineId>,
}

#[component]
fn LineButtons(&LineButtonsProps { ref name, size, axis, ref pressed, ref on_press }: &LineButtonsProps) -> Html {
    let text = use_text();
    html! {
        <div role="group" aria-label={name}>
            <span key={name.as_str()} class="caption">{name}</span>
            for line in LineId::along(size, axis) {
                <Button name={text.of(LinePadMessage::Line { axis, line: line.number })}
                    pressed={pressed.contains(&line.number)} on_press={on_press.reform(move |()| line)}>
                    {line.number}
                </Button>
            }
        </div>
    }
}
