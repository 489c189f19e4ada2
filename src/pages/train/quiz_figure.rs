//! What lies on the table in a quiz: a board, or large figures, or the result.

use yew::prelude::*;

use super::figure::DrillFigureView;
use crate::components::BoardView;
use crate::model::train::question::DrillFigure;
use crate::model::train::quiz::{Quiz, QuizAction, QuizStage};

/// What takes the question's place once there are no more.
#[derive(Clone, PartialEq)]
pub struct QuizResult {
    pub figure: Html,
    pub caption: Html,
    pub words: Html,
}

#[derive(PartialEq, Properties)]
pub struct QuizFigureProps {
    pub quiz: Quiz,
    pub result: Option<QuizResult>,
    pub on_input: Callback<QuizAction>,
}

#[component]
pub fn QuizFigure(QuizFigureProps { quiz, result, on_input }: &QuizFigureProps) -> Html {
    let keys = quiz.question.keys();
    let takes_squares = quiz.stage == QuizStage::Asking && keys.board().is_some();
    match (result, quiz.scene()) {
        (Some(QuizResult { figure, caption, .. }), _) => html! {
            <div class="train-closing"><div class="train-medal">{figure.clone()}</div><p>{caption.clone()}</p></div>
        },
        (None, DrillFigure::Board(layers)) => html! {
            <BoardView layers={*layers} on_press={takes_squares.then(|| on_input.reform(QuizAction::Square))} />
        },
        (None, scene) => html! {
            <DrillFigureView {scene}>
                <p class="train-typed">
                    for place in 0..keys.places() {
                        <span>{quiz.typed.get(place).map(u8::to_string)}</span>
                    }
                </p>
            </DrillFigureView>
        },
    }
}
