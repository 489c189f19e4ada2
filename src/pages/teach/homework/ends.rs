//! Before the first problem, and after the last.

use yew::prelude::*;

use crate::components::{Alert, Button, CopyButton, Document, Icon, Kind, Link, Sign, TextField};
use crate::hooks::use_text;
use crate::model::message::{Message, messages};
use crate::model::named::Labelled;
use crate::model::teach::assignment::{Assignment, PROBLEMS};
use crate::model::teach::code::HandIn;
use crate::model::teach::homework::Action;
use crate::model::teach::name::Name;
use crate::model::teach::plan::{link_to, step_for_topic};

messages! {
    enum Said {
        Lead { count: usize } = "homework-lead",
        Covers { topics: Vec<Message> } = "homework-covers",
        Score { name: Name, right: usize, count: usize } = "homework-score",
        Marked { place: usize, right: bool } = "homework-marked",
    }
}

#[derive(PartialEq, Properties)]
pub struct NamingProps {
    pub assignment: Assignment,
    pub typed: AttrValue,
    pub complaint: Option<Message>,
    pub act: Callback<Action>,
}

#[component]
pub fn Naming(props: &NamingProps) -> Html {
    let text = use_text();
    let start = props.act.reform(|()| Action::Start);
    let topics = props.assignment.topics.iter().map(Labelled::label).collect();
    html! {
        <Document class="homework-end" title={text.get("homework-title")}>
            <p>{text.of(Said::Lead { count: PROBLEMS })}</p>
            <p class="soft">{text.of(Said::Covers { topics })}</p>
            <div class="card">
                <TextField label={text.get("homework-name")} value={&props.typed} invalid={props.complaint.is_some()}
                    on_input={props.act.reform(Action::TypeName)} on_enter={&start} />
                <p class="caption">{text.get("homework-name-advice")}</p>
                <Button kind={Kind::Primary} on_press={start}>{text.get("homework-start")}</Button>
                if let Some(complaint) = &props.complaint {
                    <Alert>{text.of(complaint)}</Alert>
                }
            </div>
        </Document>
    }
}

#[derive(PartialEq, Properties)]
pub struct HandInProps {
    pub hand_in: HandIn,
    pub act: Callback<Action>,
}

#[component]
pub fn HandInView(HandInProps { hand_in, act }: &HandInProps) -> Html {
    let text = use_text();
    let (code, answers) = (AttrValue::from(hand_in.to_string()), hand_in.marked());
    let mut missed: Vec<_> =
        answers.iter().filter(|it| !it.is_right()).map(|it| it.problem.topic()).collect();
    missed.dedup();
    let score = Said::Score { name: hand_in.name.clone(), right: hand_in.score(), count: PROBLEMS };
    html! {
        <Document class="homework-end" title={text.of(score)}>
            <div class="marks">
                for (place, right) in (1..).zip(answers.iter().map(|marked| marked.is_right())) {
                    <span class={if right { "right" } else { "missed" }} role="img" aria-label={text.of(Said::Marked { place, right })}>
                        <Icon sign={if right { Sign::Tick } else { Sign::Cross }} />
                    </span>
                }
            </div>
            <div class="card">
                <p>{text.get("homework-hand-in")}</p>
                <p class="result-code" data-result-code="" translate="no">{&code}</p>
                <CopyButton kind={Kind::Primary} content={&code}>{text.get("homework-copy")}</CopyButton>
                <p class="caption">{text.get("homework-honest")}</p>
            </div>
            if !missed.is_empty() {
                <p class="row">
                    {text.get("homework-revise")}
                    for topic in missed {
                        <Link to={link_to(step_for_topic(topic))}>{text.of(topic.label())}</Link>
                    }
                </p>
            }
            <p><Button kind={Kind::Quiet} on_press={act.reform(|()| Action::ChangeName)}>{text.get("homework-change-name")}</Button></p>
        </Document>
    }
}
