use strum::VariantArray;
use yew::prelude::*;

use super::{Tab, Tabs};
use crate::hooks::{use_route, use_text};
use crate::model::lab::route::ExplorePart;
use crate::model::named::Labelled;

/// The way between the pages of Explore.
#[component]
pub fn ExploreTabs() -> Html {
    let (text, navigation) = (use_text(), use_route());
    let current = ExplorePart::of(&navigation.address.route);
    let tab = |&part: &ExplorePart| Tab { to: part.home(), label: part.label(), is_current: part == current };
    html! { <Tabs name={text.get("lab-tabs")} tabs={ExplorePart::VARIANTS.iter().map(tab).collect::<Vec<_>>()} /> }
}
