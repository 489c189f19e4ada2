use yew::prelude::*;

use crate::components::working::bit_class;
use crate::core::{Axis, Bit};
use crate::hooks::use_text;
use crate::model::learn::figure::Stack;
use crate::model::message::messages;

messages! {
    enum Said {
        OddLines { axis: Axis } = "learn-odd-lines",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stacks: Vec<Stack>,
}

/// The odd lines' numbers in binary, set out as sums.
#[component]
pub fn Stacks(props: &Props) -> Html {
    let text = use_text();
    html! {
        <div class="card stacks">
            for &Stack { axis, ref lines, total } in &props.stacks {
                <div>
                    <p class="caption">{text.of(Said::OddLines { axis })}</p>
                    for &line in lines {
                        <Term {axis} number={line} />
                    }
                    <div class="stack-total"><Term {axis} number={total} /></div>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TermProps {
    axis: Axis,
    number: Option<u8>,
}

/// A row is the first three bits of a square's number, and has their colours.
#[component]
fn Term(&TermProps { axis, number }: &TermProps) -> Html {
    let lowest = if axis == Axis::Row { 3 } else { 0 };
    let written = |digits: Option<u8>| digits.map_or("?".into(), |digits| digits.to_string());
    html! {
        <p class="stack-term" translate="no">
            <span class="binary">
                for index in (0..3).rev() {
                    <span class={bit_class(Bit::new(lowest + index))}>{written(number.map(|number| number >> index & 1))}</span>
                }
            </span>
            <span>{" = "}<b>{written(number)}</b></span>
        </p>
    }
}
