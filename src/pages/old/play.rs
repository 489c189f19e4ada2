use yew::prelude::*;

use crate::model::play::route::PlayRoute;
use crate::ui::page::host;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: PlayRoute,
}

#[component]
pub fn PlayPage(props: &Props) -> Html {
    match props.route.clone() {
        PlayRoute::Round(link) => host::<crate::pages::play::SoloPage>(link, 0),
        PlayRoute::Duel(link) => host::<crate::pages::play::DuelPage>(link, 0),
        PlayRoute::Amaze(link) => host::<crate::pages::play::AmazePage>(link, 0),
    }
}
