//! Asks who is there.

use yew::prelude::*;

use super::query::Query;
use crate::browser::{address, is_framed};
use crate::components::{Alert, Button, ButtonKind, DocumentLayout, TextField};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::teach::homework::{HomeworkAction, HomeworkQuery};

messages! {
    enum NamingMessage {
        Lead { count: usize } = "homework-lead",
    }
}

#[derive(PartialEq, Properties)]
pub struct NamingProps {
    pub assignment: Assignment,
    pub query: Option<HomeworkQuery>,
    pub typed: AttrValue,
    pub complaint: Option<Message>,
    pub on_action: Callback<HomeworkAction>,
}

#[component]
pub fn Naming(NamingProps { assignment, query, typed, complaint, on_action }: &NamingProps) -> Html {
    let text = use_text();
    let start = on_action.reform(|()| HomeworkAction::Start);
    html! {
        <DocumentLayout class="homework-end" title={text.get("homework-title")} notice={Html::default()}>
            <p class="soft">{text.of(assignment.label())}</p>
            <p>{text.of(NamingMessage::Lead { count: PROBLEMS })}</p>
            <div class="card">
                <TextField label={text.get("homework-name")} value={typed} invalid={complaint.is_some()} autofocus=true
                    on_input={on_action.reform(HomeworkAction::TypeName)} on_enter={&start} />
                <p class="caption">{text.get("homework-name-advice")}</p>
                if let Some(query) = query.clone() {
                    <Query {query} {on_action} />
                } else {
                    <>
                        <Button kind={ButtonKind::Primary} on_press={start}>{text.get("homework-start")}</Button>
                        if let Some(complaint) = complaint {
                            <Alert>{text.of(complaint)}</Alert>
                        }
                    </>
                }
            </div>
            if is_framed() {
                <p class="caption">
                    {text.get("homework-framed")}{" "}
                    <a href={address::shared(&assignment.for_pupils(), text.language(), false)} target="_blank">
                        {text.get("homework-open-alone")}
                    </a>
                </p>
            }
        </DocumentLayout>
    }
}
