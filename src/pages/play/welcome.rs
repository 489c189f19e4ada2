use yew::prelude::*;

use crate::components::{ArticleLink, Button, ButtonKind, Character, Link};
use crate::hooks::use_text;
use crate::model::links::play::{PlayRoute, WardenLink};
use crate::model::links::route::Route;
use crate::model::view::feedback::Speaker;

#[derive(PartialEq, Properties)]
pub struct StoryProps {
    pub on_take_up: Callback<()>,
}

/// What a first visit reads, in front of a round.
#[component]
pub fn Story(props: &StoryProps) -> Html {
    let text = use_text();
    let cast = [
        (Speaker::Warden, text.get("welcome-warden")),
        (Speaker::Flipper, text.get("welcome-flipper")),
        (Speaker::Guesser, text.get("welcome-guesser")),
    ];
    let warden = Route::from(PlayRoute::Warden(WardenLink::default()));
    html! {
        <div class="first-screen">
            <p class="stakes">{text.get("welcome-stakes")}</p>
            <div class="cast">
                for (who, line) in cast {
                    <div><Character {who} /><p>{line}</p></div>
                }
            </div>
            <div class="row way-in">
                <Link kind={ButtonKind::Primary} to={warden}>{text.get("welcome-hide")}</Link>
                <ArticleLink kind={ButtonKind::Quiet} />
                <Button kind={ButtonKind::Quiet} on_press={&props.on_take_up}>
                    {text.get("welcome-be-the-flipper")}
                </Button>
            </div>
        </div>
    }
}

/// The welcome until the app has come. Its board is empty, as each visit is dealt its own coins.
#[cfg(feature = "prerender")]
#[component]
pub fn PrerenderedWelcome() -> Html {
    use crate::components::{BoardLayout, BoardPicture};
    use crate::core::{Board, Size};
    use crate::model::view::layers::{Edges, Layers};

    let text = use_text();
    let layers = Layers { look: None, edges: Edges::Blank, ..Layers::unnumbered(Board::tails(Size::EIGHT)) };
    html! {
        <BoardLayout class="round welcome" title={text.get("welcome-title")} notice={html! {}}
            figure={html! { <BoardPicture {layers} /> }}>
            <Story on_take_up={Callback::noop()} />
        </BoardLayout>
    }
}
