use yew::prelude::*;

use crate::model::train::route::TrainRoute;
use crate::ui::page::host;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: TrainRoute,
}

#[component]
pub fn TrainPage(props: &Props) -> Html {
    match props.route.clone() {
        TrainRoute::Index => host::<crate::pages::train::TrainPage>((), 0),
        TrainRoute::Drill(drill) => host::<crate::pages::train::DrillPage>(drill, 0),
    }
}
