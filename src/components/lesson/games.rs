//! The steps that are whole games.

use yew::prelude::*;

use super::stars::{Earned, StarTitle};
use super::trail::{More, Onward, Trail};
use super::{Setting, StepProps};
use crate::components::{Button, FinishButton, Kind, Link, Reply, RoundTable, Status, WardenTable};
use crate::core::Size;
use crate::hooks::{use_model, use_text};
use crate::model::learn::games::{Climb, ClimbAction, Summit, WardenLesson};
use crate::model::message::{Message, messages};
use crate::model::route::Route;
use crate::model::voice::Tone;

#[component]
pub fn WardenStep(&StepProps { place, seed, setting, ref children }: &StepProps) -> Html {
    let (text, game) = (use_text(), use_model(|_, dice| WardenLesson::open(seed, dice)));
    let is_lesson = setting == Setting::Lesson;
    let lead = html! {
        <>
            if is_lesson {
                <Trail {place} can_skip={game.0.outcome().is_none()} />
            }
            <p class="story">{text.of(place.line("ask"))}</p>
            {children.clone()}
        </>
    };
    let onward = html! {
        if is_lesson {
            <Onward {place} />
        }
    };
    html! {
        <div class="lesson-game"><WardenTable game={game.0.clone()} on_action={&game.act} {lead} onward={Some(onward)} /></div>
    }
}

messages! {
    enum Said {
        Play { size: Size } = "learn-play-at",
        Rung { step: Message } = "learn-next-rung",
    }
}

/// One round with no help, or three for stars.
#[component]
pub fn RoundStep(&StepProps { place, seed, setting, ref children }: &StepProps) -> Html {
    let text = use_text();
    let is_lesson = setting == Setting::Lesson;
    let climb = use_model(|_, dice| Climb::open(place, seed, dice).recorded(is_lesson));
    let on_action = use_callback(climb.act.clone(), |action, act| act.emit(ClimbAction::Play(action)));
    let (view, another, Summit { rung, play }) =
        (climb.view(), climb.on(|()| ClimbAction::Another), climb.summit());
    // Nothing gives the result away while the guesser is still looking.
    let is_told = climb.round.is_over() && !view.layers.is_in_suspense;
    let is_done = is_told && climb.is_done();
    let stars = climb.stars.clone().filter(|_| is_told || !climb.round.is_over());

    let lead = html! {
        <>
            if is_lesson {
                <Trail {place} stars={stars.clone()} can_skip={!climb.is_done()} />
            }
            if climb.stars.is_some() {
                <p class="round-count">
                    if let Some(stars) = stars {
                        <StarTitle {stars} is_solved={climb.is_won()} is_open={!is_told} />
                    }
                </p>
            }
        </>
    };
    let actions = html! {
        <>
            <FinishButton is_over={climb.round.is_over()} on_action={&on_action} />
            if is_told && !is_done && (is_lesson || climb.stars.is_some()) {
                <Button kind={Kind::Primary} class="onward" on_press={&another}>
                    {if climb.is_won() { text.get("learn-next-problem") } else { text.get("learn-try-new") }}
                </Button>
            } else if let Some((size, to)) = play.clone().filter(|_| is_done && is_lesson) {
                <Link {to} kind={Kind::Primary} class="onward">{text.of(Said::Play { size })}</Link>
            } else if let Some(rung) = rung.filter(|_| is_done && is_lesson) {
                <Link to={Route::from(rung)} kind={Kind::Primary} class="onward">{text.get("next")}</Link>
            }
            {children.clone()}
        </>
    };
    let aside = html! {
        <>
            <Status>
                if climb.is_early {
                    <Reply tone={Tone::Hint}>{text.get("learn-choose-first")}</Reply>
                }
                if let Some(stars) = climb.stars.as_ref().filter(|_| is_done) {
                    <Earned stars={stars.earned()} />
                }
            </Status>
            if is_done && is_lesson {
                <div class="row">
                    if let Some(rung) = rung.filter(|_| play.is_some()) {
                        <Link to={Route::from(rung)} kind={Kind::Quiet}>{text.of(Said::Rung { step: rung.title() })}</Link>
                    }
                    <Button kind={Kind::Quiet} on_press={another}>
                        {if climb.stars.is_some() { text.get("learn-again") } else { text.get("learn-another") }}
                    </Button>
                </div>
            }
        </>
    };
    html! {
        <div class={classes!("lesson-game", (view.written.size == Size::FOUR).then_some("short"))}>
            <RoundTable {view} {on_action} {lead} {actions} {aside}>
                if is_lesson && !climb.round.is_over() {
                    <More {place} link={climb.link()} />
                }
            </RoundTable>
        </div>
    }
}
