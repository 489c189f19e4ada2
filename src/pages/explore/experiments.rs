use yew::prelude::*;

use crate::components::{Button, ButtonKind, FeedbackView};
use crate::hooks::{use_focused, use_text};
use crate::model::basics::named::Labelled;
use crate::model::explore::display::QuarterTurn;
use crate::model::explore::experiment::Experiment;
use crate::model::explore::sandbox::SandboxAction;
use crate::model::view::feedback::Feedback;

#[derive(PartialEq, Properties)]
pub struct ExperimentsProps {
    pub offered: Vec<Experiment>,
    pub on_action: Callback<SandboxAction>,
}

#[component]
pub fn Experiments(ExperimentsProps { offered, on_action }: &ExperimentsProps) -> Html {
    let text = use_text();
    html! {
        <section class="experiments">
            <h2>{text.get("explore-experiments")}</h2>
            for &experiment in offered {
                <Button on_press={on_action.reform(move |()| SandboxAction::Try(Some(experiment)))}>
                    {text.of(experiment.label())}
                </Button>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExperimentCardProps {
    pub experiment: Experiment,
    pub finding: Option<Feedback>,
    pub on_action: Callback<SandboxAction>,
}

/// The experiment that is under way.
#[component]
pub fn ExperimentCard(&ExperimentCardProps { experiment, ref finding, ref on_action }: &ExperimentCardProps) -> Html {
    let text = use_text();
    let card = use_focused(Some(experiment));
    html! {
        <section ref={card} tabindex="-1" class="card experiment" aria-label={text.of(experiment.label())}>
            <div class="experiment-question">
                <p>{text.of(experiment.question())}</p>
                if experiment == Experiment::Opposite {
                    <Button on_press={on_action.reform(|()| SandboxAction::Invert)}>
                        {text.get("explore-invert")}
                    </Button>
                } else if experiment == Experiment::Turning {
                    <Button repeats=true on_press={on_action.reform(|()| SandboxAction::Turn(QuarterTurn::Right))}>
                        {text.get("explore-turn-right")}
                    </Button>
                }
                <Button kind={ButtonKind::Quiet} on_press={on_action.reform(|()| SandboxAction::Try(None))}>
                    {text.get("explore-close")}
                </Button>
            </div>
            <FeedbackView feedback={finding.clone()} />
        </section>
    }
}
