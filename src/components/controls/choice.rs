//! Choosing among a few options.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::Button;
use crate::hooks::use_text;
use crate::model::basics::message::Message;
use crate::model::basics::named::Labelled;

#[derive(PartialEq, Properties)]
pub struct ChoiceProps<T: Labelled> {
    pub name: AttrValue,
    pub options: &'static [T],
    pub chosen: T,
    /// What a list calls the chosen option, if it has a name of its own just now.
    #[prop_or_default]
    pub chosen_label: Option<Message>,
    pub on_choose: Callback<T>,
}

/// A row of buttons, of which one is pressed.
#[component]
pub fn Segments<T: Labelled>(props: &ChoiceProps<T>) -> Html {
    let text = use_text();
    let on_press = |option| match option == props.chosen {
        true => Callback::noop(),
        false => props.on_choose.reform(move |()| option),
    };
    html! {
        <div class="segments" role="group" aria-label={&props.name}>
            for &option in props.options {
                <Button pressed={option == props.chosen} on_press={on_press(option)}>
                    {text.of(option.label())}
                </Button>
            }
        </div>
    }
}

#[component]
pub fn Select<T: Labelled>(props: &ChoiceProps<T>) -> Html {
    let text = use_text();
    let options = props.options;
    let onchange = props.on_choose.filter_reform(move |event: Event| {
        options.get(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize).copied()
    });
    let chosen = options.iter().position(|&option| option == props.chosen).unwrap_or_default();
    let label = |option: &T| {
        let own_name = props.chosen_label.clone().filter(|_| *option == props.chosen);
        text.of(own_name.unwrap_or_else(|| option.label())).plain()
    };
    html! {
        <label class="field">
            <span key={props.name.as_str()}>{&props.name}</span>
            <select onchange={move |event| onchange.emit(event).unwrap_or_default()} ~selectedIndex={chosen as u32}>
                for (index, label) in options.iter().map(label).enumerate() {
                    <option key={label.as_str()} selected={index == chosen}>{&label}</option>
                }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub checked: bool,
    pub on_change: Callback<bool>,
    pub children: Html,
}

#[component]
pub fn Checkbox(props: &CheckboxProps) -> Html {
    let onchange = props.on_change.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="checkbox">
            <input type="checkbox" checked={props.checked} {onchange} />
            {props.children.clone()}
        </label>
    }
}
