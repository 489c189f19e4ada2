use yew::prelude::*;

use crate::components::{Alert, AnswerField, Button, FeedbackView, Status, VerdictView, WorkingView};
use crate::hooks::use_text;
use crate::model::play::round::{Asking, RoundAction, RoundView};

#[derive(PartialEq, Properties)]
pub struct RoundCoachProps {
    pub view: RoundView,
    pub on_action: Callback<RoundAction>,
    /// Whether the verdict's headline is shown here, as the page's heading does not have it.
    #[prop_or_default]
    pub has_headline: bool,
    #[prop_or_default]
    pub children: Html,
}

/// The verdict if there is one, and otherwise advice or the question of Guide me. Replies come under the
/// answers, so that nothing moves under the hand.
#[component]
pub fn RoundCoach(RoundCoachProps { view, on_action, has_headline, children }: &RoundCoachProps) -> Html {
    let text = use_text();
    let answer = |answer| on_action.reform(move |()| RoundAction::Answer(answer));
    html! {
        <div class={classes!("coach", view.asking.map(|_| "asking"), view.layers.is_in_suspense.then_some("held-back"))}>
            <Status>
                if let Some(verdict) = &view.verdict {
                    <VerdictView outcome={verdict.outcome}>
                        <p class={if *has_headline { "headline" } else { "spoken" }}>{text.of(&verdict.headline)}</p>
                        for sentences in &verdict.details {
                            <p>{text.all(sentences)}</p>
                        }
                    </VerdictView>
                } else if let Some(prompt) = &view.prompt {
                    <p>{text.of(prompt)}</p>
                }
            </Status>
            {match view.asking {
                None => html! {},
                Some((Asking::OddOrEven, _)) => html! {
                    <div class="answers">
                        <Button takes_focus=true on_press={answer(1)}>{text.get("guide-odd")}</Button>
                        <Button on_press={answer(0)}>{text.get("guide-even")}</Button>
                    </div>
                },
                Some((Asking::Number, step)) => html! { <AnswerField key={step} on_answer={on_action.reform(RoundAction::Type)} /> },
                Some((Asking::Row, _)) => html! {
                    <>
                        <Button takes_focus=true on_press={on_action.reform(|()| RoundAction::Check)}>{text.get("check")}</Button>
                        <WorkingView working={view.working.clone()} on_edit={on_action.reform(RoundAction::Edit)} />
                    </>
                },
            }}
            <div class="remark">
                <FeedbackView feedback={view.feedback.clone()} />
                if let Some(problem) = &view.problem {
                    <Alert>{text.of(problem)}</Alert>
                }
                {children.clone()}
            </div>
        </div>
    }
}
