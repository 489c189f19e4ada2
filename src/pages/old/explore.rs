use yew::prelude::*;

use crate::model::explore::route::ExploreRoute;
use crate::ui::page::host;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: ExploreRoute,
}

#[component]
pub fn ExplorePage(props: &Props) -> Html {
    match props.route.clone() {
        ExploreRoute::Sandbox(link) => host::<crate::pages::explore::ExplorePage>(link, 0),
    }
}
