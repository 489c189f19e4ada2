use yew::prelude::*;

use crate::components::Button;
use crate::core::Axis;
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::train::odd_lines::{LineId, OddLines};

messages! {
    enum LinePadMessage {
        Along { axis: Axis } = "train-lines-along",
        Listed { axis: Axis, lines: Vec<u8> } = "train-lines-listed",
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
                    <div role="group" aria-label={text.of(LinePadMessage::Along { axis })}>
                        <span class="caption">{text.of(LinePadMessage::Along { axis })}</span>
                        for line in LineId::along(odd.size, axis) {
                            <Button name={text.of(LinePadMessage::Line { axis, line: line.number })}
                                pressed={odd.has(line)}
                                on_press={on_press.reform(move |()| line)}>
                                {line.number}
                            </Button>
                        }
                    </div>
                } else {
                    <p>{text.of(LinePadMessage::Listed { axis, lines: odd.along(axis) })}</p>
                }
            }
        </div>
    }
}
