use gloo::events::EventListener;
use gloo::utils::document;
use strum::VariantArray;
use yew::prelude::*;

use super::index::NextDrill;
use super::quiz::{Closing, QuizTable};
use super::record::Record;
use crate::browser;
use crate::components::{Button, Checkbox, Kind, Link, Select};
use crate::core::Size;
use crate::hooks::{use_model, use_route, use_text, use_timeout};
use crate::model::message::messages;
use crate::model::named::Labelled;
use crate::model::route::Route;
use crate::model::settings::{Look, Reading};
use crate::model::train::drill::{Drill, RUN_BOARDS, RUN_MS, SIZES};
use crate::model::train::record::measure;
use crate::model::train::route::TrainRoute;
use crate::model::train::session::{Action, Phase, Session, Timed};

const TICK_MS: u32 = 250;

messages! {
    enum Start {
        Seconds { seconds: u32 } = "train-time-seconds",
        Boards { boards: u32 } = "train-time-boards",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drill: Drill,
}

#[component]
pub fn DrillPage(&Props { drill }: &Props) -> Html {
    let (text, navigation) = (use_text(), use_route());
    let session =
        use_model(|progress, dice| Session::open(drill, progress, dice.clone(), browser::now() as u32));
    let act = use_callback(session.act.clone(), |action, act| act.emit(Timed(action, browser::now() as u32)));
    let on_input = use_callback(act.clone(), |input, act| act.emit(Action::Quiz(input)));
    let is_running = session.phase == Phase::Timed && !session.quiz.is_held();
    use_timeout(session.ticked_at, is_running.then_some(TICK_MS), act.reform(|()| Action::Tick));
    use_effect_with(act.clone(), |act| {
        let on_hide = act.reform(|()| Action::Hidden(document().hidden()));
        let listener = EventListener::new(&document(), "visibilitychange", move |_| on_hide.emit(()));
        || drop(listener)
    });

    let is_whole = drill.skill.is_whole_board();
    let start = if is_whole {
        Start::Boards { boards: RUN_BOARDS }
    } else {
        Start::Seconds { seconds: RUN_MS / 1000 }
    };
    let standing = html! {
        <>
            <span>
                if !session.is_over() {
                    {text.of(session.standing())}
                }
            </span>
            if session.phase != Phase::Timed && !session.quiz.is_held() {
                <Button kind={Kind::Primary} on_press={act.reform(|()| Action::StartRun)}>{text.of(start)}</Button>
            }
        </>
    };
    let closing = session.is_over().then(|| Closing {
        figure: html! { {measure(drill, session.run)} },
        caption: if is_whole { text.get("train-unit-boards") } else { text.get("train-unit-score") }.into(),
        words: text.all([session.standing()].into_iter().chain(session.remark())).into(),
    });
    let actions = html! {
        <>
            if session.phase != Phase::Practice {
                <Button kind={Kind::Quiet} on_press={act.reform(|()| Action::Practise)}>{text.get("train-practise")}</Button>
            }
            if session.is_over() {
                <NextDrill besides={drill} kind={Kind::Quiet} />
            }
        </>
    };

    html! {
        <QuizTable quiz={session.quiz.clone()} {on_input} title={text.of(drill.skill.label())} {standing} {closing} {actions} has_hints=true>
            if is_whole {
                <div class="row train-options">
                    <Select<Size> name={text.get("size")} options={&SIZES[..]} chosen={drill.size}
                        on_choose={navigation.go(move |size| TrainRoute::Drill(Drill { size, ..drill }).into())} />
                    <Select<Reading> name={text.get("reading")} options={Reading::VARIANTS} chosen={session.quiz.reading}
                        on_choose={act.reform(Action::Reading)} />
                    <Checkbox checked={session.quiz.look == Look::Table} on_change={act.reform(Action::RealTable)}>
                        {text.of(Look::Table.label())}
                    </Checkbox>
                </div>
            }
            <Record {drill} />
            <div class="row train-onward">
                <Link to={Route::Train(TrainRoute::Index)}>{text.get("train-all-drills")}</Link>
                if !session.is_over() {
                    <NextDrill besides={drill} />
                }
            </div>
        </QuizTable>
    }
}
