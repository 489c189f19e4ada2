use yew::prelude::*;

use crate::components::{Button, ButtonKind, FinishButton};
use crate::hooks::use_text;
use crate::model::play::round::{RoundAction, RoundView};

#[derive(PartialEq, Properties)]
pub struct RoundButtonsProps {
    pub view: RoundView,
    pub on_action: Callback<RoundAction>,
    pub on_deal: Callback<()>,
    pub is_trick: bool,
}

/// The primary button is always the last. Each has a key, so that a press which ends the reveal cannot land on the
/// button that then takes its place.
#[component]
pub fn RoundButtons(RoundButtonsProps { view, on_action, on_deal, is_trick }: &RoundButtonsProps) -> Html {
    let text = use_text();
    let is_over = view.verdict.is_some();
    if is_over && !view.layers.is_in_suspense {
        return html! {
            <>
                <Button key="retry" on_press={on_action.reform(|()| RoundAction::Retry)}>
                    {text.get("play-try-again")}
                </Button>
                <Button key="again" kind={ButtonKind::Primary} takes_focus=true follows_answer=true on_press={on_deal}>
                    {text.get("play-deal")}
                </Button>
            </>
        };
    }
    let kind = if view.asking.is_some() { ButtonKind::Plain } else { ButtonKind::Primary };
    html! {
        <>
            <Button key="deal" on_press={on_deal}>{text.get("play-deal")}</Button>
            <Button key="hint" disabled={is_over} on_press={on_action.reform(|()| RoundAction::Hint)}>
                {text.get("play-hint")}
            </Button>
            <FinishButton key="finish" {is_over} {kind} is_trick={*is_trick} {on_action} />
        </>
    }
}
