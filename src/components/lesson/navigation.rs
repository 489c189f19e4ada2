//! The ways from a step to the rest of the course.

use yew::prelude::*;

use super::{StarRow, StepMode, StepProps};
use crate::components::{CopyEmbed, CopyLink, Fold, Link, StepDots};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, messages};
use crate::model::links::course::StepId;
use crate::model::links::route::{Route, Section};

/// The lesson, and where this step stands in it.
#[component]
pub fn StepProgress(StepProps { visit, mode, .. }: &StepProps) -> Html {
    let text = use_text();
    let step = visit.step;
    html! {
        if *mode == StepMode::Lesson {
            <div class="trail">
                <Link to={Section::Learn.home()}>{text.of(step.lesson.title())}</Link>
                if let Some(stars) = &visit.stars {
                    <StarRow results={stars.decided()} />
                } else if step.is_on_path() && step.lesson.path().count() > 1 {
                    <StepDots step={step.steps_so_far()} steps={step.lesson.path().count()} />
                }
                if !visit.is_done() {
                    <Link to={step.onward()}>{text.get("learn-skip")}</Link>
                }
            </div>
        }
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
    let title = |step: StepId| match step.is_on_path() || step == step.lesson.test() {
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
