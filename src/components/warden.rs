use yew::prelude::*;

use super::welcome::{Cast, Story, WelcomeButtons};
use super::{BoardLayout, Button, ButtonKind, ReasonScreen, SetupBoard, SetupTools, Status, StepDots, VerdictView};
use crate::browser::seed;
use crate::hooks::{use_beats, use_text};
use crate::model::play::setup::SetupAction;
use crate::model::play::warden::{BEATS, WardenAction, WardenGame, WardenStage};
use crate::model::view::reveal::{Reveal, RevealAction};
use crate::text::Phrase;

#[derive(PartialEq, Properties)]
pub struct WardenScreenProps {
    pub game: WardenGame,
    pub on_action: Callback<WardenAction>,
    #[prop_or_default]
    pub lead: Html,
    /// The way on once the key is found. By default it is "How?".
    #[prop_or_default]
    pub onward: Option<Html>,
}

/// The warden's game, in four beats.
#[component]
pub fn WardenScreen(WardenScreenProps { game, on_action, lead, onward }: &WardenScreenProps) -> Html {
    let text = use_text();
    let on = |action| on_action.reform(move |()| action);
    use_beats(game.reveal().cloned(), on_action.reform(WardenAction::Reveal));
    if let Some(reason) = game.reason() {
        return html! { <ReasonScreen {reason} on_close={on(WardenAction::Explain(false))} /> };
    }
    let (speaker, title, detail) = game.words();
    let (is_setting, is_revealing) =
        (game.stage == WardenStage::Setting, game.reveal().is_some_and(Reveal::is_playing));
    let is_opening = game.is_untouched_welcome();
    let on_setup = on_action.reform(WardenAction::Set);
    // Each button has a key, so that none is turned into another while it has the focus.
    let button = |key: &'static str, kind, on_press: Callback<()>, label: Phrase| {
        html! { <Button {key} {kind} takes_focus={key == "send"} {on_press}>{label}</Button> }
    };
    let (plain, primary) = (ButtonKind::Plain, ButtonKind::Primary);
    let actions = match game.stage {
        WardenStage::Setting if is_opening => html! { <WelcomeButtons /> },
        WardenStage::Setting => html! {
            <>
                {button("mix", plain, on_setup.reform(|()| SetupAction::Mix(seed())), text.get("setup-mix"))}
                {button("done", primary, on(WardenAction::Done), text.get("play-done"))}
            </>
        },
        WardenStage::Flipped { .. } => button("send", primary, on(WardenAction::SendIn), text.get("warden-send-in")),
        WardenStage::Guessed { .. } if is_revealing => {
            button("skip", plain, on(WardenAction::Reveal(RevealAction::Finish)), text.get("warden-skip"))
        }
        WardenStage::Guessed { .. } => html! {
            <>
                {button("again", plain, on(WardenAction::Again), text.get("play-try-again"))}
                if let Some(onward) = onward.clone() {
                    {onward}
                } else {
                    {button("how", primary, on(WardenAction::Explain(true)), text.get("warden-how"))}
                }
            </>
        },
    };
    let figure = html! {
        <SetupBoard layers={game.layers()} tool={is_setting.then_some(game.setup.tool)} on_action={&on_setup} />
    };
    let (class, lead, speaker_shown, heading, intro) = match game.is_welcome {
        true => ("wardens welcome", html! {}, None, text.get("welcome-title"), html! { <Story /> }),
        false => ("wardens", lead.clone(), Some(speaker), text.of(&title), html! {}),
    };
    html! {
        <BoardLayout {class} {lead} speaker={speaker_shown} title={heading} {intro} {actions} {figure}>
            <Status>
                if is_opening {
                    <p class="beat-title">{text.get("welcome-hide")}</p>
                } else {
                    <>
                        <p class={if game.is_welcome { "beat-title" } else { "spoken" }}>{text.of(&title)}</p>
                        <p aria-hidden={is_revealing.then_some("true")}>{text.of(&detail)}</p>
                    </>
                }
                if game.outcome().is_some() {
                    <div class={classes!(is_revealing.then_some("held-back"))}>
                        <VerdictView outcome={game.outcome()}>{text.all(game.score())}</VerdictView>
                    </div>
                }
            </Status>
            if is_setting {
                <SetupTools setup={game.setup.clone()} on_action={&on_setup} />
            }
            <Cast acting={speaker} />
            if !game.is_welcome {
                <StepDots step={game.beat()} steps={BEATS} />
            }
        </BoardLayout>
    }
}
