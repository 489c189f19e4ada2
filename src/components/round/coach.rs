use yew::prelude::*;

use crate::components::{Alert, AnswerField, Button, FeedbackView, Status, VerdictView, WorkingView};
use crate::hooks::{use_in_view, use_text};
use crate::model::play::round::{Asking, RoundAction, RoundView};

#[derive(PartialEq, Properties)]
pub struct RoundCoachProps {
    pub view: RoundView,
    pub on_action: Callback<RoundAction>,
    #[prop_or_default]
    pub children: Html,
}

/// The verdict if there is one, and otherwise advice or the question of Guide me. Replies come under the
/// answers, so that nothing moves under the hand.
#[component]
pub fn RoundCoach(RoundCoachProps { view, on_action, children }: &RoundCoachProps) -> Html {
    let text = use_text();
    let in_view = use_in_view(view.asking.map(|(_, step)| step));
    let is_held_back = view.layers.is_in_suspense;
    let answer = |answer| on_action.reform(move |()| RoundAction::Answer(answer));
    let class = classes!("coach", view.asking.and(Some("asking")), is_held_back.then_some("held-back"));
    html! {
        <div ref={in_view} {class}>
            <Status>
                if let Some(verdict) = &view.verdict {
                    <VerdictView outcome={verdict.outcome}>
                        <p class="spoken">{text.of(&verdict.headline)}</p>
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
                Some((Asking::Number, step)) => html! {
                    <AnswerField key={step} on_answer={on_action.reform(RoundAction::Type)} />
                },
                Some((Asking::Row, _)) => html! {
                    <>
                        <Button takes_focus=true on_press={on_action.reform(|()| RoundAction::Check)}>
                            {text.get("check")}
                        </Button>
                        <WorkingView working={view.working.clone()} on_edit={on_action.reform(RoundAction::Edit)} />
                    </>
                },
            }}
            <div class="remark">
                <FeedbackView feedback={view.feedback.clone()} />
                if let Some(problem) = &view.problem {
                    <Alert>{text.of(problem)}</Alert>
                }
                <div class="standing">{children.clone()}</div>
            </div>
        </div>
    }
}
