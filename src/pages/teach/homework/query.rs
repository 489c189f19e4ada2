//! The two things that a pupil is asked to confirm.

use yew::prelude::*;

use crate::components::{Button, ButtonKind};
use crate::hooks::{use_focused, use_text};
use crate::model::basics::message::messages;
use crate::model::store::pupil_name::PupilName;
use crate::model::teach::homework::{HomeworkAction, HomeworkQuery};

messages! {
    enum QueryMessage {
        IsThisYou { name: PupilName } = "homework-is-this-you",
    }
}

#[derive(PartialEq, Properties)]
pub struct QueryProps {
    pub query: HomeworkQuery,
    pub on_action: Callback<HomeworkAction>,
}

#[component]
pub fn Query(QueryProps { query, on_action }: &QueryProps) -> Html {
    let text = use_text();
    let node = use_focused(Some(()));
    let (question, yes, no) = match query.clone() {
        HomeworkQuery::IsThisYou(name) => {
            (text.of(QueryMessage::IsThisYou { name }), text.get("homework-it-is-me"), text.get("homework-not-me"))
        }
        HomeworkQuery::Remove => (text.get("homework-ask-remove"), text.get("teach-remove"), text.get("cancel")),
    };
    let kind = if *query == HomeworkQuery::Remove { ButtonKind::Plain } else { ButtonKind::Primary };
    html! {
        <div ref={node} class="stack" role="group" aria-label={question.clone()} tabindex="-1">
            <p>{question}</p>
            <div class="row">
                <Button {kind} on_press={on_action.reform(|()| HomeworkAction::Reply(true))}>{yes}</Button>
                <Button on_press={on_action.reform(|()| HomeworkAction::Reply(false))}>{no}</Button>
            </div>
        </div>
    }
}
