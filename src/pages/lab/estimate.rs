//! The lab's part on why a published estimate of the losses differs from ours.

use yew::prelude::*;

use crate::components::{BoardLayout, BoardPicture, Button, ButtonKind};
use crate::hooks::use_text;
use crate::model::lab::{Example, estimate};

#[derive(PartialEq, Properties)]
pub struct EstimatePartProps {
    pub lead: Html,
    pub on_open: Callback<Example>,
}

#[component]
pub fn EstimatePart(EstimatePartProps { lead, on_open }: &EstimatePartProps) -> Html {
    let text = use_text();
    let census = use_memo((), |()| estimate::census());
    let figure = html! { <BoardPicture layers={estimate::layers()} name={text.get("lab-example-name")} /> };
    let actions = html! {
        <Button kind={ButtonKind::Primary} on_press={on_open.reform(|()| estimate::example())}>
            {text.get("lab-open-example")}
        </Button>
    };
    html! {
        <BoardLayout class="lab" lead={lead.clone()} title={text.get("lab-estimate-title")} {figure} {actions}>
            <p>{text.get("lab-estimate-published")}</p>
            <p>{text.get("lab-estimate-example")}</p>
            <div class="card">
                for (counted, share) in census.iter() {
                    <div>
                        <svg class="lab-bar" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                            <rect width={share.to_string()} height="1" />
                        </svg>
                        <p class="caption">{text.of(counted)}</p>
                    </div>
                }
            </div>
            <p>{text.get("lab-estimate-cure")}</p>
        </BoardLayout>
    }
}
