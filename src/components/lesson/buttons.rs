//! The buttons at the foot of a step. The primary one is always last, and always in the same place.

use yew::prelude::*;

use super::{StepMode, StepProps};
use crate::components::{Button, ButtonKind, Link};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::learn::input::LessonAction;
use crate::model::learn::visit::{OpenTask, StepAction};
use crate::model::links::route::Route;
use crate::model::view::switches::{Switches, SwitchesAction};

messages! {
    enum OnwardLabel {
        Play { size: Size } = "learn-play-at",
    }
}

#[component]
pub fn ProblemButtons(props: &StepProps) -> Html {
    let text = use_text();
    let StepProps { visit, on_action, mode } = props;
    let OpenTask::Problem(exercise) = &visit.task else { return html! {} };
    let answer = |answer: LessonAction| on_action.reform(move |()| StepAction::Answer(answer.clone()));
    let turn_button = |kind, Switches { is_turned, .. }| {
        html! {
            <Button {kind} on_press={answer(LessonAction::Switch(SwitchesAction::Turn))}>
                {if is_turned { text.get("switches-put-back") } else { text.get("switches-turn") }}
            </Button>
        }
    };
    if exercise.is_settled() {
        return html! {
            <>
                if let (Some(switches), true) = (exercise.scene.switches(), exercise.scene.stays_open) {
                    {turn_button(ButtonKind::Plain, switches)}
                }
                <OnwardButtons ..props.clone() />
            </>
        };
    }
    let kind = ButtonKind::Primary;
    html! {
        <>
            if *mode == StepMode::Slide {
                <Button on_press={answer(LessonAction::Reveal)}>{text.get("learn-show-answer")}</Button>
            }
            if let Some(switches) = exercise.scene.switches() {
                {turn_button(kind, switches)}
            } else if exercise.needs_putting_back() {
                <Button {kind} on_press={answer(LessonAction::PutBack)}>{text.get("learn-put-back")}</Button>
            } else if exercise.scene.control.waits_for_check() {
                <Button {kind} on_press={answer(LessonAction::Check)}>{text.get("check")}</Button>
            } else if *mode == StepMode::Lesson {
                <Button {kind} disabled=true on_press={Callback::noop()}>{text.get("next")}</Button>
            }
        </>
    }
}

/// What follows an answer that stands: the step's next problem, or the way on and one way to practise.
#[component]
pub fn OnwardButtons(props: &StepProps) -> Html {
    let text = use_text();
    let StepProps { visit, on_action, mode } = props;
    let (step, another) = (visit.step, on_action.reform(|()| StepAction::Another));
    html! {
        if !visit.is_done() {
            <Button kind={ButtonKind::Primary} class="onward" takes_focus=true follows_answer=true on_press={another}>
                if visit.task.result() == Some(true) {
                    {text.get("learn-next-problem")}
                } else {
                    {text.get("learn-try-new")}
                }
            </Button>
        } else if *mode == StepMode::Lesson {
            if step.ends_lesson() {
                <Link to={Route::from(step.lesson.test())} kind={ButtonKind::Quiet}>
                    {text.of(step.lesson.test().title())}
                </Link>
            }
            if visit.has_another() {
                <Button kind={ButtonKind::Quiet} on_press={another}>
                    {if visit.stars.is_some() { text.get("learn-again") } else { text.get("learn-another") }}
                </Button>
            }
            <OnwardLink ..props.clone() />
        }
    }
}

/// The ladder ends in Play, and every other lesson in the one after it.
#[component]
pub fn OnwardLink(StepProps { visit, .. }: &StepProps) -> Html {
    let text = use_text();
    let step = visit.step;
    let (to, label) = match (step.next(), &visit.task) {
        (Some(next), _) if next.lesson == step.lesson => (next.into(), text.get("next")),
        (_, OpenTask::Round(ladder)) => {
            (ladder.in_play().into(), text.of(OnwardLabel::Play { size: ladder.round.solution.board.size() }))
        }
        (Some(next), _) => (next.into(), text.get("learn-next-lesson")),
        (None, _) => (step.onward(), text.get("learn-finish")),
    };
    html! {
        <Link {to} kind={ButtonKind::Primary} class="onward" takes_focus=true follows_answer=true>{label}</Link>
    }
}
