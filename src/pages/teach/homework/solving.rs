//! One problem, to answer and then to read about.

use yew::prelude::*;

use crate::components::{
    Alert, BoardLayout, BoardView, Button, ButtonKind, FeedbackView, StepDots, TextField, WorkingView,
};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, Parity, messages};
use crate::model::links::homework::PROBLEMS;
use crate::model::store::pupil_name::PupilName;
use crate::model::teach::homework::HomeworkAction;
use crate::model::teach::question::{AnswerKind, HomeworkQuestion};

messages! {
    enum PlaceMessage {
        Place { name: PupilName, place: usize, count: usize } = "homework-place",
    }
}

#[derive(PartialEq, Properties)]
pub struct SolvingProps {
    pub name: PupilName,
    pub question: HomeworkQuestion,
    pub complaint: Option<Message>,
    pub on_action: Callback<HomeworkAction>,
}

#[component]
pub fn Solving(SolvingProps { name, question, complaint, on_action }: &SolvingProps) -> Html {
    let text = use_text();
    let (place, kind, is_open) = (question.place + 1, question.answer_kind(), question.marked.is_none());
    let check = on_action.reform(|()| HomeworkAction::Check);
    let working = question.working().map(|working| {
        let on_edit = is_open.then(|| on_action.reform(HomeworkAction::Write));
        html! { <WorkingView {working} on_highlight={on_action.reform(HomeworkAction::Highlight)} {on_edit} /> }
    });
    // With no board, the working is the figure.
    let (figure, working) = match question.layers() {
        Some(layers) => {
            let on_press = (is_open && kind == AnswerKind::Square).then(|| on_action.reform(HomeworkAction::Pick));
            (html! { <BoardView {layers} {on_press} /> }, working)
        }
        None => (working.unwrap_or_default(), None),
    };
    let lead = html! {
        <div class="homework-lead">
            <span class="caption">{text.of(PlaceMessage::Place { name: name.clone(), place, count: PROBLEMS })}</span>
            <Button kind={ButtonKind::Quiet} on_press={on_action.reform(|()| HomeworkAction::ChangeName)}>
                {text.get("homework-change-name")}
            </Button>
        </div>
    };
    let choose = |parity| on_action.reform(move |()| HomeworkAction::ChooseParity(parity));
    let (label, on_press) = match is_open {
        true => (text.get("check"), check.clone()),
        false => (text.get("next"), on_action.reform(|()| HomeworkAction::Next)),
    };
    let actions = html! {
        <>
            <StepDots step={place} steps={PROBLEMS} />
            <Button kind={ButtonKind::Primary} takes_focus={!is_open} follows_answer={!is_open} {on_press}>
                {label}
            </Button>
        </>
    };
    let parity_labels = [text.get("guide-odd"), text.get("guide-even")];
    html! {
        <BoardLayout class={classes!("homework", working.is_some().then_some("worked"))} {lead}
            title={text.of(question.ask())} {figure} {actions} notice={Html::default()}>
            <FeedbackView feedback={question.feedback()} />
            if is_open && kind == AnswerKind::Number {
                <TextField label={text.get("your-answer")} numeric=true autofocus=true on_enter={check}
                    value={question.draft.typed.clone()} on_input={on_action.reform(HomeworkAction::Type)} />
            } else if is_open && kind == AnswerKind::OddOrEven {
                <div class="answers">
                    for (parity, label) in [Parity::Odd, Parity::Even].into_iter().zip(parity_labels) {
                        <Button pressed={question.chosen_parity() == Some(parity)} on_press={choose(parity)}>
                            {label}
                        </Button>
                    }
                </div>
            }
            if let Some(complaint) = complaint {
                <Alert>{text.of(complaint)}</Alert>
            }
            if is_open {
                <p class="soft">{text.of(question.advice())}</p>
            }
            {working}
        </BoardLayout>
    }
}
