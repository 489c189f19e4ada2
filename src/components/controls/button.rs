//! The app's button.

use strum::IntoStaticStr;
use yew::prelude::*;

use super::flag;
use crate::hooks::use_focus_successor;

#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ButtonKind {
    /// The one thing to do next.
    Primary,
    #[default]
    Plain,
    Quiet,
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub kind: ButtonKind,
    #[prop_or_default]
    pub class: Classes,
    /// Makes it a toggle.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// It stays in the tab order, so that it keeps the focus.
    #[prop_or_default]
    pub disabled: bool,
    /// Takes the focus when the focused element goes away.
    #[prop_or_default]
    pub takes_focus: bool,
    /// Whether two quick presses are two. Otherwise the second is taken for half of a double click.
    #[prop_or_default]
    pub repeats: bool,
    /// Whether it moves on from an answer, and so ignores an Enter that comes straight after the one that gave it.
    #[prop_or_default]
    pub follows_answer: bool,
    /// For screen readers, when the content does not say it.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub node: Option<NodeRef>,
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let own_node = use_focus_successor(props.takes_focus);
    let node = props.node.clone().unwrap_or(own_node);
    html! {
        <button ref={node} type="button" class={classes!("button", <&str>::from(props.kind), props.class.clone())}
            aria-label={&props.name} aria-pressed={props.pressed.map(flag)}
            aria-disabled={props.disabled.then_some("true")}
            data-follows-answer={props.follows_answer.then_some("")} data-repeats={props.repeats.then_some("")}
            onclick={(!props.disabled).then(|| props.on_press.reform(|_: MouseEvent| ()))}>
            {props.children.clone()}
        </button>
    }
}
