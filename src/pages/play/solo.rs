//! One player, in any of the four roles.

use yew::prelude::*;

use super::settings::RoundSettings;
use super::way_to_play::WayToPlay;
use super::welcome::Welcome;
use crate::browser::dice;
use crate::components::{Button, ButtonKind, FinishButton, Link, RoundTable, Segments};
use crate::core::Size;
use crate::hooks::{use_model, use_progress, use_route, use_text};
use crate::model::links::play::RoundLink;
use crate::model::links::route::Route;
use crate::model::play::round::RoundAction;
use crate::model::play::solo::{SIZES, SoloRound};

#[derive(PartialEq, Properties)]
pub struct SoloPageProps {
    /// Absent for the address with no fragment.
    #[prop_or_default]
    pub link: Option<RoundLink>,
}

#[component]
pub fn SoloPage(props: &SoloPageProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let progress = use_progress();
    let solo = use_model(|opening| SoloRound::open(props.link, opening));
    let is_first_visit = solo.is_welcome;
    let (round, on_action) = (&solo.round, &solo.on_action);
    let (is_over, size) = (round.is_over(), round.solution.board.size());
    let deal = {
        let solo = solo.clone();
        navigation.go(move |size| solo.deal(size, &mut dice()).into())
    };
    let settings = html! {
        <RoundSettings round={round.clone()} route={solo.link()} {on_action}>
            <Segments<Size> name={text.get("size")} options={&SIZES[..]} chosen={size} on_choose={&deal} />
        </RoundSettings>
    };
    let play = html! {
        <Button kind={if is_over && !is_first_visit { ButtonKind::Primary } else { ButtonKind::Plain }} on_press={deal.reform(move |()| size)}>
            {text.get("play-deal")}
        </Button>
    };
    if is_first_visit {
        return html! { <Welcome view={solo.welcome(&progress)} {on_action} {play} {settings} /> };
    }
    let view = solo.view(&progress);
    let actions = html! {
        <>
            <FinishButton {is_over} kind={if view.asking.is_some() { ButtonKind::Plain } else { ButtonKind::Primary }} is_trick={round.solution.role.is_trick()} {on_action} />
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
            {solo.tally(&progress).map(|tally| text.of(tally))}
        </p>
    };
    html! {
        <RoundTable {view} {on_action} lead={html! { <WayToPlay /> }} {actions} {aside}>
            {settings}
        </RoundTable>
    }
}
