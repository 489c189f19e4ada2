mod amaze;
mod settings;
mod solo;
mod two_players;
mod way_to_play;
mod welcome;

use yew::prelude::*;

use self::amaze::AmazePage;
use self::solo::SoloPage;
use self::two_players::TwoPlayersPage;
use self::way_to_play::WayToPlay;
use crate::components::WardenTable;
use crate::hooks::use_model;
use crate::model::links::play::{PlayRoute, RoundLink, WardenLink};
use crate::model::links::role::Role;
use crate::model::play::warden::WardenGame;

#[derive(PartialEq, Properties)]
pub struct PlayPageProps {
    pub route: PlayRoute,
}

#[component]
pub fn PlayPage(props: &PlayPageProps) -> Html {
    match props.route {
        PlayRoute::Front => html! { <SoloPage /> },
        PlayRoute::Home => html! { <SoloPage link={RoundLink::new(Role::Flipper)} /> },
        PlayRoute::Round(link) => html! { <SoloPage {link} /> },
        PlayRoute::Warden(link) => html! { <WardenPage {link} /> },
        PlayRoute::TwoPlayers(link) => html! { <TwoPlayersPage {link} /> },
        PlayRoute::Amaze(board) => html! { <AmazePage {board} /> },
    }
}

#[derive(PartialEq, Properties)]
struct WardenProps {
    link: WardenLink,
}

#[component]
fn WardenPage(props: &WardenProps) -> Html {
    let game = use_model(|opening| WardenGame::open(props.link, opening));
    html! { <WardenTable game={(*game).clone()} on_action={&game.on_action} lead={html! { <WayToPlay /> }} /> }
}
