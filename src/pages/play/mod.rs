//! The pages of Play.

mod amaze;
mod buttons;
mod settings;
mod solo;
mod toolbar;
mod two_players;
mod way_to_play;

use yew::prelude::*;

pub use self::amaze::AmazePage;
pub use self::solo::SoloPage;
use self::toolbar::Toolbar;
pub use self::two_players::TwoPlayersPage;
use crate::components::WardenScreen;
use crate::hooks::use_model;
use crate::model::links::play::WardenLink;
use crate::model::play::warden::WardenGame;

#[derive(PartialEq, Properties)]
pub struct WardenPageProps {
    pub link: WardenLink,
}

#[component]
pub fn WardenPage(props: &WardenPageProps) -> Html {
    let game = use_model(|context| WardenGame::open(props.link, context));
    html! { <WardenScreen game={(*game).clone()} on_action={&game.on_action} lead={html! { <Toolbar /> }} /> }
}
