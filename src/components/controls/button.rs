use strum::IntoStaticStr;
use yew::prelude::*;

use super::flag;

#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// The one thing to do next.
    Primary,
    #[default]
    Plain,
    Quiet,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_press: Callback<()>,
    #[prop_or_default]
    pub kind: Kind,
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
    /// For screen readers, when the content does not say it.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    pub children: Html,
}

#[component]
pub fn Button(props: &Props) -> Html {
    html! {
        <button type="button" class={classes!("button", <&str>::from(props.kind), props.class.clone())}
            aria-label={&props.name} aria-pressed={props.pressed.map(flag)} aria-disabled={props.disabled.then_some("true")}
            data-next={props.takes_focus.then_some("")} data-repeats={props.repeats.then_some("")}
            onclick={(!props.disabled).then(|| props.on_press.reform(|_: MouseEvent| ()))}>
            {props.children.clone()}
        </button>
    }
}
