//! The ways from a step to the rest of the course.

use yew::prelude::*;

use super::stars::Earned;
use super::{StarRow, StepMode, StepProps};
use crate::components::{Button, ButtonKind, CopyEmbed, CopyLink, Fold, Link, Status, StepDots};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, messages};
use crate::model::learn::visit::StepAction;
use crate::model::links::course::StepId;
use crate::model::links::route::{Route, Section};

fn after(step: StepId) -> Route {
    step.next().map_or(Section::Learn.home(), Route::from)
}

/// The lesson, and where this step stands in it.
#[component]
pub fn StepProgress(StepProps { visit, mode, .. }: &StepProps) -> Html {
    let text = use_text();
    let step = visit.step;
    html! {
        if *mode == StepMode::Lesson {
            <div class="trail">
                <Link to={Section::Learn.home()}>{text.of(step.lesson.title())}</Link>
                <StepDots step={step.steps_so_far()} steps={step.lesson.path().count()} />
                if let Some(stars) = &visit.stars {
                    <StarRow results={stars.decided()} />
                }
                if !visit.is_done() {
                    <Link to={after(step)}>{text.get("learn-skip")}</Link>
                }
            </div>
        }
    }
}

/// The stars that a finished step has earned, and the offer of another problem.
#[component]
pub fn StepEnding(StepProps { visit, on_action, mode }: &StepProps) -> Html {
    let text = use_text();
    let is_over = visit.is_done() && !visit.task.is_in_suspense();
    html! {
        <>
            <Status>
                if let (Some(stars), true) = (&visit.stars, is_over) {
                    <Earned stars={stars.earned()} />
                }
            </Status>
            if *mode == StepMode::Lesson && is_over && visit.has_another() {
                <Button kind={ButtonKind::Quiet} on_press={on_action.reform(|()| StepAction::Another)}>
                    {if visit.stars.is_some() { text.get("learn-again") } else { text.get("learn-another") }}
                </Button>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct NextStepLinkProps {
    pub step: StepId,
}

#[component]
pub fn NextStepLink(&NextStepLinkProps { step }: &NextStepLinkProps) -> Html {
    let text = use_text();
    html! {
        <Link to={after(step)} kind={ButtonKind::Primary} class="onward" takes_focus=true follows_answer=true>
            {match step.next() {
                Some(next) if next.lesson == step.lesson => text.get("next"),
                Some(_) => text.get("learn-next-lesson"),
                None => text.get("learn-finish"),
            }}
        </Link>
    }
}

messages! {
    enum StepListMessage {
        Extra { step: Message } = "learn-extra",
    }
}

/// Every step of the lesson, those off the path too.
#[component]
pub fn StepList(StepProps { visit, mode, .. }: &StepProps) -> Html {
    let text = use_text();
    let title = |step: StepId| match step.is_on_path() {
        true => step.title(),
        false => StepListMessage::Extra { step: step.title() }.into(),
    };
    html! {
        if *mode == StepMode::Lesson {
            <div class="more">
                <Fold label={text.get("learn-more")}>
                    <ol class="step-list">
                        for step in visit.step.lesson.steps() {
                            <li aria-current={(step == visit.step).then_some("step")}>
                                <Link to={Route::from(step)}>{text.of(title(step))}</Link>
                            </li>
                        }
                    </ol>
                    <div class="row">
                        if visit.varies() {
                            <CopyLink route={visit.link()}>{text.get("learn-copy-link")}</CopyLink>
                        }
                        <CopyEmbed route={Route::from(visit.step)} />
                    </div>
                </Fold>
            </div>
        }
    }
}
