use std::rc::Rc;

use yew::prelude::*;

use crate::components::Link;
use crate::hooks::use_text;
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::links::course::StepId;
use crate::model::links::route::Route;
use crate::model::teach::class::{Class, CommonSlip, Score, slip_name};
use crate::model::teach::plan::{step_for_slip, step_for_topic};

messages! {
    enum FindingMessage {
        Weakest { right: usize, of: usize } = "teach-weakest-score",
        Slip { answers: usize, pupils: usize } = "teach-slip-count",
        GoOver { step: Message } = "teach-go-over",
    }
}

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub class: Rc<Class>,
}

/// What to teach again.
#[component]
pub fn Findings(FindingsProps { class }: &FindingsProps) -> Html {
    let text = use_text();
    let weakest = class.weakest_topic().map(|topic| (topic, class.score(Some(topic))));
    html! {
        <div class="findings">
            <section class="card">
                <h2>{text.get("teach-weakest")}</h2>
                if let Some((topic, Score { right, of })) = weakest {
                    <Finding name={topic.label()} evidence={FindingMessage::Weakest { right, of }}
                        step={step_for_topic(topic)} />
                } else {
                    <p>{text.get("teach-no-weakest")}</p>
                }
            </section>
            <section class="card">
                <h2>{text.get("teach-slip")}</h2>
                if let Some(CommonSlip { slip, answers, pupils }) = class.commonest_slip() {
                    <Finding name={slip_name(slip)} evidence={FindingMessage::Slip { answers, pupils }}
                        step={step_for_slip(slip)} />
                } else {
                    <p>{text.get("teach-no-slip")}</p>
                }
            </section>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FindingProps {
    name: Message,
    evidence: FindingMessage,
    step: StepId,
}

#[component]
fn Finding(props: &FindingProps) -> Html {
    let text = use_text();
    html! {
        <>
            <p class="finding">{text.of(&props.name)}</p>
            <p>{text.of(&props.evidence)}</p>
            <p>
                <Link to={Route::from(props.step)}>{text.of(FindingMessage::GoOver { step: props.step.title() })}</Link>
            </p>
        </>
    }
}
