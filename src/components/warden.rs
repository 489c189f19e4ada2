use yew::prelude::*;

use super::{
    BoardLayout, Button, ButtonKind, Character, Link, SetupBoard, SetupTools, Status, StepDots, VerdictView, WalkTable,
};
use crate::browser::seed;
use crate::hooks::{use_beats, use_text};
use crate::model::basics::named::Labelled;
use crate::model::links::route::Section;
use crate::model::play::setup::SetupAction;
use crate::model::play::warden::{BEATS, WardenAction, WardenGame, WardenStage};
use crate::model::view::feedback::Speaker;
use crate::model::view::reveal::{Reveal, RevealAction};

#[derive(PartialEq, Properties)]
pub struct WardenTableProps {
    pub game: WardenGame,
    pub on_action: Callback<WardenAction>,
    #[prop_or_default]
    pub lead: Html,
    /// The way on once the key is found. By default it is the walk-through.
    #[prop_or_default]
    pub onward: Option<Html>,
}

/// The warden's game, in four beats.
#[component]
pub fn WardenTable(WardenTableProps { game, on_action, lead, onward }: &WardenTableProps) -> Html {
    let text = use_text();
    let on = |action| on_action.reform(move |()| action);
    use_beats(game.reveal().cloned(), on_action.reform(WardenAction::Reveal));
    if let Some(walk) = game.walk() {
        let learn = html! {
            <Link kind={ButtonKind::Primary} takes_focus=true to={Section::Learn.home()}>{text.get("section-learn")}</Link>
        };
        return html! { <WalkTable {walk} onward={learn} on_close={on(WardenAction::Walk(false))} /> };
    }
    let (speaker, title, detail) = game.words();
    let (is_setting, is_revealing) =
        (game.stage == WardenStage::Setting, game.reveal().is_some_and(Reveal::is_playing));
    let on_setup = on_action.reform(WardenAction::Set);
    // Each button has a key, so that none is turned into another while it has the focus.
    let actions = match game.stage {
        WardenStage::Setting => html! {
            <>
                <Button key="mix" on_press={on_setup.reform(|()| SetupAction::Mix(seed()))}>{text.get("setup-mix")}</Button>
                <Button key="done" kind={ButtonKind::Primary} on_press={on(WardenAction::Done)}>{text.get("play-done")}</Button>
            </>
        },
        WardenStage::Flipped { .. } => html! {
            <Button key="send" kind={ButtonKind::Primary} takes_focus=true on_press={on(WardenAction::SendIn)}>{text.get("warden-send-in")}</Button>
        },
        WardenStage::Guessed { .. } if is_revealing => html! {
            <Button key="skip" on_press={on(WardenAction::Reveal(RevealAction::Finish))}>{text.get("warden-skip")}</Button>
        },
        WardenStage::Guessed { .. } => html! {
            <>
                <Button key="again" on_press={on(WardenAction::Again)}>{text.get("play-try-again")}</Button>
                {onward.clone().unwrap_or_else(|| html! {
                    <Button key="how" kind={ButtonKind::Primary} on_press={on(WardenAction::Walk(true))}>{text.get("warden-how")}</Button>
                })}
            </>
        },
    };
    html! {
        <BoardLayout class="wardens" lead={lead.clone()} {speaker} title={text.of(&title)} {actions}
            figure={html! { <SetupBoard layers={game.layers()} tool={is_setting.then_some(game.setup.tool)} on_action={&on_setup} /> }}>
            <Status>
                <p class="spoken">{text.of(&title)}</p>
                <p aria-hidden={is_revealing.then_some("true")}>{text.of(&detail)}</p>
                if game.outcome().is_some() {
                    <div class={classes!(is_revealing.then_some("held-back"))}>
                        <VerdictView outcome={game.outcome()}>{text.all(game.score())}</VerdictView>
                    </div>
                }
            </Status>
            if is_setting {
                <SetupTools setup={game.setup.clone()} on_action={&on_setup} />
            }
            <div class="cast-on-stage" aria-hidden="true">
                for who in [Speaker::Warden, Speaker::Flipper, Speaker::Guesser] {
                    <div class={classes!((who == speaker).then_some("acting"))}><Character {who} />{text.of(who.label())}</div>
                }
            </div>
            <StepDots step={game.beat()} steps={BEATS} />
        </BoardLayout>
    }
}
