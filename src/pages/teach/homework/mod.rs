//! A pupil's homework.

mod hand_in;
mod naming;
mod query;
mod solving;

use yew::prelude::*;

use self::hand_in::HandInView;
use self::naming::Naming;
use self::solving::Solving;
use crate::browser::spelling::SPELLING;
use crate::components::SaveNotice;
use crate::hooks::use_model;
use crate::model::links::homework::HomeworkLink;
use crate::model::store::homework::StoredHomework;
use crate::model::teach::homework::{Homework, HomeworkStage};

#[derive(PartialEq, Properties)]
pub struct HomeworkPageProps {
    pub link: HomeworkLink,
}

#[component]
pub fn HomeworkPage(props: &HomeworkPageProps) -> Html {
    let homework = use_model(|context| Homework::open(props.link, SPELLING, context));
    let (on_action, complaint) = (&homework.on_action, homework.complaint.clone());
    let query = homework.query.clone();
    let stage = match homework.stage() {
        HomeworkStage::Naming => html! {
            <Naming assignment={homework.assignment} typed={homework.typed_name.clone()} {query} {complaint}
                {on_action} />
        },
        HomeworkStage::Solving(name, question) => html! {
            <Solving key={question.place} {name} question={question.clone()} {complaint} {on_action} />
        },
        HomeworkStage::Finished(hand_in) => html! { <HandInView {hand_in} {query} {on_action} /> },
    };
    // The notice outlasts the stages, since a live region that arrives with its words is not announced.
    html! {
        <>
            <SaveNotice<StoredHomework> />
            {stage}
        </>
    }
}
