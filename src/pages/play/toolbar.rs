//! The line above a game: the way to play and, for a round, the walk-through and the options.

use yew::prelude::*;

use super::way_to_play::{WayLinks, way_of};
use crate::components::{Button, ButtonKind, flag};
use crate::hooks::{use_route, use_text};
use crate::model::links::role::Help;

#[derive(Clone, Copy, PartialEq)]
enum ToolbarPanel {
    Ways,
    Options,
}

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    #[prop_or_default]
    pub on_step_through: Option<Callback<()>>,
    #[prop_or_default]
    pub options: Option<Html>,
    /// When this changes the options close, as they would cover the first question.
    #[prop_or_default]
    pub help: Option<Help>,
}

#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let open = use_state_eq(|| None);
    use_effect_with(props.help, {
        let open = open.clone();
        move |_| open.set(None)
    });
    let opener = |panel, class: &'static str, label: Html| {
        let (open, is_open) = (open.clone(), *open == Some(panel));
        html! {
            <button type="button" class={classes!("button", "small", "opener", class)} aria-expanded={flag(is_open)}
                onclick={move |_| open.set((!is_open).then_some(panel))}>
                {label}
            </button>
        }
    };
    let onkeydown = {
        let open = open.setter();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                open.set(None);
            }
        }
    };
    let way = way_of(&navigation.address.route);
    let way_label = html! { <><span class="spoken">{text.get("play-ways")}{": "}</span>{text.of(way.title())}</> };
    html! {
        <div class="toolbar" {onkeydown}>
            {opener(ToolbarPanel::Ways, "way", way_label)}
            if *open == Some(ToolbarPanel::Ways) {
                <div class="panel"><WayLinks current={way} /></div>
            }
            if let Some(on_press) = props.on_step_through.clone() {
                <Button kind={ButtonKind::Quiet} class="small" {on_press}>{text.get("walk-open")}</Button>
            }
            if let Some(options) = props.options.clone() {
                <>
                    {opener(ToolbarPanel::Options, "options", text.get("play-options").into())}
                    if *open == Some(ToolbarPanel::Options) {
                        <div class="panel">{options}</div>
                    }
                </>
            }
        </div>
    }
}
