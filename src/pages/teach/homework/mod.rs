//! A pupil's homework.

mod ends;
mod solving;

use yew::prelude::*;

use self::ends::{HandInView, Naming};
use self::solving::Solving;
use crate::browser::{focus, storage};
use crate::components::Status;
use crate::hooks::{use_model, use_text};
use crate::model::teach::assignment::HomeworkLink;
use crate::model::teach::homework::{Homework, Stage};
use crate::model::teach::question::Input;
use crate::model::teach::stored;

const NOTE: &str = "homework";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: HomeworkLink,
}

#[component]
pub fn HomeworkPage(props: &Props) -> Html {
    let (text, is_kept) = (use_text(), use_state_eq(|| true));
    let homework = use_model(|_, dice| {
        let attempts = stored::read(storage::note(NOTE).as_deref()).unwrap_or_default();
        Homework::open(props.link.assignment(dice), attempts)
    });
    use_effect_with((homework.attempt().cloned(), is_kept.setter()), |(attempt, is_kept)| {
        if let Some(attempt) = attempt {
            let text = attempt.stored_in(storage::note(NOTE).as_deref());
            is_kept.set(text.is_some_and(|text| storage::set_note(NOTE, &text)));
        }
    });
    let stage = homework.stage();
    let wants_number = matches!(&stage, Stage::Solving(_, question) if question.input() == Input::Number);
    use_effect_with(homework.attempt().map(|attempt| attempt.place()), move |place| {
        let has_field = place.is_none() || wants_number;
        focus::move_to(if has_field { "main input" } else { "h1" });
    });
    let (act, complaint) = (&homework.act, homework.complaint.clone());
    html! {
        <>
            <div class={classes!((!*is_kept).then_some("notice"))}>
                <Status>
                    if !*is_kept {
                        {text.get("homework-not-kept")}
                    }
                </Status>
            </div>
            {match stage {
                Stage::Naming => html! {
                    <Naming assignment={homework.assignment} typed={homework.typed_name.clone()} {complaint} {act} />
                },
                Stage::Solving(name, question) => html! { <Solving {name} {question} {complaint} {act} /> },
                Stage::Finished(hand_in) => html! { <HandInView {hand_in} {act} /> },
            }}
        </>
    }
}
