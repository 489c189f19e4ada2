//! One player, in any of the four roles.

use yew::prelude::*;

use super::modes::Modes;
use super::settings::RoundSettings;
use super::welcome::Welcome;
use crate::browser::dice;
use crate::components::{Button, FinishButton, Kind, Link, RoundTable, Segments};
use crate::core::Size;
use crate::hooks::{use_model, use_progress, use_route, use_text};
use crate::model::Model;
use crate::model::play::round::RoundAction;
use crate::model::play::route::RoundLink;
use crate::model::play::solo::{SIZES, Solo};
use crate::model::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Absent for the address with no fragment.
    #[prop_or_default]
    pub link: Option<RoundLink>,
}

#[component]
pub fn SoloPage(props: &Props) -> Html {
    let (text, navigation, saved) = (use_text(), use_route(), use_progress());
    let solo = use_model(|progress, dice| match props.link {
        Some(link) => Solo::open(link, progress, dice),
        None => Solo::front(progress, dice),
    });
    let is_first_visit = *use_state(|| props.link.is_none() && saved.progress.is_empty());
    let (round, on_action) = (&solo.round, &solo.act);
    let (is_over, size) = (round.is_over(), round.working.board.size());
    let deal = {
        let solo = solo.clone();
        navigation.go(move |size| solo.deal(size, &mut dice()).into())
    };
    let settings = html! {
        <RoundSettings round={round.clone()} route={solo.route()} {on_action}>
            <Segments<Size> name={text.get("size")} options={&SIZES[..]} chosen={size} on_choose={&deal} />
        </RoundSettings>
    };
    let play = html! {
        <Button kind={if is_over && !is_first_visit { Kind::Primary } else { Kind::Plain }} on_press={deal.reform(move |()| size)}>
            {text.get("play-deal")}
        </Button>
    };
    if is_first_visit {
        return html! { <Welcome view={solo.welcome(&saved.progress)} {on_action} {play} {settings} /> };
    }
    let view = solo.view(&saved.progress);
    let actions = html! {
        <>
            <FinishButton {is_over} kind={if view.asking.is_some() { Kind::Plain } else { Kind::Primary }} is_trick={round.working.role.is_trick()} {on_action} />
            <Button on_press={solo.on(move |()| if is_over { RoundAction::Retry } else { RoundAction::Hint })}>
                {if is_over { text.get("play-try-again") } else { text.get("play-hint") }}
            </Button>
            {play}
        </>
    };
    let aside = html! {
        <p class="standing">
            if let Some((offer, link)) = solo.offer() {
                <Link to={Route::from(link)}>{text.of(offer)}</Link>
            }
            {solo.tally(&saved.progress).map(|tally| text.of(tally))}
        </p>
    };
    html! {
        <RoundTable {view} {on_action} lead={html! { <Modes /> }} {actions} {aside}>
            {settings}
        </RoundTable>
    }
}
