use yew::prelude::*;

use super::modes::Modes;
use super::settings::RoundSettings;
use crate::browser::{seed, storage};
use crate::components::{
    Alert, Button, CopyButton, FinishButton, Icon, Kind, RoundTable, SetupBoard, SetupTools, Sign, Table,
};
use crate::hooks::{use_model, use_route, use_text};
use crate::model::play::duel::{Duel, DuelAction, Turn};
use crate::model::play::round::RoundAction;
use crate::model::play::route::DuelLink;
use crate::model::play::setup::SetupAction;
use crate::model::voice::Speaker;

const NOTES: &str = "two-players";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: DuelLink,
}

#[component]
pub fn DuelPage(props: &Props) -> Html {
    let (text, navigation) = (use_text(), use_route());
    let duel = use_model(|progress, dice| {
        Duel::open(props.link, &storage::tab_note(NOTES).unwrap_or_default(), progress.settings.reading, dice)
    });
    use_effect_with(duel.notes(), |notes| storage::set_tab_note(NOTES, notes));
    let (on_setup, on_action) = (duel.on(DuelAction::Set), duel.on(DuelAction::Round));
    let lead = html! { <Modes /> };
    let done = html! { <Button kind={Kind::Primary} on_press={duel.on(|()| DuelAction::Done)}>{text.get("play-done")}</Button> };
    let hint = |is_over: bool| {
        html! {
            <Button disabled={is_over} on_press={on_action.reform(|()| RoundAction::Hint)}>{text.get("play-hint")}</Button>
        }
    };
    let aside = html! {
        <>
            if let Some(reminder) = &duel.reminder {
                <Alert>{text.of(reminder)}</Alert>
            }
            if let Some(link) = duel.guesser_link() {
                <CopyButton kind={Kind::Quiet} content={navigation.shared(&link)}>{text.get("duel-copy")}</CopyButton>
            }
        </>
    };
    match &duel.turn {
        Turn::Warden(setup) => {
            let actions = html! {
                <><Button on_press={on_setup.reform(|()| SetupAction::Mix(seed()))}>{text.get("setup-mix")}</Button>{done}</>
            };
            html! {
                <Table key="warden" class="wardens" {lead} speaker={Speaker::Warden} title={text.of(setup.title())} {actions}
                    felt={html! { <SetupBoard layers={setup.layers()} tool={setup.tool} on_action={&on_setup} /> }}>
                    <p>{text.of(setup.advice())}{" "}{text.get("duel-rules")}</p>
                    <SetupTools setup={setup.clone()} on_action={&on_setup} />
                </Table>
            }
        }
        Turn::Flipper(round) => html! {
            <RoundTable key="flipper" view={Duel::flippers_view(round)} on_action={&on_action} {lead} {aside} actions={html! { <>{done}{hint(false)}</> }}>
                <RoundSettings round={round.clone()} on_action={&on_action} />
            </RoundTable>
        },
        Turn::Passing(_) => html! {
            <Table key="cover" {lead} speaker={Speaker::Flipper} title={text.get("duel-pass")}
                felt={html! { <div class="cover"><Icon sign={Sign::Key} />{text.get("duel-no-peeking")}</div> }}>
                <p>{text.get("duel-covered")}</p>
                <div class="row">
                    <Button kind={Kind::Primary} on_press={duel.on(|()| DuelAction::Uncover)}>{text.get("duel-uncover")}</Button>
                    {aside}
                </div>
            </Table>
        },
        Turn::Guesser(round) => {
            let (is_over, new_game) = (round.is_over(), duel.new_game());
            let actions = html! {
                <>
                    <FinishButton {is_over} on_action={&on_action} />
                    {hint(is_over)}
                    if is_over {
                        <Button kind={Kind::Primary} on_press={navigation.go(move |()| new_game.clone())}>{text.get("play-deal")}</Button>
                    }
                </>
            };
            html! {
                <RoundTable key="guesser" view={duel.guessers_view(round)} on_action={&on_action} {lead} {aside} {actions}>
                    <RoundSettings round={round.clone()} on_action={&on_action} />
                </RoundTable>
            }
        }
    }
}
