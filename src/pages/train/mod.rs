//! Drills, and the path from them to a real table.

mod card;
mod drill;
mod figure;
mod index;
mod keypad;
mod line_pad;
mod own_board;
mod path;
mod quiz;
mod record;
mod sitting;

use yew::prelude::*;

use self::card::CardPage;
use self::drill::DrillPage;
use self::index::IndexPage;
use self::own_board::OwnBoardPage;
use self::path::PathPage;
use self::sitting::SittingPage;
use crate::model::train::route::TrainRoute;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: TrainRoute,
}

#[component]
pub fn TrainPage(props: &Props) -> Html {
    match props.route {
        TrainRoute::Index => html! { <IndexPage /> },
        TrainRoute::Drill(drill) => html! { <DrillPage {drill} /> },
        TrainRoute::Path => html! { <PathPage /> },
        TrainRoute::Sitting(sitting) => html! { <SittingPage {sitting} /> },
        TrainRoute::OwnBoard(board) => html! { <OwnBoardPage {board} /> },
        TrainRoute::Card => html! { <CardPage /> },
    }
}
