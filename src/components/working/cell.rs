use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Thumbnail, bit_class};
use crate::core::{Axis, Size};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, Parity, messages};
use crate::model::basics::number::whole_number;
use crate::model::view::working::{Column, Content, Edit, Entry, RowName, WorkingCell};

messages! {
    enum CellMessage {
        Parity { parity: Parity } = "cell-parity",
        Axis { axis: Axis } = "cell-axis",
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct CellViewProps {
    pub cell: WorkingCell,
    pub row: RowName,
    pub label: Message,
    pub size: Size,
    pub on_edit: Option<Callback<Edit>>,
}

#[component]
pub fn CellView(props: &CellViewProps) -> Html {
    let text = use_text();
    let WorkingCell { column, content, emphasis } = props.cell;
    let place = match column {
        Column::Bit(bit) => bit_class(bit),
        Column::Line(..) => "of-line",
        Column::Along(_) => "along",
        Column::Total => "total",
    };
    let is_odd = matches!(content, Content::Parity(Parity::Odd) | Content::Entry(Entry::OddOrEven, Some(1)));
    html! {
        <span class={classes!("cell", place, <&str>::from(emphasis), is_odd.then_some("odd"))}>
            {match column {
                Column::Line(_, line) if props.row != RowName::Running => html! { <b translate="no">{line}</b> },
                Column::Along(axis) => html! { <small>{text.of(CellMessage::Axis { axis })}</small> },
                _ => html! {},
            }}
            {match content {
                Content::Blank => html! {},
                Content::Unknown => html! { <span class="unknown" translate="no">{"?"}</span> },
                Content::Number(number) => html! { <span class="number" translate="no">{number}</span> },
                Content::Count(heads) => html! {
                    <><b translate="no">{heads}</b><small>{text.of(CellMessage::Parity { parity: Parity::of(heads) })}</small></>
                },
                Content::Parity(parity) => html! { <small>{text.of(CellMessage::Parity { parity })}</small> },
                Content::Skipped => html! { <small>{text.get("cell-skipped")}</small> },
                Content::Squares(squares) => html! {
                    <><Thumbnail size={props.size} {squares} /><small translate="no">{squares.len()}</small></>
                },
                Content::Entry(entry, value) => html! { <EntryCell of={props.clone()} {entry} {value} /> },
            }}
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct EntryProps {
    of: CellViewProps,
    entry: Entry,
    value: Option<u8>,
}

/// A number is typed. A bit, or odd or even, is pressed: the first press writes 1, and each other changes it.
#[component]
fn EntryCell(&EntryProps { ref of, entry, value }: &EntryProps) -> Html {
    let text = use_text();
    let (row, column, label) = (of.row, of.cell.column, of.label.clone());
    let name = text.of(column.in_row(label));
    let write = of.on_edit.clone().unwrap_or_default().reform(move |value| Edit { row, column, value });
    let written = value.map(|value| match entry {
        Entry::OddOrEven => text.of(CellMessage::Parity { parity: Parity::of(value.into()) }).plain(),
        Entry::Bit | Entry::Number => value.to_string(),
    });
    if entry == Entry::Number {
        let oninput = write.reform(move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            whole_number(&typed, 0, u8::MAX.into())
                .map(|number| number as u8)
                .ok()
                .or(value.filter(|_| !typed.is_empty()))
        });
        return html! {
            <input class="entry" aria-label={name} inputmode="numeric" autocomplete="off" readonly={of.on_edit.is_none()}
                value={written.unwrap_or_default()} {oninput} />
        };
    }
    let name = format!("{}: {}", name.plain(), written.clone().unwrap_or_else(|| text.get("cell-empty").plain()));
    html! {
        <button type="button" class={classes!("entry", (entry == Entry::OddOrEven).then_some("word"))} aria-label={name}
            aria-disabled={of.on_edit.is_none().then_some("true")} data-repeats="" translate="no"
            onclick={write.reform(move |_| Some(u8::from(value != Some(1))))}>
            {written}
        </button>
    }
}
