//! From a route to its page. The release moves each section's code into a chunk, a file of its own that
//! `web/boot.js` fetches when it is wanted.

use yew::prelude::*;

use crate::browser::storage::InBrowser;
use crate::core::Board;
use crate::model::links::document::Document;
use crate::model::links::explore::ExploreRoute;
use crate::model::links::lab::LabRoute;
use crate::model::links::learn::LearnRoute;
use crate::model::links::play::{PlayRoute, RoundLink, TwoPlayersLink};
use crate::model::links::role::Role;
use crate::model::links::route::Route;
use crate::model::links::teach::TeachRoute;
use crate::model::links::train::TrainRoute;
use crate::model::play::warden::WardenGame;
use crate::model::store::progress::Progress;
use crate::pages::documents::DocumentPage;
use crate::pages::explore::ExplorePage;
use crate::pages::lab::LabPage;
use crate::pages::learn::LearnPage;
use crate::pages::play::{AmazePage, SoloPage, TwoPlayersPage, WardenPage};
use crate::pages::teach::TeachPage;
use crate::pages::train::TrainPage;

/// `None` if the page's chunk cannot be fetched. A later call tries again.
pub async fn page(route: Route) -> Option<Html> {
    match route {
        Route::Play(PlayRoute::Front) if is_first_visit() => {
            Some(html! { <WardenPage link={WardenGame::welcome_link()} /> })
        }
        Route::Play(PlayRoute::Front) => round(None).await.ok(),
        Route::Play(PlayRoute::Home) => round(Some(RoundLink::new(Role::Flipper))).await.ok(),
        Route::Play(PlayRoute::Round(link)) => round(Some(link)).await.ok(),
        Route::Play(PlayRoute::Warden(link)) => Some(html! { <WardenPage {link} /> }),
        Route::Play(PlayRoute::TwoPlayers(link)) => two_players(link).await.ok(),
        Route::Play(PlayRoute::Amaze(board)) => amaze(board).await.ok(),
        Route::Document(link) => document(link.document).await.ok(),
        Route::Learn(route) => learn(route).await.ok(),
        Route::Explore(route) => explore(route).await.ok(),
        Route::Lab(route) => lab(route).await.ok(),
        Route::Train(route) => train(route).await.ok(),
        Route::Teach(route) => teach(route).await.ok(),
    }
}

fn is_first_visit() -> bool {
    Progress::store().read(|store| store.data.is_empty())
}

/// Declares functions that fetch the named chunk before they run. Without `split` they have nothing to wait for.
macro_rules! in_chunks {
    ($($chunk:ident: fn $name:ident($($parameter:ident: $kind:ty)?) => $page:ty;)+) => {$(
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn $name($($parameter: $kind)?) -> Result<Html, wasm_split_helpers::SplitLoaderError> {
            Ok(html! { <$page $($parameter={$parameter})? /> })
        }

        #[cfg(not(feature = "split"))]
        async fn $name($($parameter: $kind)?) -> Result<Html, std::convert::Infallible> {
            Ok(html! { <$page $($parameter={$parameter})? /> })
        }
    )+};
}

in_chunks! {
    play: fn round(link: Option<RoundLink>) => SoloPage;
    learn: fn document(document: Document) => DocumentPage;
    learn: fn learn(route: LearnRoute) => LearnPage;
    explore: fn explore(route: ExploreRoute) => ExplorePage;
    explore: fn lab(route: LabRoute) => LabPage;
    train: fn train(route: TrainRoute) => TrainPage;
    train: fn two_players(link: TwoPlayersLink) => TwoPlayersPage;
    train: fn amaze(board: Option<Board>) => AmazePage;
    teach: fn teach(route: TeachRoute) => TeachPage;
}
