//! The teacher's pages, and the homework that a pupil opens.

mod bits;
mod choices;
mod homework;
mod invitation;
mod layout;
mod plan;
mod present;
mod print;
mod results;
mod set_homework;

use yew::prelude::*;

use self::bits::BitsPage;
use self::homework::HomeworkPage;
use self::plan::PlanPage;
use self::present::PresentPage;
use self::print::PrintPage;
use self::results::ResultsPage;
use self::set_homework::SetHomeworkPage;
use crate::model::links::teach::TeachRoute;

#[derive(PartialEq, Properties)]
pub struct TeachPageProps {
    pub route: TeachRoute,
}

#[component]
pub fn TeachPage(props: &TeachPageProps) -> Html {
    match props.route {
        TeachRoute::Plan => html! { <PlanPage /> },
        TeachRoute::Present { slide, seed } => html! { <PresentPage {slide} {seed} /> },
        TeachRoute::SetHomework(link) => html! { <SetHomeworkPage {link} /> },
        TeachRoute::Homework(link) => html! { <HomeworkPage {link} /> },
        TeachRoute::Bits(link) => html! { <BitsPage {link} /> },
        TeachRoute::Results => html! { <ResultsPage /> },
        TeachRoute::Print(order) => html! { <PrintPage {order} /> },
    }
}
