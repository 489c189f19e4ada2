//! What lies on the felt in place of a board. Like the board, each is an SVG picture under transparent buttons.

mod cards;
mod counting;
mod diagram;
mod networks;
mod plan;
mod targets;

use yew::prelude::*;

use self::cards::{Cancelling, Cards};
use self::counting::{Shares, Tens, XorTable};
use self::networks::{CubeView, Fano};
use self::plan::PlanView;
use crate::components::{BoardPicture, LampSumView, SwitchesBoard};
use crate::model::learn::figure::Figure;
use crate::model::learn::input::{Control, LessonAction};

pub use self::targets::TargetsView;

#[derive(PartialEq, Properties)]
pub struct FigureViewProps {
    pub figure: Figure,
    /// How its problem is answered. A figure has buttons only if they are the way.
    #[prop_or_default]
    pub control: Option<Control>,
    #[prop_or_default]
    pub on_answer: Callback<LessonAction>,
}

#[component]
pub fn FigureView(props: &FigureViewProps) -> Html {
    let is_pressed = matches!(props.control, Some(Control::Bits | Control::Point | Control::Colours(_)));
    let on_answer = is_pressed.then(|| props.on_answer.clone());
    match props.figure.clone() {
        Figure::Board(layers) => html! { <BoardPicture layers={*layers} /> },
        Figure::Switches(switches) => {
            html! { <SwitchesBoard {switches} on_action={props.on_answer.reform(LessonAction::Switch)} /> }
        }
        Figure::Plan(plan) => html! { <PlanView {plan} on_answer={&props.on_answer} /> },
        Figure::Tens { digits, picked } => html! { <Tens {digits} {picked} /> },
        Figure::Cards { size, face_up, bits } => html! { <Cards {size} {face_up} {bits} {on_answer} /> },
        Figure::Cancelling { rows, is_paired } => html! { <Cancelling {rows} {is_paired} /> },
        Figure::Lamps(sum) => {
            let lit = sum.result;
            let write = move |bit| LessonAction::Write(bit, Some((!lit.has(bit)).into()));
            html! { <LampSumView {sum} on_result={on_answer.map(|on_answer| on_answer.reform(write))} /> }
        }
        Figure::XorTable { pair, is_hidden } => html! { <XorTable {pair} {is_hidden} /> },
        Figure::Fano { lit } => html! { <Fano {lit} {on_answer} /> },
        Figure::Cube(cube) => html! { <CubeView {cube} {on_answer} /> },
        Figure::Shares { boards, colours, each } => html! { <Shares {boards} {colours} {each} /> },
    }
}
