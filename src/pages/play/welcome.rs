use yew::prelude::*;

use crate::components::{
    BoardLayout, ButtonKind, Character, FinishButton, Link, RoundBoard, RoundCoach, RoundWorking, WalkTable,
};
use crate::hooks::{use_in_view, use_text};
use crate::model::links::play::{PlayRoute, WardenLink};
use crate::model::links::route::{Route, Section};
use crate::model::play::round::{RoundAction, RoundView};
use crate::model::view::feedback::Speaker;

#[derive(PartialEq, Properties)]
pub struct WelcomeProps {
    pub view: RoundView,
    pub on_action: Callback<RoundAction>,
    /// The button that deals.
    pub play: Html,
    pub settings: Html,
}

/// A first visit: the story, in front of a round. `index.html` holds a still copy of its first screen.
#[component]
pub fn Welcome(WelcomeProps { view, on_action, play, settings }: &WelcomeProps) -> Html {
    let text = use_text();
    let verdict = use_in_view(if view.layers.is_in_suspense { None } else { view.verdict.clone() });
    if let Some(walk) = view.walk.clone() {
        return html! { <WalkTable {walk} on_close={on_action.reform(|()| RoundAction::Walk(false))} /> };
    }
    let cast = [
        (Speaker::Warden, text.get("welcome-warden")),
        (Speaker::Flipper, text.get("welcome-flipper")),
        (Speaker::Guesser, text.get("welcome-guesser")),
    ];
    let headline = html! {
        <>{text.get("welcome-turned")}{" "}{text.get("welcome-found")}{" "}{text.get("welcome-always")}</>
    };
    html! {
        <BoardLayout class="welcome" title={headline} figure={html! { <RoundBoard view={view.clone()} {on_action} /> }}>
            <div class="first-screen">
                <div class="cast">
                    for (who, line) in cast {
                        <div><Character {who} /><p>{line}</p></div>
                    }
                </div>
                <div class="row way-in">
                    <Link kind={ButtonKind::Primary} to={Route::from(PlayRoute::Warden(WardenLink::default()))}>{text.get("welcome-hide")}</Link>
                    <Link kind={ButtonKind::Quiet} to={Section::Learn.home()}>{text.get("welcome-learn")}</Link>
                </div>
                <div class="own-round">
                    <div ref={verdict}><RoundCoach view={view.clone()} {on_action} has_headline=true /></div>
                    <div class="row">
                        <FinishButton kind={ButtonKind::Plain} is_over={view.verdict.is_some()} {on_action} />
                        {play.clone()}
                        <span class="further">{text.get("welcome-working")}</span>
                    </div>
                </div>
            </div>
            <RoundWorking view={view.clone()} {on_action} />
            {settings.clone()}
        </BoardLayout>
    }
}
