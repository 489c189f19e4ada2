use yew::prelude::*;

use super::figure::Figure;
use super::index::NextLink;
use super::quiz::{Closing, QuizTable};
use crate::components::{Beads, Button, Fold, Icon, Kind, Link, Reply, Sign, Table};
use crate::hooks::{use_model, use_text};
use crate::model::route::Route;
use crate::model::train::pictures;
use crate::model::train::route::TrainRoute;
use crate::model::train::sitting::{Action, Attempt, Briefing, Phase, Sitting};
use crate::model::voice::Tone;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sitting: Sitting,
}

#[component]
pub fn SittingPage(&Props { sitting }: &Props) -> Html {
    let text = use_text();
    let attempt = use_model(|_, dice| Attempt::open(sitting, dice.clone()));
    let on_input = use_callback(attempt.act.clone(), |input, act| act.emit(Action::Quiz(input)));
    let Briefing { idea, method, together } = sitting.briefing();
    let (title, start) = (text.of(sitting.title()), attempt.on(|()| Action::Start));
    let teaching = html! { <><p>{text.of(idea)}</p><p>{text.of(method)}</p></> };
    let back = html! { <Link to={Route::Train(TrainRoute::Path)}>{text.get("train-path-back")}</Link> };

    if attempt.phase == Phase::Briefing {
        let actions = html! {
            <>
                <strong>{text.of(sitting.aim())}</strong>
                <Button kind={Kind::Primary} on_press={start}>{text.get("train-start")}</Button>
            </>
        };
        return html! {
            <Table class="train-briefing" {title} felt={html! { <Figure scene={pictures::of_sitting(sitting)} /> }} {actions}>
                {teaching}
                if let Some(caption) = pictures::caption(sitting) {
                    <Reply tone={Tone::Hint}>{text.all(caption)}</Reply>
                }
                <p>{back}</p>
            </Table>
        };
    }

    let is_met = attempt.phase == Phase::Met;
    let standing = html! {
        <>
            <span>{text.of(attempt.standing())}</span>
            <div class="train-streak" aria-hidden="true"><Beads step={attempt.streak} steps={sitting.goal()} /></div>
        </>
    };
    let closing = is_met.then(|| Closing {
        figure: html! { <Icon sign={Sign::Tick} /> },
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
            <NextLink to={sitting.following().map_or(TrainRoute::Card, TrainRoute::Sitting)} kind={Kind::Primary} />
        }
    };
    html! {
        <QuizTable quiz={attempt.quiz.clone()} {on_input} {title} {standing} {closing} {actions} has_hints={sitting.has_hints()}>
            if !is_met {
                <Fold label={text.get("train-method")}>{teaching}</Fold>
            }
            <div class="row train-onward">
                {back}
                if is_met {
                    <Button kind={Kind::Quiet} on_press={start}>{text.get("train-again")}</Button>
                }
            </div>
        </QuizTable>
    }
}
