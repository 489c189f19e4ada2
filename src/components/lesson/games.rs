//! The steps that are whole games.

use yew::prelude::*;

use super::navigation::{NextStepLink, StepEnding, StepList, StepProgress};
use super::{StepMode, StepProps};
use crate::components::{Button, ButtonKind, FinishButton, Link, RoundTable, WardenTable};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::learn::visit::{OpenTask, StepAction};
use crate::model::links::route::Route;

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
            <NextStepLink step={visit.step} />
        }
    };
    html! {
        <div class="lesson-game">
            <WardenTable game={game.clone()} on_action={on_action.reform(StepAction::Warden)} {lead}
                onward={Some(onward)} />
        </div>
    }
}

messages! {
    enum LadderMessage {
        Play { size: Size } = "learn-play-at",
    }
}

/// One round with no help, or three for stars.
#[component]
pub fn RoundStep(props: &StepProps) -> Html {
    let text = use_text();
    let StepProps { visit, on_action, mode } = props;
    let on_round = use_callback(on_action.clone(), |action, on_action| on_action.emit(StepAction::Round(action)));
    let OpenTask::Round(ladder) = &visit.task else { return html! {} };
    let view = ladder.view();
    let is_told = ladder.round.is_over() && !visit.task.is_in_suspense();
    let (size, kind) = (view.working.size, ButtonKind::Primary);
    let actions = html! {
        <>
            <FinishButton is_over={ladder.round.is_over()} on_action={&on_round} />
            if is_told && *mode == StepMode::Lesson {
                if !visit.is_done() {
                    <Button {kind} class="onward" on_press={on_action.reform(|()| StepAction::Another)}>
                        {if ladder.is_won() { text.get("learn-next-problem") } else { text.get("learn-try-new") }}
                    </Button>
                } else {
                    <Link to={Route::from(ladder.in_play())} {kind} class="onward">
                        {text.of(LadderMessage::Play { size })}
                    </Link>
                }
            }
        </>
    };
    let aside = html! { <StepEnding ..props.clone() /> };
    html! {
        <div class={classes!("lesson-game", (size == Size::FOUR).then_some("short"))}>
            <RoundTable {view} on_action={on_round} lead={html! { <StepProgress ..props.clone() /> }} {actions} {aside}>
                if !ladder.round.is_over() {
                    <StepList ..props.clone() />
                }
            </RoundTable>
        </div>
    }
}
