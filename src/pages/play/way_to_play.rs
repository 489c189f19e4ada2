use yew::prelude::*;

use crate::components::{Tab, Tabs};
use crate::hooks::use_text;
use crate::model::links::play::{PlayRoute, RoundLink, TwoPlayersLink, WardenLink};
use crate::model::links::role::Role;
use crate::model::links::route::Route;

fn round(role: Role) -> PlayRoute {
    PlayRoute::Round(RoundLink::new(role))
}

/// The way to play that a link belongs to, as a link with no deal in it.
pub fn way_of(route: &Route) -> PlayRoute {
    match route {
        Route::Play(PlayRoute::Round(link)) => round(link.role),
        Route::Play(PlayRoute::Warden(_)) => PlayRoute::Warden(WardenLink::default()),
        Route::Play(PlayRoute::TwoPlayers(_)) => PlayRoute::TwoPlayers(TwoPlayersLink::default()),
        Route::Play(PlayRoute::Amaze(_)) => PlayRoute::Amaze(None),
        _ => round(Role::Flipper),
    }
}

#[derive(PartialEq, Properties)]
pub struct WayLinksProps {
    pub current: PlayRoute,
}

/// The ways to play the puzzle, and the parts of the party trick.
#[component]
pub fn WayLinks(&WayLinksProps { current }: &WayLinksProps) -> Html {
    let text = use_text();
    let tab = |way: PlayRoute| Tab { to: way.into(), label: way.title(), is_current: way == current };
    let puzzle = [
        PlayRoute::Warden(WardenLink::default()),
        round(Role::Flipper),
        round(Role::Guesser),
        PlayRoute::TwoPlayers(TwoPlayersLink::default()),
    ];
    let trick = [round(Role::Assistant), round(Role::Magician), PlayRoute::Amaze(None)];
    html! {
        <>
            <Tabs class="ways" name={text.get("play-ways")} tabs={puzzle.map(tab).to_vec()} />
            <p class="caption" aria-hidden="true">{text.get("play-trick")}</p>
            <Tabs class="ways" name={text.get("play-trick")} tabs={trick.map(tab).to_vec()} />
        </>
    }
}
