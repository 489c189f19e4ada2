//! Fields. None is in a form, since a frame may forbid forms.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Button, ButtonKind};
use crate::browser::files;
use crate::hooks::{use_focus_successor, use_focused, use_text};

fn on_enter(then: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            // The focus may move to a button, which this same key would then press.
            event.prevent_default();
            then.emit(());
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub on_answer: Callback<String>,
    /// The kind of its Check button.
    #[prop_or_default]
    pub kind: ButtonKind,
}

/// A field for one number. Give it a `key`, so that a new question empties it.
#[component]
pub fn AnswerField(props: &AnswerProps) -> Html {
    let text = use_text();
    let field = use_focus_successor(true);
    let answer = use_callback((field.clone(), props.on_answer.clone()), |(), (field, on_answer)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.select();
            on_answer.emit(field.value());
        }
    });
    html! {
        <div class="answers">
            <input ref={field} aria-label={text.get("your-answer")} inputmode="numeric" autocomplete="off"
                onkeydown={on_enter(answer.clone())} />
            <Button kind={props.kind} on_press={answer}>{text.get("check")}</Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub label: Html,
    pub value: AttrValue,
    /// Called with the whole text at each change.
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub on_enter: Callback<()>,
    /// Asks a phone for its keypad of digits.
    #[prop_or_default]
    pub numeric: bool,
    #[prop_or_default]
    pub invalid: bool,
    /// Takes the focus as it comes onto the page.
    #[prop_or_default]
    pub autofocus: bool,
}

#[component]
pub fn TextField(props: &FieldProps) -> Html {
    let node = use_focused(props.autofocus.then_some(()));
    let oninput = props.on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            {props.label.clone()}
            <input ref={node} value={&props.value} inputmode={props.numeric.then_some("numeric")} autocomplete="off"
                aria-invalid={props.invalid.then_some("true")} {oninput} onkeydown={on_enter(props.on_enter.clone())} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct AreaProps {
    pub label: Html,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or(5)]
    pub rows: u8,
    /// Takes the focus as it comes onto the page.
    #[prop_or_default]
    pub autofocus: bool,
}

#[component]
pub fn TextArea(props: &AreaProps) -> Html {
    let node = use_focused(props.autofocus.then_some(()));
    let oninput =
        props.on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="area">
            {props.label.clone()}
            <textarea ref={node} value={&props.value} rows={props.rows.to_string()} spellcheck="false"
                autocapitalize="off" {oninput} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct FilePickerProps {
    /// In bytes. Of a larger file, only enough is read to tell that it is too large.
    pub limit: usize,
    /// Called with the file's text, if it could be read.
    pub on_read: Callback<Option<String>>,
    pub children: Html,
}

/// A button that asks for a file.
#[component]
pub fn FilePicker(&FilePickerProps { limit, ref on_read, ref children }: &FilePickerProps) -> Html {
    let on_read = on_read.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(chosen) = input.files().and_then(|files| files.get(0)) {
            files::read(&chosen, limit, on_read.clone());
        }
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    html! { <label class="button plain">{children.clone()}<input class="spoken" type="file" {onchange} /></label> }
}
