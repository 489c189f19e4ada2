//! How?, which takes the place of the warden's game while it is open.

use yew::prelude::*;

use super::{
    ArticleLink, BoardLayout, BoardView, Button, ButtonKind, FeedbackView, Link, SWITCHES, Status, StepDots,
    SwitchesBoard, WorkingView,
};
use crate::hooks::{use_back_closes, use_model, use_text, use_top};
use crate::model::basics::message::Parity;
use crate::model::how::counting::CountingAction;
use crate::model::how::reason::{Reason, ReasonAction, ReasonTask};
use crate::model::links::document::Document;
use crate::model::links::route::Route;
use crate::model::view::switches::SwitchesAction;

#[derive(PartialEq, Properties)]
pub struct ReasonScreenProps {
    /// Where it starts. From then on it keeps its own place.
    pub reason: Reason,
    pub on_close: Callback<()>,
}

#[component]
pub fn ReasonScreen(props: &ReasonScreenProps) -> Html {
    let text = use_text();
    let reason = use_model(|_| props.reason.clone());
    use_back_closes(props.on_close.clone());
    use_top(Some(reason.place));
    let on = |action| reason.on(move |()| action);
    let on_switch = reason.on(ReasonAction::Switch);
    let (figure, working, is_counting) = match reason.task {
        ReasonTask::Flip(switches) => (
            html! { <SwitchesBoard key={reason.place} {switches} on_action={&on_switch} /> },
            switches.working(),
            false,
        ),
        ReasonTask::Guess(counting) => {
            let on_press = reason.on(|square| ReasonAction::Count(CountingAction::Press(square)));
            let board = html! { <BoardView layers={counting.layers()} {on_press} /> };
            (board, counting.working(), counting.asked().is_some())
        }
    };
    let on_edit = on_switch.filter_reform(SwitchesAction::of_edit);
    let say = |parity| on(ReasonAction::Count(CountingAction::Say(parity)));
    let is_solved = reason.is_solved();
    let onward = if is_solved { ButtonKind::Primary } else { ButtonKind::Quiet };
    let actions = html! {
        <>
            <Button kind={ButtonKind::Quiet} disabled={reason.place == 0} on_press={on(ReasonAction::Back)}>
                {text.get("back")}
            </Button>
            <StepDots step={reason.place + 1} steps={Reason::SCREENS} />
            if reason.is_last() {
                <Link key={is_solved.to_string()} kind={onward} takes_focus={is_solved}
                    to={Route::from(Reason::first_round())}>
                    {if is_solved { text.get("reason-now-you-try") } else { text.get("learn-skip") }}
                </Link>
            } else {
                <Button key={is_solved.to_string()} kind={onward} takes_focus={is_solved}
                    on_press={on(ReasonAction::Next)}>
                    {if is_solved { text.get("next") } else { text.get("learn-skip") }}
                </Button>
            }
        </>
    };
    let lead = html! {
        <Button kind={ButtonKind::Quiet} class="close" on_press={&props.on_close}>{text.get("walk-close")}</Button>
    };
    let [title, idea, task] = reason.words();
    let has_switches = reason.has_table() && matches!(reason.task, ReasonTask::Flip(_));
    let is_finished = reason.is_last() && is_solved;
    let class = classes!("walk", "reason", reason.is_last().then_some("own-board"));
    html! {
        <BoardLayout {class} {lead} title={text.of(&title)} {figure} {actions}
            figure_name={has_switches.then_some(SWITCHES)}>
            <Status>
                <p class="spoken">{text.of(&title)}</p>
                <p>{text.of(&idea)}{" "}<strong class="task">{text.of(&task)}</strong></p>
            </Status>
            if reason.has_table() && !is_finished {
                <WorkingView {working} on_highlight={on_switch.reform(SwitchesAction::Highlight)}
                    on_edit={Callback::from(move |edit| on_edit.emit(edit).unwrap_or_default())} />
            }
            if is_counting {
                <div class="answers">
                    <Button repeats=true on_press={say(Parity::Odd)}>{text.get("guide-odd")}</Button>
                    <Button repeats=true on_press={say(Parity::Even)}>{text.get("guide-even")}</Button>
                </div>
            }
            <FeedbackView feedback={reason.feedback()} />
            if is_finished {
                <div class="row">
                    <ArticleLink kind={ButtonKind::Quiet} />
                    <Link kind={ButtonKind::Quiet} to={Route::from(Document::WhatIf)}>{text.get("what-if-name")}</Link>
                </div>
            }
        </BoardLayout>
    }
}
