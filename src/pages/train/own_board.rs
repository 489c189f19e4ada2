use strum::VariantArray;
use yew::prelude::*;

use super::quiz::QuizTable;
use crate::components::{BoardLayout, BoardView, Button, ButtonKind, Segments, Status};
use crate::hooks::{use_focused, use_model, use_text};
use crate::model::links::role::Role;
use crate::model::links::train::OwnBoardLink;
use crate::model::train::own_board::{OwnBoard, OwnBoardAction, OwnBoardPhase};
use crate::model::view::stroke::Stroke;

#[derive(PartialEq, Properties)]
pub struct OwnBoardPageProps {
    pub link: OwnBoardLink,
}

#[component]
pub fn OwnBoardPage(&OwnBoardPageProps { link }: &OwnBoardPageProps) -> Html {
    let text = use_text();
    let own = use_model(|opening| OwnBoard::open(link, opening));
    // The question takes the focus from Done, so that a screen reader reads it.
    let prompt = use_focused((own.phase == OwnBoardPhase::Hiding).then_some(()));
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
                    <Status>{text.of(own.heads())}</Status>
                    <Segments<Role> name={text.get("train-part")} options={Role::VARIANTS} chosen={own.role}
                        on_choose={own.on(OwnBoardAction::SetRole)} />
                </BoardLayout>
            }
        }
        OwnBoardPhase::Hiding => html! {
            <BoardLayout key="hiding" class="train-quiz with-board" {title} actions={edit}
                figure={html! { <BoardView layers={own.layers()} on_press={own.on(OwnBoardAction::Hide)} /> }}>
                <p ref={prompt} class="train-prompt" tabindex="-1">{text.get("train-own-hide")}</p>
            </BoardLayout>
        },
        OwnBoardPhase::Answering(quiz) => html! {
            <QuizTable quiz={(**quiz).clone()} on_input={own.on(OwnBoardAction::Quiz)} {title} actions={edit}>
                if quiz.given().is_none() {
                    <p class="soft">{text.get("train-own-hidden")}</p>
                }
            </QuizTable>
        },
    }
}
