use strum::VariantArray;
use yew::prelude::*;

use super::{Tab, Tabs};
use crate::hooks::{use_route, use_text};
use crate::model::basics::named::Labelled;
use crate::model::links::lab::ExploreTab;

/// The way between the pages of Explore.
#[component]
pub fn ExploreTabs() -> Html {
    let text = use_text();
    let navigation = use_route();
    let current = ExploreTab::of(&navigation.address.route);
    let tab = |&part: &ExploreTab| Tab { to: part.home(), label: part.label(), is_current: part == current };
    html! { <Tabs name={text.get("lab-tabs")} tabs={ExploreTab::VARIANTS.iter().map(tab).collect::<Vec<_>>()} /> }
}
