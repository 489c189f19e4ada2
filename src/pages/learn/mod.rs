//! The course: its index, and one step at a time.

mod index;

use yew::prelude::*;

use self::index::Index;
use crate::components::lesson::StepView;
use crate::model::learn::route::LearnRoute;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: LearnRoute,
}

#[component]
pub fn LearnPage(props: &Props) -> Html {
    match props.route {
        LearnRoute::Index => html! { <Index /> },
        LearnRoute::Step { place, seed } => html! { <StepView {place} {seed} /> },
    }
}
