//! A question on the table, with the means to answer it and the reply.

use yew::prelude::*;

use super::figure::Figure;
use super::keypad::{Keypad, use_typing};
use super::line_pad::LinePad;
use crate::browser::focus;
use crate::components::{Board, Button, Fold, Kind, Reply, Status, Table};
use crate::core::Square;
use crate::hooks::use_text;
use crate::model::message::{Bare, messages};
use crate::model::train::keys::Keys;
use crate::model::train::question::{Question, Scene};
use crate::model::train::quiz::{Input, Quiz, Stage};

messages! {
    enum Said {
        Key { square: Square } = "train-key-is",
    }
}

/// What takes the question's place once there are no more.
#[derive(Clone, PartialEq)]
pub struct Closing {
    pub figure: Html,
    pub caption: Html,
    pub words: Html,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub quiz: Quiz,
    pub on_input: Callback<Input>,
    pub title: Html,
    /// Between the title and the question.
    #[prop_or_default]
    pub standing: Html,
    #[prop_or_default]
    pub closing: Option<Closing>,
    #[prop_or_default]
    pub has_hints: bool,
    /// They give way to the buttons of a missed board.
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn QuizTable(props: &Props) -> Html {
    let (text, Props { quiz, on_input, closing, .. }) = (use_text(), props);
    let (keys, scene, is_held) = (quiz.question.keys(), quiz.scene(), quiz.is_held());
    let has_board = matches!(scene, Scene::Board(_));
    let is_reviewing = matches!(quiz.stage, Stage::Reviewing(_));
    let is_asking = quiz.stage == Stage::Asking && closing.is_none();
    let is_answered_by_board = is_held && !is_reviewing && !matches!(quiz.question, Question::Corner { .. });
    let press = |input| on_input.reform(move |()| input);
    use_typing(keys, on_input.clone());
    use_effect_with(is_held, |&is_held| {
        if is_held {
            focus::move_to(".train-go-on");
        }
    });

    // Fresh keys for each question, so that a double press on a last digit does not begin the next answer.
    let keypad_key = if keys.places() > 1 { quiz.number } else { 0 };
    let keypad = html! { <div><Keypad key={keypad_key} {keys} {on_input} disabled={!is_asking} /></div> };
    let felt = html! {
        <>
            if let Some(closing) = closing {
                <div class="train-closing"><div class="train-medal">{closing.figure.clone()}</div><p>{closing.caption.clone()}</p></div>
            } else if let Scene::Board(layers) = scene.clone() {
                <Board layers={*layers}
                    on_press={(is_asking && matches!(keys, Keys::Place(_))).then(|| on_input.reform(Input::Square))} />
            } else {
                <Figure scene={scene.clone()}><Typed digits={quiz.typed.clone()} places={keys.places()} /></Figure>
            }
            if !has_board {
                {keypad.clone()}
            }
        </>
    };
    let actions = html! {
        <>
            if props.has_hints && is_asking {
                <Button disabled={quiz.is_hinted} on_press={press(Input::Hint)}>{text.get("train-hint")}</Button>
            }
            if quiz.can_review() {
                <Button on_press={press(Input::Review)}>{text.get("train-find-miscount")}</Button>
            }
            if is_reviewing {
                <Button kind={Kind::Primary} on_press={press(Input::Compare)}>{text.get("train-compare")}</Button>
            }
            if is_held {
                <Button class="train-go-on" kind={if is_reviewing { Kind::Plain } else { Kind::Primary }} on_press={press(Input::Dismiss)}>
                    {text.get("train-go-on")}
                </Button>
            }
            if !is_held {
                {props.actions.clone()}
            }
        </>
    };
    let class = classes!("train-quiz", has_board.then_some("with-board"), is_held.then_some("held"));
    let speaker =
        if let Question::Whole(position) = quiz.question { Some(position.part.speaker()) } else { None };

    html! {
        <Table {class} {speaker} title={props.title.clone()} {felt} {actions}>
            <div class="train-standing">{props.standing.clone()}</div>
            <div class={classes!("train-prompt", is_answered_by_board.then_some("spoken"))} role="status" tabindex="-1" data-next="">
                if let Some(closing) = closing {
                    {closing.words.clone()}
                } else {
                    {text.of(quiz.prompt())}
                    <span class="spoken">{match scene {
                        Scene::Terms(terms) => text.all(terms),
                        Scene::Chain(numbers) => text.of(Bare::of(numbers)),
                        Scene::Board(layers) => text.all(layers.key.map(|square| Said::Key { square })),
                    }}</span>
                }
            </div>
            if let Some(odd) = quiz.odd_lines().filter(|_| closing.is_none()) {
                <LinePad {odd} on_press={(is_reviewing || is_asking && keys == Keys::Line).then(|| on_input.reform(Input::Line))} />
            }
            if has_board && matches!(keys, Keys::OddEven | Keys::PassFail) && !is_held {
                {keypad}
            }
            <Status>
                if let Some(feedback) = quiz.feedback().filter(|_| closing.is_none()) {
                    <Reply key={quiz.number} tone={feedback.tone}>{text.all(feedback.said)}</Reply>
                }
            </Status>
            if let Some(steps) = quiz.steps() {
                <Fold label={text.get("train-working")}><p>{text.all(steps)}</p></Fold>
            }
            <div class="train-extras">
                {props.children.clone()}
                if let Some(advice) = keys.advice().filter(|_| is_asking) {
                    <p class="caption train-advice">{text.of(advice)}</p>
                }
            </div>
        </Table>
    }
}

#[derive(PartialEq, Properties)]
struct TypedProps {
    digits: Vec<u8>,
    places: usize,
}

/// The answer so far, with a blank for each digit to come.
#[component]
fn Typed(TypedProps { digits, places }: &TypedProps) -> Html {
    html! {
        <p class="train-typed">
            for place in 0..*places {
                <span>{digits.get(place).map(u8::to_string)}</span>
            }
        </p>
    }
}
