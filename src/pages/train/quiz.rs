//! A question on the table, with the means to answer it and the reply.

use yew::prelude::*;

use super::keypad::{Keypad, use_typing};
use super::line_pad::LinePad;
use super::quiz_buttons::QuizButtons;
use super::quiz_figure::{QuizFigure, QuizResult};
use crate::components::{BoardLayout, FeedbackView, Fold};
use crate::hooks::{use_focus_successor, use_text};
use crate::model::train::answer_keys::AnswerKeys;
use crate::model::train::question::DrillFigure;
use crate::model::train::quiz::{Quiz, QuizAction, QuizStage};

#[derive(PartialEq, Properties)]
pub struct QuizScreenProps {
    pub quiz: Quiz,
    pub on_input: Callback<QuizAction>,
    #[prop_or_default]
    pub class: Classes,
    /// Above the title.
    #[prop_or_default]
    pub lead: Html,
    pub title: Html,
    /// Between the title and the question.
    #[prop_or_default]
    pub standing: Html,
    #[prop_or_default]
    pub result: Option<QuizResult>,
    #[prop_or_default]
    pub has_hints: bool,
    /// They give way to the buttons of a missed board.
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn QuizScreen(props: &QuizScreenProps) -> Html {
    let text = use_text();
    let prompt = use_focus_successor(true);
    let QuizScreenProps { quiz, on_input, result, .. } = props;
    let (keys, is_held) = (quiz.question.keys(), quiz.is_held());
    use_typing(keys, props.has_hints, prompt.clone(), on_input.clone());
    let has_board = matches!(quiz.scene(), DrillFigure::Board(_));
    let is_asking = quiz.stage == QuizStage::Asking && result.is_none();
    let takes_lines = matches!(quiz.stage, QuizStage::Reviewing(_)) || is_asking && keys == AnswerKeys::Line;

    // Fresh keys for each question, so that a double press on a last digit does not begin the next answer.
    let keypad_key = if keys.places() > 1 { quiz.number } else { 0 };
    let keypad =
        html! { <div><Keypad key={keypad_key} {keys} {on_input} prompt={&prompt} disabled={!is_asking} /></div> };
    let figure = html! {
        <>
            <QuizFigure quiz={quiz.clone()} result={result.clone()} {on_input} />
            if !has_board {
                {keypad.clone()}
            }
        </>
    };
    let actions = html! {
        <QuizButtons quiz={quiz.clone()} offers_hint={props.has_hints && is_asking} {on_input}>
            {props.actions.clone()}
        </QuizButtons>
    };
    let class = classes!(
        "train-quiz",
        has_board.then_some("with-board"),
        quiz.question.friends_count().is_some().then_some("with-count"),
        is_held.then_some("held"),
        props.class.clone(),
    );
    html! {
        <BoardLayout {class} lead={props.lead.clone()} speaker={quiz.question.speaker()} title={props.title.clone()}
            {figure} {actions}>
            <div class="train-standing">{props.standing.clone()}</div>
            <div ref={prompt} class="train-prompt" role="status" tabindex="-1">
                if let Some(result) = result {
                    {result.words.clone()}
                } else {
                    {text.of(quiz.prompt())}
                    <span class="spoken">{text.all(quiz.scene().spoken())}</span>
                }
            </div>
            if let (Some(odd), None) = (quiz.odd_lines(), result) {
                <LinePad {odd} on_press={takes_lines.then(|| on_input.reform(QuizAction::Line))} />
            }
            if has_board && matches!(keys, AnswerKeys::OddEven | AnswerKeys::PassFail) && !is_held {
                {keypad}
            }
            <FeedbackView question={quiz.number} feedback={if result.is_none() { quiz.feedback() } else { None }} />
            if let Some(steps) = quiz.steps() {
                <Fold label={text.get("train-working")}><p>{text.all(steps)}</p></Fold>
            }
            <div class="train-extras">
                {props.children.clone()}
                if let (Some(advice), true) = (keys.advice(), is_asking) {
                    <p class="caption train-advice">{text.of(advice)}</p>
                }
            </div>
        </BoardLayout>
    }
}
