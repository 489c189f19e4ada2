use yew::prelude::*;

use crate::model::lab::route::LabRoute;
use crate::ui::page::host;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: LabRoute,
}

#[component]
pub fn LabPage(props: &Props) -> Html {
    match props.route.clone() {
        LabRoute::Checkerboard(link) => host::<crate::pages::lab::LabPage>(link, 0),
    }
}
