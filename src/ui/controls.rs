//! Buttons and fields. An unavailable button is `aria-disabled`, so that it keeps the focus.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::layout::{all, each, fresh, nothing, status, tag};
use super::text::{para, plain};
use crate::browser::clipboard::Copied;
use crate::core::Size;
use crate::model::old::named::Named;

#[derive(Default)]
pub struct Button {
    pub class: &'static str,
    pub pressed: Option<bool>,
    pub is_disabled: bool,
    /// Takes the focus when the focused element goes away.
    pub is_next: bool,
    /// For screen readers, when the content does not say it.
    pub name: Option<String>,
}

pub fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// Passes on what `pick` finds in an event, if it finds anything.
pub fn filtered<E: 'static, T: 'static>(callback: &Callback<T>, pick: fn(E) -> Option<T>) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event| pick(event).into_iter().for_each(|found| callback.emit(found)))
}

impl Button {
    pub fn show(self, content: Html, on_press: Callback<()>) -> Html {
        html! {
            <button type="button" class={self.class} aria-label={self.name} aria-pressed={self.pressed.map(flag)}
                aria-disabled={self.is_disabled.then_some("true")} data-next={self.is_next.then_some("")}
                onclick={(!self.is_disabled).then(|| on_press.reform(|_: MouseEvent| ()))}>
                {content}
            </button>
        }
    }
}

pub fn button(label: &str, on_press: Callback<()>) -> Html {
    button_if(true, label, on_press)
}

pub fn button_if(is_available: bool, label: &str, on_press: Callback<()>) -> Html {
    Button { is_disabled: !is_available, ..Button::default() }.show(plain(label), on_press)
}

pub fn primary(label: &str, on_press: Callback<()>) -> Html {
    Button { class: "primary", ..Button::default() }.show(plain(label), on_press)
}

pub fn toggle(label: &str, is_pressed: bool, on_press: Callback<()>) -> Html {
    Button { pressed: Some(is_pressed), ..Button::default() }.show(plain(label), on_press)
}

pub fn labelled_group(class: &'static str, name: &'static str, content: Html) -> Html {
    html! { <div {class} role="group" aria-label={name}>{content}</div> }
}

/// Buttons of which one is pressed.
pub fn segments(
    name: &'static str,
    labels: &[&str],
    chosen: usize,
    choose: &dyn Fn(usize) -> Callback<()>,
) -> Html {
    labelled_group(
        "segments",
        name,
        each(labels.len(), &|index| toggle(labels[index], index == chosen, choose(index))),
    )
}

/// Whether a press on the board flips a coin or places the key.
pub fn key_tool(places_key: bool, choose: &dyn Fn(bool) -> Callback<()>) -> Html {
    segments("Tool", &["Flip coins", "Place the key"], places_key.into(), &|index| choose(index == 1))
}

fn labels<T: Named>() -> Vec<&'static str> {
    T::ALL.iter().map(|option| option.2).collect()
}

pub fn named_segments<T: Named>(name: &'static str, chosen: T, choose: &dyn Fn(T) -> Callback<()>) -> Html {
    segments(name, &labels::<T>(), chosen.index(), &|index| choose(T::ALL[index].0))
}

pub fn select(name: &str, labels: &[&str], chosen: usize, choose: &dyn Fn(usize) -> Callback<()>) -> Html {
    let choices: Vec<Callback<()>> = (0..labels.len()).map(choose).collect();
    let onchange = Callback::from(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        choices.get(index as usize).inspect(|choice| choice.emit(()));
    });
    let option = |index| html! { <option selected={index == chosen}>{labels[index]}</option> };
    tag(
        "label",
        "field",
        all(vec![
            plain(name),
            html! { <select {onchange} ~selectedIndex={chosen as u32}>{each(labels.len(), &option)}</select> },
        ]),
    )
}

pub fn named_select<T: Named>(name: &str, chosen: T, choose: &dyn Fn(T) -> Callback<()>) -> Html {
    select(name, &labels::<T>(), chosen.index(), &|index| choose(T::ALL[index].0))
}

/// A choice of 4×4 or 8×8.
pub fn size_select(chosen: Size, choose: &dyn Fn(Size) -> Callback<()>) -> Html {
    select("Size", &["4×4", "8×8"], (chosen == Size::EIGHT).into(), &|index| {
        choose([Size::FOUR, Size::EIGHT][index])
    })
}

/// Links of which one is the current page. Each is a fragment and a label.
pub fn tabs(
    class: &'static str,
    name: &'static str,
    links: &[(&'static str, &'static str)],
    current: usize,
) -> Html {
    let link = |index: usize| {
        html! { <a href={links[index].0} aria-current={(index == current).then_some("page")}>{plain(links[index].1)}</a> }
    };
    html! { <nav {class} aria-label={name}>{each(links.len(), &link)}</nav> }
}

/// A field for one answer, which is emptied when `question` changes.
pub fn answer_form(question: &str, on_answer: Callback<String>) -> Html {
    let onsubmit = filtered(&on_answer, |event: SubmitEvent| {
        event.prevent_default();
        let input: HtmlInputElement =
            event.target_unchecked_into::<Element>().first_element_child()?.unchecked_into();
        input.select();
        Some(input.value())
    });
    let form = html! {
        <form class="answers" {onsubmit}>
            <input aria-label="Your answer" inputmode="numeric" autocomplete="off" data-next="" />
            <button>{"Check"}</button>
        </form>
    };
    fresh(question, form)
}

/// A number that is reported, as typed, once it is entered.
pub fn number_field(name: &str, value: &str, on_enter: Callback<String>) -> Html {
    let onchange = on_enter.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    // As a property it is set only when it changes, so that a redraw leaves half-typed text alone.
    let mut input = html! { <input inputmode="numeric" autocomplete="off" {onchange} /> };
    if let Html::VTag(input) = &mut input {
        Rc::make_mut(input).add_property("value", value);
    }
    tag("label", "field", all(vec![plain(name), input]))
}

pub fn copy_result(copied: Option<&Copied>) -> Html {
    let content = match copied {
        None => nothing(),
        Some(Copied::Done) => para("Copied."),
        Some(Copied::Blocked(text)) => all(vec![
            para("The clipboard is blocked here. Select this text and copy it yourself."),
            html! { <textarea readonly=true aria-label="Text to copy" rows="3" value={text.clone()} /> },
        ]),
    };
    status("copied", vec![content])
}
