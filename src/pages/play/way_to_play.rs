use yew::prelude::*;

use crate::components::{Tab, Tabs};
use crate::hooks::{use_route, use_text};
use crate::model::basics::message::Message;
use crate::model::links::play::{PlayRoute, RoundLink, TwoPlayersLink, WardenLink};
use crate::model::links::role::Role;
use crate::model::links::route::Route;

fn round(role: Role) -> PlayRoute {
    PlayRoute::Round(RoundLink::new(role))
}

/// The way to play that a link belongs to, as a link with no deal in it.
fn way_of(route: &Route) -> PlayRoute {
    match route {
        Route::Play(PlayRoute::Round(link)) => round(link.role),
        Route::Play(PlayRoute::Warden(_)) => PlayRoute::Warden(WardenLink::default()),
        Route::Play(PlayRoute::TwoPlayers(_)) => PlayRoute::TwoPlayers(TwoPlayersLink::default()),
        Route::Play(PlayRoute::Amaze(_)) => PlayRoute::Amaze(None),
        _ => round(Role::Flipper),
    }
}

/// The ways to play, and within the party trick its parts.
#[component]
pub fn WayToPlay() -> Html {
    let text = use_text();
    let navigation = use_route();
    let current = way_of(&navigation.address.route);
    let tab = |way: PlayRoute| Tab { to: way.into(), label: way.title(), is_current: way == current };
    let parts = [round(Role::Assistant), round(Role::Magician), PlayRoute::Amaze(None)];
    let trick = Tab { label: Message::new("play-trick"), is_current: parts.contains(&current), ..tab(parts[0]) };
    let ways = [
        PlayRoute::Warden(WardenLink::default()),
        round(Role::Flipper),
        round(Role::Guesser),
        PlayRoute::TwoPlayers(TwoPlayersLink::default()),
    ];
    html! {
        <div class="modes">
            <Tabs name={text.get("play-ways")} tabs={ways.map(tab).into_iter().chain([trick]).collect::<Vec<_>>()} />
            if parts.contains(&current) {
                <Tabs name={text.get("play-parts")} tabs={parts.map(tab).to_vec()} />
            }
        </div>
    }
}
