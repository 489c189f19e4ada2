//! Tonight, the path to 8×8, and the drills.

mod card;
mod day;
mod drill;
mod figure;
mod index;
mod keypad;
mod line_pad;
mod own_board;
mod path;
mod practice;
mod progress_file;
mod quiz;
mod quiz_buttons;
mod quiz_figure;
mod record;
mod small_method;
mod tonight;
mod worked_steps;

use yew::prelude::*;

use self::card::CardPage;
use self::day::DayPage;
use self::drill::DrillPage;
use self::index::IndexPage;
use self::own_board::OwnBoardPage;
use self::path::PathPage;
use self::tonight::TonightPage;
use crate::model::links::train::TrainRoute;

#[derive(PartialEq, Properties)]
pub struct TrainPageProps {
    pub route: TrainRoute,
}

#[component]
pub fn TrainPage(props: &TrainPageProps) -> Html {
    match props.route {
        TrainRoute::Index => html! { <IndexPage /> },
        TrainRoute::Tonight(screen) => html! { <TonightPage {screen} /> },
        TrainRoute::Drill(drill) => html! { <DrillPage {drill} /> },
        TrainRoute::Path => html! { <PathPage /> },
        TrainRoute::Day(day) => html! { <DayPage {day} /> },
        TrainRoute::OwnBoard(link) => html! { <OwnBoardPage {link} /> },
        TrainRoute::Card(size) => html! { <CardPage {size} /> },
    }
}
