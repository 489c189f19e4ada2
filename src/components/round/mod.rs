//! A round, for any page that holds one.

mod coach;

use yew::prelude::*;

use super::{BoardLayout, BoardView, Button, ButtonKind, WalkScreen, WorkingView};
use crate::browser::keys;
use crate::hooks::{use_beats, use_keys, use_text, use_top};
use crate::model::play::round::{RoundAction, RoundView};
use crate::model::view::highlight::HighlightAction;

use self::coach::RoundCoach;

#[derive(PartialEq, Properties)]
pub struct RoundPartProps {
    pub view: RoundView,
    pub on_action: Callback<RoundAction>,
}

#[derive(PartialEq, Properties)]
pub struct RoundScreenProps {
    pub view: RoundView,
    pub on_action: Callback<RoundAction>,
    #[prop_or_default]
    pub lead: Html,
    /// The round's buttons, a [`FinishButton`] among them.
    pub actions: Html,
    /// What follows the verdict or the advice.
    #[prop_or_default]
    pub aside: Html,
    /// What follows the working.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn RoundScreen(props: &RoundScreenProps) -> Html {
    let text = use_text();
    let view = &props.view;
    let on_action = &props.on_action;
    if let Some(walk) = view.walk.clone() {
        return html! { <WalkScreen {walk} on_close={on_action.reform(|()| RoundAction::Walk(false))} /> };
    }
    let figure = html! { <RoundBoard view={view.clone()} {on_action} /> };
    let working = html! { <RoundWorking view={view.clone()} {on_action} /> };
    let is_explaining = view.verdict.as_ref().and_then(|verdict| verdict.is_explaining);
    let actions = html! {
        <>
            if let (Some(is_explaining), false) = (is_explaining, view.layers.is_in_suspense) {
                <Button class="why" pressed={is_explaining}
                    on_press={on_action.reform(move |()| RoundAction::Explain(!is_explaining))}>
                    {text.get("round-show-why")}
                </Button>
            }
            {props.actions.clone()}
        </>
    };
    html! {
        <BoardLayout class={classes!("round", view.asking.and(Some("asking")))} lead={props.lead.clone()}
            speaker={view.speaker} title={text.of(&view.title)} {figure} {actions}>
            <RoundCoach view={view.clone()} {on_action}>{props.aside.clone()}</RoundCoach>
            {working}
            {props.children.clone()}
        </BoardLayout>
    }
}

/// The board, which also plays the reveal.
#[component]
fn RoundBoard(RoundPartProps { view, on_action }: &RoundPartProps) -> Html {
    use_beats(view.reveal.clone(), on_action.reform(RoundAction::Reveal));
    use_top(view.reveal.is_some().then_some(()));
    let on_key = use_callback(on_action.clone(), |event: KeyboardEvent, on_action| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        if let Some(digit) = keys::digit(&event).filter(|_| !is_shortcut) {
            on_action.emit(RoundAction::Digit(digit));
        }
    });
    use_keys(on_key);
    let on_press = view.verdict.is_none().then(|| on_action.reform(RoundAction::Press));
    html! {
        <BoardView layers={view.layers.clone()} {on_press}
            on_lamp={on_action.reform(|bit| RoundAction::Highlight(HighlightAction::Hold(bit)))}
            on_point={on_action.reform(|square| RoundAction::Highlight(HighlightAction::Point(square)))} />
    }
}

/// While a row of it is asked for, the working stands beside the question instead.
#[component]
fn RoundWorking(RoundPartProps { view, on_action }: &RoundPartProps) -> Html {
    let text = use_text();
    if view.is_row_asked() {
        return html! {};
    }
    html! {
        <div class={classes!("pad", view.layers.is_in_suspense.then_some("held-back"))}>
            <WorkingView working={view.working.clone()} on_highlight={on_action.reform(RoundAction::Highlight)}
                on_edit={on_action.reform(RoundAction::Edit)} />
            <div class="pad-foot">
                <p class="caption" aria-live={(view.is_ticking == Some(true)).then_some("polite")}>
                    {view.caption.as_ref().map(|caption| text.of(caption))}
                </p>
                if let Some(uses_numbers) = view.uses_numbers {
                    <Button class="small" pressed={uses_numbers}
                        on_press={on_action.reform(move |()| RoundAction::UseNumbers(!uses_numbers))}>
                        {text.get("round-use-numbers")}
                    </Button>
                }
                if let Some(is_ticking) = view.is_ticking {
                    <Button class="small" pressed={is_ticking}
                        on_press={on_action.reform(move |()| RoundAction::Tick(!is_ticking))}>
                        {text.get("round-tick")}
                    </Button>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FinishButtonProps {
    pub is_over: bool,
    pub on_action: Callback<RoundAction>,
    #[prop_or(ButtonKind::Primary)]
    pub kind: ButtonKind,
    #[prop_or_default]
    pub is_trick: bool,
}

/// Ends the round. It then stays where it is, so that a second press finds nothing else there.
#[component]
pub fn FinishButton(props: &FinishButtonProps) -> Html {
    let text = use_text();
    html! {
        <Button kind={if props.is_over { ButtonKind::Plain } else { props.kind }} disabled={props.is_over}
            on_press={props.on_action.reform(|()| RoundAction::Finish)}>
            {if props.is_trick { text.get("round-reveal") } else { text.get("round-find-the-key") }}
        </Button>
    }
}
