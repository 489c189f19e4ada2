use strum::VariantArray;
use yew::prelude::*;

use crate::components::{Button, CopyButton, CopyEmbed, Fold, Kind, Segments, Select};
use crate::hooks::{use_route, use_text};
use crate::model::play::round::{Round, RoundAction};
use crate::model::route::Route;
use crate::model::settings::{Help, Look, Reading};

#[derive(PartialEq, Properties)]
pub struct Props {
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
pub fn RoundSettings(Props { round, on_action, children, route }: &Props) -> Html {
    let (text, navigation) = (use_text(), use_route());
    html! {
        <div class="settings">
            <div class="row">
                <Segments<Help> name={text.get("help")} options={Help::VARIANTS} chosen={round.help}
                    on_choose={on_action.reform(RoundAction::SetHelp)} />
                {children.clone()}
            </div>
            <div class="row">
                <Button kind={Kind::Quiet} class="small" on_press={on_action.reform(|()| RoundAction::Walk(true))}>
                    {text.get("walk-open")}
                </Button>
                <Select<Reading> name={text.get("reading")} options={Reading::VARIANTS} chosen={round.working.reading}
                    on_choose={on_action.reform(RoundAction::SetReading)} />
                if !round.looks().is_empty() {
                    <Select<Look> name={text.get("look")} options={round.looks()} chosen={round.working.look}
                        on_choose={on_action.reform(RoundAction::SetLook)} />
                }
                if let Some(route) = route.clone() {
                    <Fold label={text.get("share")}>
                        <div class="row">
                            <CopyButton content={navigation.shared(&route)}>{text.get("copy-link")}</CopyButton>
                            <CopyEmbed {route} />
                        </div>
                    </Fold>
                }
            </div>
        </div>
    }
}
