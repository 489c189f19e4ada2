//! The course: its index, and one step at a time.

mod index;

use yew::prelude::*;

use self::index::Index;
use crate::components::lesson::StepView;
use crate::hooks::use_route;
use crate::model::learn::route::LearnRoute;
use crate::model::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: LearnRoute,
}

#[component]
pub fn LearnPage(props: &Props) -> Html {
    // A link by number, or to a whole lesson, is rewritten to name its step.
    let navigation = use_route();
    use_effect_with(Route::Learn(props.route.clone()), move |route| navigation.show(route));
    match props.route {
        LearnRoute::Index => html! { <Index /> },
        LearnRoute::Step { place, seed } => html! { <StepView {place} {seed} /> },
    }
}
