//! A pupil's homework.

mod hand_in;
mod naming;
mod solving;

use yew::prelude::*;

use self::hand_in::HandInView;
use self::naming::Naming;
use self::solving::Solving;
use crate::browser::spelling::SPELLING;
use crate::components::{SaveNotice, Status};
use crate::hooks::{use_model, use_text};
use crate::model::links::homework::HomeworkLink;
use crate::model::store::homework::StoredHomework;
use crate::model::teach::homework::{Homework, HomeworkStage};

#[derive(PartialEq, Properties)]
pub struct HomeworkPageProps {
    pub link: HomeworkLink,
}

#[component]
pub fn HomeworkPage(props: &HomeworkPageProps) -> Html {
    let text = use_text();
    let homework = use_model(|opening| Homework::open(props.link, SPELLING, opening));
    let (on_action, complaint) = (&homework.on_action, homework.complaint.clone());
    let stage = match homework.stage() {
        HomeworkStage::Naming => html! {
            <Naming assignment={homework.assignment} known={homework.known_names()}
                typed={homework.typed_name.clone()} {complaint} {on_action} />
        },
        HomeworkStage::Solving(name, question) => html! {
            <Solving key={question.place} {name} question={question.clone()} {complaint} {on_action} />
        },
        HomeworkStage::Finished(hand_in) => html! { <HandInView {hand_in} {on_action} /> },
    };
    // The notices outlast the stages, since a live region that arrives with its words is not announced.
    html! {
        <>
            <SaveNotice<StoredHomework> />
            <Status>
                if let Some(notice) = &homework.notice {
                    <p class="notice">{text.of(notice)}</p>
                }
            </Status>
            {stage}
        </>
    }
}
