use yew::prelude::*;

use crate::hooks::use_text;
use crate::model::basics::message::Message;

#[derive(PartialEq, Properties)]
pub struct WorkedStepsProps {
    pub steps: Vec<Message>,
    #[prop_or_default]
    pub class: Classes,
}

/// The working of an example. Each step starts a line, so that its numbers do not run into the next one's.
#[component]
pub fn WorkedSteps(WorkedStepsProps { steps, class }: &WorkedStepsProps) -> Html {
    let text = use_text();
    html! {
        <div class={classes!("train-steps", class.clone())}>
            for step in steps {
                <p>{text.of(step)}</p>
            }
        </div>
    }
}
