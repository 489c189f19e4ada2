//! The page on which a teacher chooses homework and gets its link.

use yew::prelude::*;

use super::choices::TopicChoices;
use super::invitation::Invitation;
use super::layout::TeachLayout;
use crate::components::{Alert, Button, Link};
use crate::hooks::{use_model, use_text};
use crate::model::basics::named::Labelled;
use crate::model::links::homework::HomeworkLink;
use crate::model::links::route::Route;
use crate::model::links::teach::TeachTab;
use crate::model::teach::homework_setup::{HomeworkSetup, HomeworkSetupAction};

#[derive(PartialEq, Properties)]
pub struct SetHomeworkPageProps {
    pub link: HomeworkLink,
}

#[component]
pub fn SetHomeworkPage(props: &SetHomeworkPageProps) -> Html {
    let text = use_text();
    let setting = use_model(|context| HomeworkSetup::open(props.link, context));
    let assignment = setting.assignment;
    let set_before = setting.set_before();
    let for_pupils = assignment.for_pupils();
    html! {
        <TeachLayout tab={TeachTab::Homework} title={text.get("teach-set-title")}>
            <div class="halves">
                <div class="stack">
                    <p>{text.get("teach-set-lead")}</p>
                    <h2>{text.get("teach-set-choose")}</h2>
                    <TopicChoices topics={assignment.topics} size={assignment.size}
                        on_topic={setting.on(HomeworkSetupAction::Topic)}
                        on_size={setting.on(HomeworkSetupAction::Size)} />
                    if let Some(refusal) = &setting.refusal {
                        <Alert>{text.of(refusal)}</Alert>
                    }
                    <h2>{text.get("teach-set-share")}</h2>
                    <div class="row">
                        <p class="soft">{text.of(assignment.label())}</p>
                        <Button class="small" on_press={setting.on(|()| HomeworkSetupAction::NewProblems)}>
                            {text.get("print-new-problems")}
                        </Button>
                    </div>
                    <p>{text.get("teach-set-share.how")}</p>
                    <p><Link to={for_pupils.clone()}>{text.get("teach-set-try")}</Link></p>
                    <h2>{text.get("teach-set-collect")}</h2>
                    <p>{text.get("teach-set-collect.how")}</p>
                    <p class="caption">{text.get("teach-honest")}</p>
                </div>
                <div class="stack">
                    <div class="card">
                        <Invitation to={for_pupils} on_copy={setting.on(|()| HomeworkSetupAction::Copied)} />
                    </div>
                    if !set_before.is_empty() {
                        <section class="stack">
                            <h2>{text.get("teach-set-before")}</h2>
                            for earlier in set_before {
                                <Link to={Route::from(earlier.link())}>{text.of(earlier.label())}</Link>
                            }
                        </section>
                    }
                </div>
            </div>
        </TeachLayout>
    }
}
