//! The course: its index, and one step at a time.

mod index;

use yew::prelude::*;

use self::index::Index;
use crate::components::lesson::StepView;
use crate::hooks::use_model;
use crate::model::learn::visit::StepVisit;
use crate::model::links::course::StepId;
use crate::model::links::learn::{Draw, LearnRoute};

#[derive(PartialEq, Properties)]
pub struct LearnPageProps {
    pub route: LearnRoute,
}

#[component]
pub fn LearnPage(props: &LearnPageProps) -> Html {
    match props.route {
        LearnRoute::Index => html! { <Index /> },
        LearnRoute::Step { step, draw } => html! { <StepPage {step} {draw} /> },
    }
}

#[derive(PartialEq, Properties)]
struct StepPageProps {
    step: StepId,
    draw: Option<Draw>,
}

#[component]
fn StepPage(&StepPageProps { step, draw }: &StepPageProps) -> Html {
    let visit = use_model(|context| StepVisit::open(step, draw, context));
    html! { <StepView visit={visit.model} on_action={visit.on_action} /> }
}
