use strum::VariantArray;
use yew::prelude::*;

use crate::components::{Button, Select};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::basics::named::Labelled;
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::links::topic::{Topic, Topics};

#[derive(PartialEq, Properties)]
pub struct TopicChoicesProps {
    pub topics: Topics,
    pub size: Size,
    pub on_topic: Callback<Topic>,
    pub on_size: Callback<Size>,
}

/// Topics and size, for worksheets and for homework.
#[component]
pub fn TopicChoices(props: &TopicChoicesProps) -> Html {
    let text = use_text();
    html! {
        <>
            <div class="topics row" role="group" aria-label={text.get("print-topics")}>
                for &topic in Topic::VARIANTS {
                    <Button pressed={props.topics.has(topic)} on_press={props.on_topic.reform(move |()| topic)}>
                        {text.of(topic.label())}
                    </Button>
                }
            </div>
            <Select<Size> name={text.get("size")} options={&SMALL_OR_FULL[..]} chosen={props.size}
                on_choose={&props.on_size} />
        </>
    }
}
