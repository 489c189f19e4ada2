//! From a route to its page. With the feature `split`, `scripts/build` moves each `part!` into a file of its own,
//! which `web/boot.js` fetches.

use yew::prelude::*;

use crate::core::Board;
use crate::model::links::explore::ExploreRoute;
use crate::model::links::lab::LabRoute;
use crate::model::links::learn::LearnRoute;
use crate::model::links::play::{PlayRoute, RoundLink, TwoPlayersLink};
use crate::model::links::role::Role;
use crate::model::links::route::Route;
use crate::model::links::teach::TeachRoute;
use crate::model::links::train::TrainRoute;
use crate::pages::article::ArticlePage;
use crate::pages::explore::ExplorePage;
use crate::pages::lab::LabPage;
use crate::pages::learn::LearnPage;
use crate::pages::play::{AmazePage, SoloPage, TwoPlayersPage, WardenPage};
use crate::pages::teach::TeachPage;
use crate::pages::train::TrainPage;

/// `None` if the page's part cannot be fetched. A later call tries again.
pub async fn page(route: Route) -> Option<Html> {
    match route {
        Route::Play(PlayRoute::Front) => Some(html! { <SoloPage /> }),
        Route::Play(PlayRoute::Home) => Some(html! { <SoloPage link={RoundLink::new(Role::Flipper)} /> }),
        Route::Play(PlayRoute::Round(link)) => Some(html! { <SoloPage {link} /> }),
        Route::Play(PlayRoute::Warden(link)) => Some(html! { <WardenPage {link} /> }),
        Route::Play(PlayRoute::TwoPlayers(link)) => two_players(link).await.ok(),
        Route::Play(PlayRoute::Amaze(board)) => amaze(board).await.ok(),
        Route::Document(_) => article().await.ok(),
        Route::Learn(route) => learn(route).await.ok(),
        Route::Explore(route) => explore(route).await.ok(),
        Route::Lab(route) => lab(route).await.ok(),
        Route::Train(route) => train(route).await.ok(),
        Route::Teach(route) => teach(route).await.ok(),
    }
}

/// An async function that fetches the named part before it runs. Without `split` it has nothing to wait for.
macro_rules! part {
    ($part:ident, fn $name:ident($($parameters:tt)*) { $page:expr }) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name($($parameters)*) -> Result<Html, wasm_split_helpers::SplitLoaderError> {
            Ok($page)
        }

        #[cfg(not(feature = "split"))]
        async fn $name($($parameters)*) -> Result<Html, std::convert::Infallible> {
            Ok($page)
        }
    };
}

part!(
    learn,
    fn article() {
        html! { <ArticlePage /> }
    }
);
part!(
    learn,
    fn learn(route: LearnRoute) {
        html! { <LearnPage {route} /> }
    }
);
part!(
    explore,
    fn explore(route: ExploreRoute) {
        html! { <ExplorePage {route} /> }
    }
);
part!(
    explore,
    fn lab(route: LabRoute) {
        html! { <LabPage {route} /> }
    }
);
part!(
    train,
    fn train(route: TrainRoute) {
        html! { <TrainPage {route} /> }
    }
);
part!(
    train,
    fn two_players(link: TwoPlayersLink) {
        html! { <TwoPlayersPage {link} /> }
    }
);
part!(
    train,
    fn amaze(board: Option<Board>) {
        html! { <AmazePage {board} /> }
    }
);
part!(
    teach,
    fn teach(route: TeachRoute) {
        html! { <TeachPage {route} /> }
    }
);
