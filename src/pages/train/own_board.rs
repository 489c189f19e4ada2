use strum::VariantArray;
use yew::prelude::*;

use super::quiz::QuizTable;
use crate::components::{Board, Button, Kind, Segments, Status, Table};
use crate::core;
use crate::hooks::{use_model, use_text};
use crate::model::stroke::Stroke;
use crate::model::train::own_board::{Action, OwnBoard, Phase};
use crate::model::train::position::Part;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Option<core::Board>,
}

#[component]
pub fn OwnBoardPage(&Props { board }: &Props) -> Html {
    let text = use_text();
    let own = use_model(|_, _| OwnBoard::open(board));
    let title = text.get("train-own");
    let edit = html! { <Button on_press={own.on(|()| Action::Edit)}>{text.get("train-own-edit")}</Button> };
    match &own.phase {
        Phase::Painting => {
            let felt = html! {
                <Board layers={own.layers()} on_stroke={own.on(Action::Paint)}
                    on_press={own.on(|square| Action::Paint(Stroke::Start(square)))} />
            };
            let actions = html! {
                <>
                    <Button disabled={!own.can_undo()} repeats=true on_press={own.on(|()| Action::Undo)}>{text.get("train-own-undo")}</Button>
                    <Button disabled={!own.can_clear()} on_press={own.on(|()| Action::Clear)}>{text.get("train-own-clear")}</Button>
                    <Button kind={Kind::Primary} on_press={own.on(|()| Action::Done)}>{text.get("train-own-done")}</Button>
                </>
            };
            html! {
                <Table class="train-quiz with-board" {title} {felt} {actions}>
                    <p>{text.get("train-own-paint")}</p>
                    <Status>{text.of(own.heads())}</Status>
                    <Segments<Part> name={text.get("train-part")} options={Part::VARIANTS} chosen={own.part} on_choose={own.on(Action::Part)} />
                </Table>
            }
        }
        Phase::Hiding => html! {
            <Table key="hiding" class="train-quiz with-board" {title} actions={edit}
                felt={html! { <Board layers={own.layers()} on_press={own.on(Action::Hide)} /> }}>
                <p class="train-prompt" tabindex="-1" data-next="">{text.get("train-own-hide")}</p>
            </Table>
        },
        Phase::Answering(quiz) => html! {
            <QuizTable quiz={(**quiz).clone()} on_input={own.on(Action::Quiz)} {title} actions={edit}>
                if quiz.given().is_none() {
                    <p class="soft">{text.get("train-own-hidden")}</p>
                }
            </QuizTable>
        },
    }
}
