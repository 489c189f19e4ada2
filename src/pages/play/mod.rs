mod amaze;
mod duel;
mod modes;
mod settings;
mod solo;
mod welcome;

use yew::prelude::*;

use self::amaze::AmazePage;
use self::duel::DuelPage;
use self::modes::Modes;
use self::solo::SoloPage;
use crate::components::WardenTable;
use crate::hooks::use_model;
use crate::model::play::role::Role;
use crate::model::play::route::{PlayRoute, RoundLink, WardenLink};
use crate::model::play::warden::Warden;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: PlayRoute,
}

#[component]
pub fn PlayPage(props: &Props) -> Html {
    match props.route {
        PlayRoute::Front => html! { <SoloPage /> },
        PlayRoute::Home => html! { <SoloPage link={RoundLink::new(Role::Flipper)} /> },
        PlayRoute::Round(link) => html! { <SoloPage {link} /> },
        PlayRoute::Warden(link) => html! { <WardenPage {link} /> },
        PlayRoute::Duel(link) => html! { <DuelPage {link} /> },
        PlayRoute::Amaze(board) => html! { <AmazePage {board} /> },
    }
}

#[derive(PartialEq, Properties)]
struct WardenProps {
    link: WardenLink,
}

#[component]
fn WardenPage(props: &WardenProps) -> Html {
    let game = use_model(|_, dice| Warden::open(props.link, dice));
    html! { <WardenTable game={(*game).clone()} on_action={&game.act} lead={html! { <Modes /> }} /> }
}
