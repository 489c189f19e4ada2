//! The buttons beside a drill's question.

use yew::prelude::*;

use crate::components::{Button, ButtonKind};
use crate::hooks::{use_focused, use_text};
use crate::model::train::quiz::{Quiz, QuizAction, QuizStage};

#[derive(PartialEq, Properties)]
pub struct QuizButtonsProps {
    pub quiz: Quiz,
    pub offers_hint: bool,
    pub on_input: Callback<QuizAction>,
    /// The page's own buttons, which give way to those of a missed board.
    pub children: Html,
}

#[component]
pub fn QuizButtons(QuizButtonsProps { quiz, offers_hint, on_input, children }: &QuizButtonsProps) -> Html {
    let text = use_text();
    let go_on = use_focused(quiz.is_held().then_some(()));
    let press = |input| on_input.reform(move |()| input);
    let is_reviewing = matches!(quiz.stage, QuizStage::Reviewing(_));
    html! {
        <>
            if *offers_hint {
                <Button disabled={quiz.is_hinted} on_press={press(QuizAction::Hint)}>{text.get("train-hint")}</Button>
            }
            if quiz.can_review() {
                <Button on_press={press(QuizAction::Review)}>{text.get("train-find-miscount")}</Button>
            }
            if is_reviewing {
                <Button kind={ButtonKind::Primary} on_press={press(QuizAction::Compare)}>
                    {text.get("train-compare")}
                </Button>
            }
            if quiz.is_held() {
                <Button node={go_on} class="train-go-on" follows_answer=true on_press={press(QuizAction::Dismiss)}
                    kind={if is_reviewing { ButtonKind::Plain } else { ButtonKind::Primary }}>
                    {text.get("train-go-on")}
                </Button>
            } else {
                {children.clone()}
            }
        </>
    }
}
