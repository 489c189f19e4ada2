//! One day of the training path: its briefing, then its questions.

use yew::prelude::*;

use super::figure::DrillFigureView;
use super::index::NextLink;
use super::quiz::QuizScreen;
use super::quiz_figure::QuizResult;
use crate::components::{BoardLayout, Button, ButtonKind, Fold, Icon, IconShape, Link, StepDots};
use crate::core::Size;
use crate::hooks::{use_model, use_text};
use crate::model::links::route::Route;
use crate::model::links::train::{Day, TrainRoute};
use crate::model::train::day::{Briefing, DayAction, DayAttempt, DayPhase};
use crate::model::train::pictures;

#[derive(PartialEq, Properties)]
pub struct DayPageProps {
    pub day: Day,
}

#[component]
pub fn DayPage(&DayPageProps { day }: &DayPageProps) -> Html {
    let text = use_text();
    let attempt = use_model(|context| DayAttempt::open(day, context));
    let on_input = use_callback(attempt.on_action.clone(), |input, on_action| on_action.emit(DayAction::Quiz(input)));
    let Briefing { idea, method, together } = day.briefing();
    let (title, start) = (text.of(day.title()), attempt.on(|()| DayAction::Start));
    let teaching = html! { <><p>{text.of(idea)}</p><p>{text.of(method)}</p></> };
    let back = html! { <Link to={Route::Train(TrainRoute::Path)}>{text.get("train-path-back")}</Link> };

    if attempt.phase == DayPhase::Briefing {
        let actions = html! {
            <>
                <strong>{text.of(day.aim())}</strong>
                <Button kind={ButtonKind::Primary} on_press={start}>{text.get("train-start")}</Button>
            </>
        };
        return html! {
            <BoardLayout class="train-briefing" {title}
                figure={html! { <DrillFigureView scene={pictures::of_day(day)} /> }} {actions}>
                {teaching}
                if let Some(caption) = pictures::caption(day) {
                    <div class="reply hint"><p>{text.all(caption)}</p></div>
                }
                <p>{back}</p>
            </BoardLayout>
        };
    }

    let is_met = attempt.phase == DayPhase::Met;
    let standing = html! {
        <>
            <span>{text.of(attempt.standing())}</span>
            <div class="train-streak" aria-hidden="true"><StepDots step={attempt.streak} steps={day.goal()} /></div>
        </>
    };
    let result = is_met.then(|| QuizResult {
        figure: html! { <Icon shape={IconShape::Tick} /> },
        caption: text.get("train-goal-met").into(),
        words: html! {
            <>
                <span class="spoken">{text.get("train-goal-met")}</span>
                <h2>{text.get("train-together")}</h2>
                <p>{text.of(together)}</p>
            </>
        },
    });
    let actions = html! {
        if is_met {
            <NextLink to={day.following().map_or(TrainRoute::Card(Size::EIGHT), TrainRoute::Day)}
                kind={ButtonKind::Primary} />
        }
    };
    html! {
        <QuizScreen quiz={attempt.quiz.clone()} {on_input} {title} {standing} {result} {actions}
            has_hints={day.has_hints()}>
            if !is_met {
                <Fold label={text.get("train-method")}>{teaching}</Fold>
            }
            <div class="row train-onward">
                {back}
                if is_met {
                    <Button kind={ButtonKind::Quiet} on_press={start}>{text.get("train-again")}</Button>
                }
            </div>
        </QuizScreen>
    }
}
