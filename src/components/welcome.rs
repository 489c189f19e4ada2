//! What stands round the warden's board on a first visit.

use yew::prelude::*;

use super::{ArticleLink, Button, ButtonKind, Character};
use crate::hooks::{use_route, use_text};
use crate::model::basics::named::Labelled;
use crate::model::links::route::Section;
use crate::model::view::feedback::Speaker;

#[component]
pub fn Story() -> Html {
    let text = use_text();
    html! { <p class="stakes">{text.get("welcome-story")}</p> }
}

/// The other ways in. The board itself is the main one.
#[component]
pub fn WelcomeButtons() -> Html {
    let text = use_text();
    let navigation = use_route();
    html! {
        <>
            <ArticleLink kind={ButtonKind::Plain} />
            <Button on_press={navigation.go(|()| Section::Play.home())}>{text.get("play-deal")}</Button>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CastProps {
    pub acting: Speaker,
}

/// The three characters, where there is room for them.
#[component]
pub fn Cast(&CastProps { acting }: &CastProps) -> Html {
    let text = use_text();
    html! {
        <div class="cast-on-stage" aria-hidden="true">
            for who in [Speaker::Warden, Speaker::Flipper, Speaker::Guesser] {
                <div class={classes!((who == acting).then_some("acting"))}>
                    <Character {who} />{text.of(who.label())}
                </div>
            }
        </div>
    }
}

/// The home page until the app has come. Each square is a link to the game with the key there, and `:target` shows
/// that key, so the first press is answered at once.
#[cfg(feature = "prerender")]
#[component]
pub fn PrerenderedWelcome() -> Html {
    use super::board::LinkedBoard;
    use super::{BoardLayout, Status};
    use crate::model::links::play::{PlayRoute, WardenLink};
    use crate::model::play::warden::WardenGame;

    let text = use_text();
    let link = WardenGame::welcome_link();
    let Some(board) = link.board else { return html! {} };
    let with_key = |key| PlayRoute::Warden(WardenLink { key: Some(key), ..link }).fragment();
    let figure = html! { <LinkedBoard {board} fragments={Vec::from_iter(board.size().squares().map(with_key))} /> };
    html! {
        <BoardLayout class="wardens welcome" title={text.get("welcome-title")} intro={html! { <Story /> }} {figure}
            notice={html! {}} actions={html! { <WelcomeButtons /> }}>
            <Status><p class="beat-title">{text.get("welcome-hide")}</p></Status>
            <Cast acting={Speaker::Warden} />
        </BoardLayout>
    }
}
