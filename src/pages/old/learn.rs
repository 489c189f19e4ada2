use yew::prelude::*;

use crate::model::learn::route::LearnRoute;
use crate::ui::page::host;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: LearnRoute,
}

#[component]
pub fn LearnPage(props: &Props) -> Html {
    match props.route.clone() {
        LearnRoute::Index => host::<crate::pages::learn::IndexPage>(false, 0),
        LearnRoute::Teachers => host::<crate::pages::learn::IndexPage>(true, 0),
        LearnRoute::Lesson(place) => host::<crate::pages::learn::LessonPage>(place, 0),
    }
}
