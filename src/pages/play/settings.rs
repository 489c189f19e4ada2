use strum::VariantArray;
use yew::prelude::*;

use crate::components::{Button, ButtonKind, CopyEmbed, CopyLink, Fold, Segments, Select};
use crate::hooks::use_text;
use crate::model::links::role::Help;
use crate::model::links::route::Route;
use crate::model::play::round::{Round, RoundAction};
use crate::model::view::settings::{Look, Reading};

#[derive(PartialEq, Properties)]
pub struct RoundSettingsProps {
    pub round: Round,
    pub on_action: Callback<RoundAction>,
    /// Beside the level of help.
    #[prop_or_default]
    pub children: Html,
    /// The round's own link, if it has one to share.
    #[prop_or_default]
    pub route: Option<Route>,
}

/// How much help a round gives, and how it is read and shown.
#[component]
pub fn RoundSettings(RoundSettingsProps { round, on_action, children, route }: &RoundSettingsProps) -> Html {
    let text = use_text();
    html! {
        <div class="settings">
            <div class="row">
                <Segments<Help> name={text.get("help")} options={Help::VARIANTS} chosen={round.help}
                    on_choose={on_action.reform(RoundAction::SetHelp)} />
                {children.clone()}
            </div>
            <div class="row">
                <Button kind={ButtonKind::Quiet} class="small" on_press={on_action.reform(|()| RoundAction::Walk(true))}>
                    {text.get("walk-open")}
                </Button>
                <Select<Reading> name={text.get("reading")} options={Reading::VARIANTS} chosen={round.solution.reading}
                    on_choose={on_action.reform(RoundAction::SetReading)} />
                if !round.looks().is_empty() {
                    <Select<Look> name={text.get("look")} options={round.looks()} chosen={round.solution.look}
                        on_choose={on_action.reform(RoundAction::SetLook)} />
                }
                if let Some(route) = route.clone() {
                    <Fold label={text.get("share")}>
                        <div class="row">
                            <CopyLink route={route.clone()}>{text.get("copy-link")}</CopyLink>
                            <CopyEmbed {route} />
                        </div>
                    </Fold>
                }
            </div>
        </div>
    }
}
