use yew::prelude::*;

use super::Props;
use crate::components::{Button, Kind, Reply, Status};
use crate::hooks::{use_focused, use_in_view, use_text};
use crate::model::explore::display::Turn;
use crate::model::explore::experiment::Experiment;
use crate::model::explore::sandbox::Action;
use crate::model::message::Message;
use crate::model::named::Labelled;
use crate::model::voice::Tone;

#[component]
pub fn Experiments(Props { sandbox, act }: &Props) -> Html {
    let text = use_text();
    html! {
        <section class="experiments">
            <h2>{text.get("explore-experiments")}</h2>
            for experiment in sandbox.experiments() {
                <Button on_press={act.reform(move |()| Action::Try(Some(experiment)))}>{text.of(experiment.label())}</Button>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub experiment: Experiment,
    pub finding: Option<(Tone, Vec<Message>)>,
    pub act: Callback<Action>,
}

/// The experiment that is under way.
#[component]
pub fn Question(&QuestionProps { experiment, ref finding, ref act }: &QuestionProps) -> Html {
    let (text, card) = (use_text(), use_focused(Some(experiment)));
    let reply = use_in_view(finding.clone());
    html! {
        <section ref={card} tabindex="-1" class="card experiment" aria-label={text.of(experiment.label())}>
            <div class="experiment-question">
                <p>{text.of(experiment.question())}</p>
                if experiment == Experiment::Opposite {
                    <Button on_press={act.reform(|()| Action::Invert)}>{text.get("explore-invert")}</Button>
                } else if experiment == Experiment::Turning {
                    <Button repeats=true on_press={act.reform(|()| Action::Turn(Turn::Right))}>{text.get("explore-turn-right")}</Button>
                }
                <Button kind={Kind::Quiet} on_press={act.reform(|()| Action::Try(None))}>{text.get("explore-close")}</Button>
            </div>
            <Status>
                if let Some((tone, said)) = finding.clone() {
                    <div ref={reply}><Reply {tone}>{text.all(said)}</Reply></div>
                }
            </Status>
        </section>
    }
}
