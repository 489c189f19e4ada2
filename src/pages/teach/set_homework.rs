use yew::prelude::*;

use super::choices::Choices;
use super::desk::DeskPage;
use super::invitation::Invitation;
use crate::components::{Alert, Link};
use crate::hooks::{use_model, use_text};
use crate::model::teach::assignment::HomeworkLink;
use crate::model::teach::route::Desk;
use crate::model::teach::setting::{Action, Setting};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: HomeworkLink,
}

#[component]
pub fn SetHomeworkPage(props: &Props) -> Html {
    let text = use_text();
    let setting = use_model(|_, dice| Setting { assignment: props.link.assignment(dice), refusal: None });
    let assignment = setting.assignment;
    let for_pupils = assignment.for_pupils();
    html! {
        <DeskPage desk={Desk::Homework} title={text.get("teach-set-title")}>
            <div class="halves">
                <div class="stack">
                    <p>{text.get("teach-set-lead")}</p>
                    <h2>{text.get("teach-set-choose")}</h2>
                    <Choices topics={assignment.topics} size={assignment.size}
                        on_topic={setting.on(Action::Topic)} on_size={setting.on(Action::Size)} />
                    if let Some(refusal) = &setting.refusal {
                        <Alert>{text.of(refusal)}</Alert>
                    }
                    <h2>{text.get("teach-set-share")}</h2>
                    <p>{text.get("teach-set-share.how")}</p>
                    <p><Link to={for_pupils.clone()}>{text.get("teach-set-try")}</Link></p>
                    <h2>{text.get("teach-set-collect")}</h2>
                    <p>{text.get("teach-set-collect.how")}</p>
                    <p class="caption">{text.get("teach-honest")}</p>
                </div>
                <div class="card"><Invitation to={for_pupils} /></div>
            </div>
        </DeskPage>
    }
}
