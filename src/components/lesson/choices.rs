use yew::prelude::*;

use crate::components::Button;
use crate::hooks::use_text;
use crate::model::basics::message::Message;
use crate::model::learn::input::LessonAction;

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub choices: Vec<Message>,
    pub chosen: Option<usize>,
    pub is_open: bool,
    pub on_answer: Callback<LessonAction>,
}

/// The choices of a problem, if it has any.
#[component]
pub fn Choices(props: &ChoicesProps) -> Html {
    let text = use_text();
    html! {
        if !props.choices.is_empty() {
            <div class="answers choices">
                for (index, choice) in props.choices.iter().enumerate() {
                    <Button pressed={props.chosen == Some(index)}
                        disabled={!props.is_open && props.chosen != Some(index)}
                        on_press={props.on_answer.reform(move |()| LessonAction::Choose(index))}>
                        {text.of(choice)}
                    </Button>
                }
            </div>
        }
    }
}
