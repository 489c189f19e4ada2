use gloo::events::EventListener;
use gloo::utils::document;
use strum::VariantArray;
use yew::prelude::*;

use super::index::NextDrill;
use super::practice::{Clock, KeyList, Laps};
use super::quiz::QuizScreen;
use super::quiz_figure::QuizResult;
use super::record::DrillRecordView;
use crate::browser;
use crate::components::{Button, ButtonKind, Checkbox, Link, Select};
use crate::core::Size;
use crate::hooks::{use_model, use_route, use_stored, use_text, use_timeout};
use crate::model::basics::message::messages;
use crate::model::basics::named::Labelled;
use crate::model::links::drill::Drill;
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::links::route::Route;
use crate::model::links::train::TrainRoute;
use crate::model::store::progress::Progress;
use crate::model::train::drill::RUN_MS;
use crate::model::train::quiz::QuizAction;
use crate::model::train::record::headline;
use crate::model::train::session::{DrillAction, DrillPhase, DrillSession, TimedAction};
use crate::model::view::settings::{Look, Reading};

const TICK_MS: u32 = 250;
/// How long a board that was answered rightly stays.
const RIGHT_ANSWER_MS: u32 = 900;

messages! {
    enum StartRunMessage {
        Seconds { seconds: u32 } = "train-time-seconds",
        Boards { boards: u32 } = "train-time-boards",
    }
}

#[derive(PartialEq, Properties)]
pub struct DrillPageProps {
    pub drill: Drill,
}

#[component]
pub fn DrillPage(&DrillPageProps { drill }: &DrillPageProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let session = use_model(|context| {
        let mut session = DrillSession::open(drill, browser::now() as u32, context);
        session.calendar = browser::calendar::today;
        session
    });
    let stored = use_stored::<Progress>();
    let on_action = use_callback(session.on_action.clone(), |action, on_action| {
        on_action.emit(TimedAction(action, browser::now() as u32))
    });
    let on_input = use_callback(on_action.clone(), |input, on_action| on_action.emit(DrillAction::Quiz(input)));
    let is_running = session.phase == DrillPhase::Timed && !session.is_paused();
    let pause = session.shows_right().then_some(RIGHT_ANSWER_MS);
    use_timeout(session.quiz.number, pause, on_input.reform(|()| QuizAction::Dismiss));
    use_timeout(session.ticked_at, is_running.then_some(TICK_MS), on_action.reform(|()| DrillAction::Tick));
    use_effect_with(on_action.clone(), |on_action| {
        let on_hide = on_action.reform(|()| DrillAction::Hidden(document().hidden()));
        let listener = EventListener::new(&document(), "visibilitychange", move |_| on_hide.emit(()));
        || drop(listener)
    });

    let is_whole = drill.skill.is_whole_board();
    let start = if let Some(boards) = drill.skill.boards() {
        StartRunMessage::Boards { boards }
    } else {
        StartRunMessage::Seconds { seconds: RUN_MS / 1000 }
    };
    let standing = html! {
        <>
            <span>
                if !session.is_over() {
                    {text.of(session.standing())}
                }
            </span>
            if is_whole && session.phase == DrillPhase::Timed {
                <Clock millis={session.run.millis} />
            }
            if session.phase != DrillPhase::Timed && !session.quiz.is_held() {
                <Button kind={ButtonKind::Primary} on_press={on_action.reform(|()| DrillAction::StartRun)}>
                    {text.of(start)}
                </Button>
            }
        </>
    };
    let result = session.is_over().then(|| QuizResult {
        figure: html! {
            <span class={classes!(is_whole.then_some("seconds"))}>{text.of(headline(drill, session.run))}</span>
        },
        caption: if is_whole { text.get("train-unit-boards") } else { text.get("train-unit-score") }.into(),
        words: text.all([session.standing()].into_iter().chain(session.remark(stored.is_saving()))).into(),
    });
    let actions = html! {
        <>
            if session.phase != DrillPhase::Practice {
                <Button kind={ButtonKind::Quiet} on_press={on_action.reform(|()| DrillAction::Practise)}>
                    {text.get("train-practise")}
                </Button>
            }
            if session.is_over() {
                <NextDrill besides={drill} kind={ButtonKind::Quiet} />
            }
        </>
    };

    html! {
        <QuizScreen quiz={session.quiz.clone()} {on_input} title={text.of(drill.skill.label())} {standing} {result}
            {actions} has_hints=true>
            <Laps laps={session.laps.clone()} />
            if is_whole {
                <KeyList />
                <div class="row train-options">
                    <Select<Size> name={text.get("size")} options={&SMALL_OR_FULL[..]} chosen={drill.size}
                        on_choose={navigation.go(move |size| TrainRoute::Drill(Drill { size, ..drill }).into())} />
                    <Select<Reading> name={text.get("reading")} options={Reading::VARIANTS}
                        chosen={session.quiz.reading}
                        on_choose={on_action.reform(DrillAction::Reading)} />
                    <Checkbox checked={session.quiz.look == Look::Table}
                        on_change={on_action.reform(DrillAction::RealTable)}>
                        {text.of(Look::Table.label())}
                    </Checkbox>
                </div>
            }
            <DrillRecordView {drill} />
            <div class="row train-onward">
                <Link to={Route::Train(TrainRoute::Index)}>{text.get("train-all-drills")}</Link>
                if !session.is_over() {
                    <NextDrill besides={drill} />
                }
            </div>
        </QuizScreen>
    }
}
