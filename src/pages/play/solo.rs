//! One player, in any of the four roles.

use yew::prelude::*;

use super::buttons::RoundButtons;
use super::settings::RoundToolbar;
use crate::browser::dice;
use crate::components::{Link, RoundScreen, Segments};
use crate::core::Size;
use crate::hooks::{use_model, use_progress, use_route, use_text};
use crate::model::links::play::RoundLink;
use crate::model::links::route::Route;
use crate::model::play::solo::{SIZES, SoloAction, SoloRound};
use crate::model::returning::place_to_continue;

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
    let solo = use_model(|context| SoloRound::open(props.link, context));
    let on_action = use_callback(solo.on_action.clone(), |action, on_action| on_action.emit(SoloAction::Round(action)));
    let round = &solo.round;
    let size = round.solution.board.size();
    let deal = {
        let solo = solo.clone();
        navigation.go(move |size| solo.deal(size, &mut dice()).into())
    };
    let lead = html! {
        <RoundToolbar round={round.clone()} route={solo.link()} on_action={&on_action}>
            <Segments<Size> name={text.get("size")} options={&SIZES[..]} chosen={size} on_choose={&deal} />
        </RoundToolbar>
    };
    let view = solo.view(&progress);
    let actions = html! {
        <RoundButtons view={view.clone()} on_action={&on_action} on_deal={deal.reform(move |()| size)}
            is_trick={round.solution.role.is_trick()} />
    };
    let aside = html! {
        if round.is_over() {
            <>
                if let Some((offer, link)) = solo.offer() {
                    <Link to={Route::from(link)} on_follow={solo.on(|()| SoloAction::AcceptOffer)}>
                        {text.of(offer)}
                    </Link>
                }
                {solo.tally(&progress).map(|tally| text.of(tally))}
            </>
        }
    };
    html! {
        <>
            if let (true, Some((to, label))) = (solo.is_front, place_to_continue(&progress)) {
                <Link class="continue" {to}>{text.of(label)}</Link>
            }
            <RoundScreen {view} {on_action} {lead} {actions} {aside} />
        </>
    }
}
