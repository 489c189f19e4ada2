use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{LampIcon, Thumbnail, bit_class};
use crate::components::flag;
use crate::core::{Axis, Bit, Size};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, Parity, messages};
use crate::model::view::highlight::HighlightAction;
use crate::model::view::hue::Hue;
use crate::model::view::working::{Column, Content, Edit, Emphasis, Entry, RowName, WorkingCell};

messages! {
    enum CellMessage {
        Parity { parity: Parity } = "cell-parity",
        Axis { axis: Axis } = "cell-axis",
        Lamp { hue: Hue, is_known: bool, is_on: bool } = "cell-lamp",
        SwitchName { hue: Hue } = "cell-switch-name",
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct CellViewProps {
    pub cell: WorkingCell,
    pub row: RowName,
    pub label: Message,
    pub size: Size,
    pub on_highlight: Callback<HighlightAction>,
    pub on_edit: Option<Callback<Edit>>,
}

#[component]
pub fn CellView(props: &CellViewProps) -> Html {
    let text = use_text();
    let WorkingCell { column, content, emphasis } = props.cell;
    let place = match column {
        Column::Bit(bit) => bit_class(bit, props.size.bit_count()),
        Column::Line(..) => "of-line".into(),
        Column::Along(_) => "along".into(),
        Column::Total => "total".into(),
    };
    let is_odd = match content {
        Content::Count(heads) => Parity::of(heads) == Parity::Odd,
        _ => matches!(content, Content::Parity(Parity::Odd) | Content::Entry(Entry::OddOrEven, Some(1))),
    };
    let parity_word = |parity| html! { <small>{text.of(CellMessage::Parity { parity })}</small> };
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
                // Without styles, as in a reader mode, only the space keeps it from the cell before.
                Content::Number(number) => html! { <span class="number" translate="no">{format!(" {number}")}</span> },
                Content::Count(heads) => html! { <><b translate="no">{heads}</b>{parity_word(Parity::of(heads))}</> },
                Content::Parity(parity) => parity_word(parity),
                Content::Lamp(lamp) => html! { <ShownLamp of={props.clone()} {lamp} /> },
                Content::Switch(changes) => html! { <MaskSwitch of={props.clone()} {changes} /> },
                Content::Skipped => html! { <small>{text.get("cell-skipped")}</small> },
                Content::Squares(squares) => html! {
                    <><Thumbnail size={props.size} {squares} /><small translate="no">{squares.len()}</small></>
                },
                Content::Entry(Entry::Number, value) => html! { <NumberEntry of={props.clone()} {value} /> },
                Content::Entry(Entry::Lamp, value) => html! { <LampEntry of={props.clone()} {value} /> },
                Content::Entry(_, value) => html! { <BitEntry of={props.clone()} {value} /> },
            }}
        </span>
    }
}

#[derive(PartialEq, Properties)]
struct EntryProps {
    of: CellViewProps,
    value: Option<u8>,
}

impl CellViewProps {
    fn name(&self) -> Message {
        self.cell.column.in_row(self.label.clone())
    }

    fn lamp_name(&self, bit: Bit, lamp: Option<bool>) -> CellMessage {
        let hue = Hue::of(bit, self.size.bit_count());
        CellMessage::Lamp { hue, is_known: lamp.is_some(), is_on: lamp == Some(true) }
    }

    fn writer(&self) -> Callback<Option<u8>> {
        let (row, column) = (self.row, self.cell.column);
        self.on_edit.clone().unwrap_or_default().reform(move |value| Edit { row, column, value })
    }
}

/// Text that is no number on this board stays in the field, with the reason, and counts as an empty cell.
#[component]
fn NumberEntry(EntryProps { of, value }: &EntryProps) -> Html {
    let text = use_text();
    let typed = use_state(String::new);
    let refusal = Entry::read_number(&typed, of.size).err();
    let shown = if refusal.is_some() { (*typed).clone() } else { value.map_or_else(String::new, |it| it.to_string()) };
    let size = of.size;
    let oninput = of.writer().reform(move |event: InputEvent| {
        let now = event.target_unchecked_into::<HtmlInputElement>().value();
        let value = Entry::read_number(&now, size).unwrap_or_default();
        typed.set(now);
        value
    });
    html! {
        <>
            <input class="entry" aria-label={text.of(of.name())} inputmode="numeric" autocomplete="off"
                aria-invalid={refusal.is_some().then_some("true")} readonly={of.on_edit.is_none()} value={shown}
                {oninput} />
            if let Some(refusal) = refusal {
                <span class="alert entry-refusal" role="alert">{text.of(refusal)}</span>
            }
        </>
    }
}

/// A bit, or odd or even: the first press writes 1, and each other changes it.
#[component]
fn BitEntry(&EntryProps { ref of, value }: &EntryProps) -> Html {
    let text = use_text();
    let is_word = matches!(of.cell.content, Content::Entry(Entry::OddOrEven, _));
    let written = value.map(|value| match is_word {
        true => text.of(CellMessage::Parity { parity: Parity::of(value.into()) }).plain(),
        false => value.to_string(),
    });
    let content = written.clone().unwrap_or_else(|| text.get("cell-empty").plain());
    html! {
        <button type="button" class={classes!("entry", is_word.then_some("word"))} data-repeats="" translate="no"
            aria-label={format!("{}: {content}", text.of(of.name()).plain())}
            aria-disabled={of.on_edit.is_none().then_some("true")}
            onclick={of.writer().reform(move |_| Some(u8::from(value != Some(1))))}>
            {written}
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct MaskSwitchProps {
    of: CellViewProps,
    changes: bool,
}

#[component]
fn MaskSwitch(&MaskSwitchProps { ref of, changes }: &MaskSwitchProps) -> Html {
    let text = use_text();
    let Column::Bit(bit) = of.cell.column else { return html! {} };
    html! {
        <button type="button" role="switch" aria-checked={flag(changes)} data-switch={bit.to_string()} data-repeats=""
            aria-label={text.of(CellMessage::SwitchName { hue: Hue::of(bit, of.size.bit_count()) })}
            onclick={of.writer().reform(move |_| Some(u8::from(!changes)))}>
            <span class="track" />
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct ShownLampProps {
    of: CellViewProps,
    lamp: Option<bool>,
}

/// A press lays its mask. The keyboard has the mask's own button above it.
#[component]
fn ShownLamp(&ShownLampProps { ref of, lamp }: &ShownLampProps) -> Html {
    let text = use_text();
    let Column::Bit(bit) = of.cell.column else { return html! {} };
    html! {
        <span role="img" aria-label={text.of(of.lamp_name(bit, lamp))}
            onclick={of.on_highlight.reform(move |_| HighlightAction::Hold(bit))}>
            <LampIcon {lamp} is_wrong={of.cell.emphasis == Emphasis::Wrong} />
        </span>
    }
}

/// A lamp that the player lights.
#[component]
fn LampEntry(&EntryProps { ref of, value }: &EntryProps) -> Html {
    let text = use_text();
    let Column::Bit(bit) = of.cell.column else { return html! {} };
    let lamp = value.map(|value| value == 1);
    html! {
        <button type="button" class="lamp-entry" data-repeats="" aria-label={text.of(of.lamp_name(bit, lamp))}
            onclick={of.writer().reform(move |_| Some(u8::from(value != Some(1))))}>
            <LampIcon {lamp} />
        </button>
    }
}
