//! The steps that are whole games.

use yew::prelude::*;

use super::buttons::{OnwardButtons, OnwardLink};
use super::navigation::{StepList, StepProgress};
use super::stars::Earned;
use super::{StepMode, StepProps};
use crate::components::{FeedbackView, FinishButton, RoundScreen, WardenScreen};
use crate::hooks::use_text;
use crate::model::learn::visit::{OpenTask, StepAction};

fn game_class(mode: StepMode) -> Classes {
    classes!("lesson-game", (mode == StepMode::Lesson).then_some("in-course"))
}

#[component]
pub fn WardenStep(props: &StepProps) -> Html {
    let text = use_text();
    let StepProps { visit, on_action, mode } = props;
    let OpenTask::Warden(game) = &visit.task else { return html! {} };
    let lead = html! {
        <>
            <StepProgress ..props.clone() />
            <p class="story">{text.of(visit.step.line("ask"))}</p>
        </>
    };
    let onward = html! {
        if *mode == StepMode::Lesson {
            <OnwardLink ..props.clone() />
        }
    };
    html! {
        <div class={game_class(*mode)}>
            <WardenScreen game={game.clone()} on_action={on_action.reform(StepAction::Warden)} {lead}
                onward={Some(onward)} />
        </div>
    }
}

/// One round, or three for stars.
#[component]
pub fn RoundStep(props: &StepProps) -> Html {
    let StepProps { visit, on_action, mode } = props;
    let on_round = use_callback(on_action.clone(), |action, on_action| on_action.emit(StepAction::Round(action)));
    let OpenTask::Round(ladder) = &visit.task else { return html! {} };
    let is_over = ladder.round.is_over();
    let lead = html! { <StepProgress ..props.clone() /> };
    let actions = html! {
        if is_over && !visit.task.is_in_suspense() && *mode == StepMode::Lesson {
            <OnwardButtons ..props.clone() />
        } else {
            <FinishButton {is_over} on_action={&on_round} />
        }
    };
    let aside = html! {
        <>
            <Earned ..props.clone() />
            <FeedbackView feedback={ladder.farewell()} />
        </>
    };
    html! {
        <div class={game_class(*mode)}>
            <RoundScreen view={ladder.view()} on_action={on_round} {lead} {actions} {aside}>
                if !is_over {
                    <StepList ..props.clone() />
                }
            </RoundScreen>
        </div>
    }
}
