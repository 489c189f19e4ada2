use strum::VariantArray;
use yew::prelude::*;

use super::toolbar::Toolbar;
use crate::components::{CopyEmbed, CopyLink, Segments, Select};
use crate::hooks::use_text;
use crate::model::links::role::Help;
use crate::model::links::route::Route;
use crate::model::play::round::{Round, RoundAction};
use crate::model::view::settings::{Look, Reading};

#[derive(PartialEq, Properties)]
pub struct RoundToolbarProps {
    pub round: Round,
    pub on_action: Callback<RoundAction>,
    /// Beside the level of help.
    #[prop_or_default]
    pub children: Html,
    /// The round's own link, if it has one to share.
    #[prop_or_default]
    pub route: Option<Route>,
}

/// The toolbar, with a round's options: how much help it gives, how it is read and shown, and its link.
#[component]
pub fn RoundToolbar(RoundToolbarProps { round, on_action, children, route }: &RoundToolbarProps) -> Html {
    let text = use_text();
    let options = html! {
        <>
            <div class="row">
                <Segments<Help> name={text.get("help")} options={Help::VARIANTS} chosen={round.help}
                    on_choose={on_action.reform(RoundAction::SetHelp)} />
                {children.clone()}
            </div>
            <div class="row">
                if round.help != Help::Lamps {
                    <Select<Reading> name={text.get("reading")} options={Reading::VARIANTS}
                        chosen={round.solution.reading} on_choose={on_action.reform(RoundAction::SetReading)} />
                }
                if !round.looks().is_empty() {
                    <Select<Look> name={text.get("look")} options={round.looks()} chosen={round.solution.look}
                        on_choose={on_action.reform(RoundAction::SetLook)} />
                }
            </div>
            if let Some(route) = route.clone() {
                <div class="row sharing">
                    <CopyLink route={route.clone()}>{text.get("copy-link")}</CopyLink>
                    <CopyEmbed {route} />
                </div>
            }
        </>
    };
    let on_step_through = on_action.reform(|()| RoundAction::Walk(true));
    html! { <Toolbar {on_step_through} {options} help={round.help} /> }
}
