//! Check a real board.

use strum::VariantArray;
use yew::prelude::*;

use super::keypad::use_typing;
use super::line_pad::KeyPlacePad;
use super::quiz::QuizScreen;
use crate::components::{BoardLayout, BoardView, Button, ButtonKind, Segments, Status};
use crate::core::Size;
use crate::hooks::{use_focused, use_model, use_text};
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::links::role::Role;
use crate::model::links::train::OwnBoardLink;
use crate::model::problem::odd_lines::LineId;
use crate::model::train::answer_keys::AnswerKeys;
use crate::model::train::own_board::{OwnBoard, OwnBoardAction, OwnBoardPhase};
use crate::model::train::quiz::QuizAction;
use crate::model::view::layers::Layers;
use crate::model::view::settings::Reading;
use crate::model::view::stroke::Stroke;

#[derive(PartialEq, Properties)]
pub struct OwnBoardPageProps {
    pub link: OwnBoardLink,
}

#[component]
pub fn OwnBoardPage(&OwnBoardPageProps { link }: &OwnBoardPageProps) -> Html {
    let text = use_text();
    let own = use_model(|context| OwnBoard::open(link, context));
    let on_input = use_callback(own.on_action.clone(), |input, on_action| on_action.emit(OwnBoardAction::Quiz(input)));
    let shown = use_focused(matches!(own.phase, OwnBoardPhase::Shown(_)).then_some(()));
    let title = text.get("train-own");
    let edit = html! { <Button on_press={own.on(|()| OwnBoardAction::Edit)}>{text.get("train-own-edit")}</Button> };
    match &own.phase {
        OwnBoardPhase::Painting => {
            let figure = html! {
                <BoardView layers={own.layers()} on_stroke={own.on(OwnBoardAction::Paint)}
                    on_press={own.on(|square| OwnBoardAction::Paint(Stroke::Start(square)))} />
            };
            let actions = html! {
                <>
                    <Button disabled={!own.can_undo()} repeats=true on_press={own.on(|()| OwnBoardAction::Undo)}>
                        {text.get("undo")}
                    </Button>
                    <Button disabled={!own.can_clear()} on_press={own.on(|()| OwnBoardAction::Clear)}>
                        {text.get("train-own-clear")}
                    </Button>
                    <Button kind={ButtonKind::Primary} on_press={own.on(|()| OwnBoardAction::Done)}>
                        {text.get("train-own-done")}
                    </Button>
                </>
            };
            html! {
                <BoardLayout class="train-quiz with-board" {title} {figure} {actions}>
                    <p>{text.get("train-own-paint")}</p>
                    <div class="row train-onward">
                        <Status>{text.of(own.heads())}</Status>
                        <Segments<Size> name={text.get("size")} options={&SMALL_OR_FULL[..]} chosen={own.size()}
                            on_choose={own.on(OwnBoardAction::SetSize)} />
                    </div>
                    <Segments<Role> name={text.get("train-part")} options={Role::VARIANTS} chosen={own.role}
                        on_choose={own.on(OwnBoardAction::SetRole)} />
                </BoardLayout>
            }
        }
        &OwnBoardPhase::Hiding(given) => {
            html! { <KeyQuestion layers={own.layers()} {given} {on_input} actions={edit} /> }
        }
        OwnBoardPhase::Answering(quiz) => html! {
            <QuizScreen quiz={(**quiz).clone()} {on_input} {title} actions={edit}>
                if quiz.given().is_none() {
                    <p class="soft">{text.get("train-own-hidden")}</p>
                    <div>
                        <Button on_press={own.on(|()| OwnBoardAction::Show)}>{text.get("train-own-show")}</Button>
                    </div>
                }
            </QuizScreen>
        },
        OwnBoardPhase::Shown(deal) => html! {
            <BoardLayout key="shown" class="train-quiz with-board" {title} actions={edit}
                figure={html! { <BoardView layers={own.layers()} /> }}>
                <p ref={shown} class="train-prompt" tabindex="-1">
                    {text.all(deal.solved(Reading::Lines).conclusion())}
                </p>
            </BoardLayout>
        },
    }
}

#[derive(PartialEq, Properties)]
struct KeyQuestionProps {
    layers: Layers,
    given: Option<LineId>,
    on_input: Callback<QuizAction>,
    actions: Html,
}

/// Asks a flipper where the key is.
#[component]
fn KeyQuestion(KeyQuestionProps { layers, given, on_input, actions }: &KeyQuestionProps) -> Html {
    let text = use_text();
    // The question takes the focus from Done, so that a screen reader reads it.
    let prompt = use_focused(Some(()));
    let size = layers.board.size();
    use_typing(AnswerKeys::Place(size), false, prompt.clone(), on_input.clone());
    let figure = html! { <BoardView layers={layers.clone()} on_press={on_input.reform(QuizAction::Square)} /> };
    html! {
        <BoardLayout class="train-quiz with-board" title={text.get("train-own")} {figure} actions={actions.clone()}>
            <p ref={prompt} class="train-prompt" tabindex="-1">{text.get("train-own-hide")}</p>
            <KeyPlacePad {size} given={*given} on_press={on_input.reform(QuizAction::Line)} />
        </BoardLayout>
    }
}
