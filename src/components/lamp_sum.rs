//! Numbers as rows of lamps, with their XOR or their parity bit.

use yew::prelude::*;

use super::{LampIcon, bit_class};
use crate::core::{Bit, Code};
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::view::lamp_sum::LampSum;

messages! {
    enum SumMessage {
        Bit { row: usize, bit: Bit, digit: u8 } = "bits-bit",
        Digit { bit: Bit, digit: u8, is_known: bool } = "bits-digit",
    }
}

#[derive(PartialEq, Properties)]
pub struct LampSumProps {
    pub sum: LampSum,
    /// A press on a bit of a row, counted from 0.
    #[prop_or_default]
    pub on_toggle: Option<Callback<(usize, Bit)>>,
    /// A press on a bit of the XOR.
    #[prop_or_default]
    pub on_result: Option<Callback<Bit>>,
    /// What stands at the end of each row, in place of its number.
    #[prop_or_default]
    pub fields: Vec<Html>,
}

#[component]
pub fn LampSumView(LampSumProps { sum, on_toggle, on_result, fields }: &LampSumProps) -> Html {
    let text = use_text();
    let class = |bit| classes!(bit_class(bit, sum.width), (sum.column == Some(bit)).then_some("picked"));
    let lamp = |row: usize, bit: Bit, lamp: Option<bool>, on_press: Option<Callback<()>>| {
        let icon = html! { <LampIcon {lamp} has_digit=true /> };
        let digit = u8::from(lamp == Some(true));
        let name = SumMessage::Digit { bit, digit, is_known: lamp.is_some() };
        html! {
            if let Some(on_press) = on_press {
                <button type="button" class={class(bit)} data-repeats=""
                    aria-label={text.of(SumMessage::Bit { row: row + 1, bit, digit })} onclick={on_press.reform(drop)}>
                    {icon}
                </button>
            } else {
                <span class={class(bit)} role="img" aria-label={text.of(name)}>{icon}</span>
            }
        }
    };
    let term = |((row, code), name): ((usize, &Code), &'static str)| {
        let toggle = |bit| on_toggle.as_ref().map(|on_toggle| on_toggle.reform(move |()| (row, bit)));
        html! {
            <div class="lamp-row" translate="no" data-readout={name} data-number={code.number().to_string()}>
                <b class="sign">{if row > 0 { "XOR" } else { "" }}</b>
                {for sum.bits().map(|bit| lamp(row, bit, Some(code.has(bit)), toggle(bit)))}
                <b class="amount">{fields.get(row).cloned().unwrap_or_else(|| code.number().into())}</b>
            </div>
        }
    };
    let write = |bit| on_result.as_ref().map(|on_result| on_result.reform(move |()| bit));
    let total = sum.total().map(|total| total.to_string());
    html! {
        <div class="lamp-sum" style={format!("--bits: {}", sum.width)}>
            <div class="lamp-row places" translate="no" aria-hidden="true">
                <b class="sign" />
                for bit in sum.bits() {
                    <span class={class(bit)}>{bit.weight()}</span>
                }
            </div>
            {for sum.rows.iter().enumerate().zip(["a", "b"]).map(term)}
            if sum.rows.len() == 2 {
                <div class="lamp-row result" translate="no" data-readout={total.as_ref().map(|_| "xor")}
                    data-number={total.clone()}>
                    <b class="sign">{"="}</b>
                    {for sum.bits().map(|bit| lamp(2, bit, sum.lamp(bit), write(bit)))}
                    <b class="amount">{total.clone().unwrap_or("?".into())}</b>
                </div>
            } else {
                <div class="parity-bit">
                    <b>{text.get("bits-parity")}</b>
                    {lamp(1, Bit::new(0), sum.lamp(Bit::new(0)), None)}
                </div>
            }
            if sum.has_truth_table {
                <TruthTable case={sum.case()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TruthTableProps {
    case: Option<Vec<bool>>,
}

#[component]
fn TruthTable(TruthTableProps { case }: &TruthTableProps) -> Html {
    let text = use_text();
    html! {
        <ul class="truth-table" aria-label={text.get("bits-truth-table")} translate="no">
            for digits @ [one, other] in [[false, false], [false, true], [true, false], [true, true]] {
                <li aria-current={(case.as_deref() == Some(&digits[..])).then_some("true")}>
                    {format!("{} XOR {} = {}", u8::from(one), u8::from(other), u8::from(one ^ other))}
                </li>
            }
        </ul>
    }
}
