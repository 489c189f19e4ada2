//! Drills, and the path from them to a real table.

mod card;
mod day;
mod drill;
mod figure;
mod index;
mod keypad;
mod line_pad;
mod own_board;
mod path;
mod progress_file;
mod quiz;
mod quiz_buttons;
mod quiz_figure;
mod record;

use yew::prelude::*;

use self::card::CardPage;
use self::day::DayPage;
use self::drill::DrillPage;
use self::index::IndexPage;
use self::own_board::OwnBoardPage;
use self::path::PathPage;
use crate::model::links::train::TrainRoute;

#[derive(PartialEq, Properties)]
pub struct TrainPageProps {
    pub route: TrainRoute,
}

#[component]
pub fn TrainPage(props: &TrainPageProps) -> Html {
    match props.route {
        TrainRoute::Index => html! { <IndexPage /> },
        TrainRoute::Drill(drill) => html! { <DrillPage {drill} /> },
        TrainRoute::Path => html! { <PathPage /> },
        TrainRoute::Day(day) => html! { <DayPage {day} /> },
        TrainRoute::OwnBoard(link) => html! { <OwnBoardPage {link} /> },
        TrainRoute::Card => html! { <CardPage /> },
    }
}
