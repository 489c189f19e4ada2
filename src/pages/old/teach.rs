use yew::prelude::*;

use crate::model::teach::route::TeachRoute;
use crate::ui::page::host;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: TeachRoute,
}

#[component]
pub fn TeachPage(props: &Props) -> Html {
    match props.route.clone() {
        TeachRoute::Print(order) => host::<crate::pages::print::PrintPage>(order, 0),
    }
}
