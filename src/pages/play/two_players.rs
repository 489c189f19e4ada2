//! The page on which two people play, passing one device between them.

use yew::prelude::*;

use super::settings::RoundToolbar;
use super::toolbar::Toolbar;
use crate::browser::seed;
use crate::components::{
    Alert, BoardLayout, Button, ButtonKind, CopyLink, FinishButton, Icon, IconShape, RoundScreen, SetupBoard,
    SetupTools,
};
use crate::hooks::{use_model, use_route, use_text};
use crate::model::links::play::TwoPlayersLink;
use crate::model::play::round::RoundAction;
use crate::model::play::setup::SetupAction;
use crate::model::play::two_players::{PlayerTurn, TwoPlayers, TwoPlayersAction};
use crate::model::view::feedback::Speaker;
use crate::text::Phrase;

#[derive(PartialEq, Properties)]
pub struct TwoPlayersPageProps {
    pub link: TwoPlayersLink,
}

#[component]
pub fn TwoPlayersPage(props: &TwoPlayersPageProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let two_players = use_model(|context| TwoPlayers::open(props.link, context));
    let (on_setup, on_action) = (two_players.on(TwoPlayersAction::Set), two_players.on(TwoPlayersAction::Round));
    let lead = match &two_players.turn {
        PlayerTurn::Flipper(round) | PlayerTurn::Guesser(round) => {
            html! { <RoundToolbar round={round.clone()} on_action={&on_action} /> }
        }
        PlayerTurn::Warden(_) | PlayerTurn::Passing(_) => html! { <Toolbar /> },
    };
    let primary = |action: TwoPlayersAction, label: Phrase| {
        let on_press = two_players.on(move |()| action.clone());
        html! { <Button kind={ButtonKind::Primary} {on_press}>{label}</Button> }
    };
    let done = primary(TwoPlayersAction::Done, text.get("play-done"));
    let hint = |is_over: bool| {
        html! {
            <Button disabled={is_over} on_press={on_action.reform(|()| RoundAction::Hint)}>
                {text.get("play-hint")}
            </Button>
        }
    };
    let aside = html! {
        <>
            if let Some(reminder) = &two_players.reminder {
                <Alert>{text.of(reminder)}</Alert>
            }
            if let Some(route) = two_players.guesser_link() {
                <CopyLink kind={ButtonKind::Quiet} {route}>{text.get("duel-copy")}</CopyLink>
            }
        </>
    };
    match &two_players.turn {
        PlayerTurn::Warden(setup) => {
            let on_mix = on_setup.reform(|()| SetupAction::Mix(seed()));
            let actions = html! { <><Button on_press={on_mix}>{text.get("setup-mix")}</Button>{done}</> };
            html! {
                <BoardLayout key="warden" class="wardens" {lead} speaker={Speaker::Warden}
                    title={text.of(setup.title())} {actions}
                    figure={html! { <SetupBoard layers={setup.layers()} tool={setup.tool} on_action={&on_setup} /> }}>
                    <p>{text.of(setup.advice())}{" "}{text.get("duel-rules")}</p>
                    <SetupTools setup={setup.clone()} on_action={&on_setup} />
                </BoardLayout>
            }
        }
        PlayerTurn::Flipper(round) => html! {
            <RoundScreen key="flipper" view={TwoPlayers::flippers_view(round)} on_action={&on_action} {lead} {aside}
                actions={html! { <>{hint(false)}{done}</> }} />
        },
        PlayerTurn::Passing(_) => html! {
            <BoardLayout key="cover" {lead} speaker={Speaker::Flipper} title={text.get("duel-pass")}
                figure={html! {
                    <div class="cover"><Icon shape={IconShape::Key} />{text.get("duel-no-peeking")}</div>
                }}>
                <p>{text.get("duel-covered")}</p>
                <div class="row">
                    {primary(TwoPlayersAction::Uncover, text.get("duel-uncover"))}
                    {aside}
                </div>
            </BoardLayout>
        },
        PlayerTurn::Guesser(round) => {
            let (is_over, new_game) = (round.is_over(), two_players.new_game());
            let view = two_players.guessers_view(round);
            let actions = html! {
                if is_over && !view.layers.is_in_suspense {
                    <Button kind={ButtonKind::Primary} takes_focus=true follows_answer=true
                        on_press={navigation.go(move |()| new_game.clone())}>
                        {text.get("play-deal")}
                    </Button>
                } else {
                    <>{hint(is_over)}<FinishButton {is_over} on_action={&on_action} /></>
                }
            };
            html! {
                <RoundScreen key="guesser" {view} on_action={&on_action} {lead} {aside} {actions} />
            }
        }
    }
}
