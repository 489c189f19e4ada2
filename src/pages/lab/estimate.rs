use yew::prelude::*;

use crate::components::{Button, Kind, Picture, Table};
use crate::hooks::use_text;
use crate::model::lab::{Example, estimate};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lead: Html,
    pub on_open: Callback<Example>,
}

#[component]
pub fn EstimatePart(Props { lead, on_open }: &Props) -> Html {
    let (text, census) = (use_text(), use_memo((), |()| estimate::census()));
    let felt = html! { <Picture layers={estimate::layers()} name={text.get("lab-example-name")} /> };
    let actions = html! {
        <Button kind={Kind::Primary} on_press={on_open.reform(|()| estimate::example())}>{text.get("lab-open-example")}</Button>
    };
    html! {
        <Table class="lab" lead={lead.clone()} title={text.get("lab-estimate-title")} {felt} {actions}>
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
        </Table>
    }
}
