use strum::VariantArray;
use yew::prelude::*;

use super::{Tab, Tabs};
use crate::hooks::{use_route, use_text};
use crate::model::basics::named::Labelled;
use crate::model::links::lab::ExploreTab;
use crate::model::links::teach::TeachTab;

/// The way between the pages of Explore.
#[component]
pub fn ExploreTabs() -> Html {
    let text = use_text();
    let navigation = use_route();
    let current = ExploreTab::of(&navigation.address.route);
    let tab = |&part: &ExploreTab| Tab { to: part.home(), label: part.label(), is_current: part == current };
    html! { <Tabs name={text.get("lab-tabs")} tabs={ExploreTab::VARIANTS.iter().map(tab).collect::<Vec<_>>()} /> }
}

#[derive(PartialEq, Properties)]
pub struct TeachTabsProps {
    pub current: TeachTab,
}

/// The way between the teacher's pages.
#[component]
pub fn TeachTabs(&TeachTabsProps { current }: &TeachTabsProps) -> Html {
    let text = use_text();
    let tab = |&tab: &TeachTab| Tab { to: tab.route(), label: tab.label(), is_current: tab == current };
    html! { <Tabs name={text.get("teach-tabs")} tabs={Vec::from_iter(TeachTab::VARIANTS.iter().map(tab))} /> }
}
