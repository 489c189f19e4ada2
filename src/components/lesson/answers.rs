use yew::prelude::*;

use crate::components::{AnswerField, Button, ButtonKind};
use crate::hooks::use_text;
use crate::model::basics::message::Message;
use crate::model::learn::input::{Control, LessonAction};

#[derive(PartialEq, Properties)]
pub struct AnswersProps {
    /// Counts the problems, so that each has an empty field.
    pub asked: usize,
    pub control: Control,
    pub choices: Vec<Message>,
    pub chosen: Option<usize>,
    pub is_open: bool,
    pub on_answer: Callback<LessonAction>,
}

/// The field or the choices of a problem, if it has any.
#[component]
pub fn Answers(props: &AnswersProps) -> Html {
    let text = use_text();
    html! {
        if props.control == Control::Number && props.is_open {
            <AnswerField key={props.asked} kind={ButtonKind::Primary}
                on_answer={props.on_answer.reform(LessonAction::Type)} />
        } else if !props.choices.is_empty() {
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
