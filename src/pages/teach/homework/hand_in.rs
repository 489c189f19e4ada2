//! The score, and the code to hand in.

use yew::prelude::*;

use super::query::Query;
use crate::components::{Button, ButtonKind, CopyButton, DocumentLayout, Icon, IconShape, Link};
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::basics::named::Labelled;
use crate::model::links::homework::PROBLEMS;
use crate::model::links::route::Route;
use crate::model::store::pupil_name::PupilName;
use crate::model::store::result_code::HandIn;
use crate::model::teach::homework::{HomeworkAction, HomeworkQuery};
use crate::model::teach::plan::step_for_topic;

messages! {
    enum ScoreMessage {
        Score { name: PupilName, right: usize, count: usize } = "homework-score",
        Marked { place: usize, right: bool } = "homework-marked",
    }
}

#[derive(PartialEq, Properties)]
pub struct HandInViewProps {
    pub hand_in: HandIn,
    pub query: Option<HomeworkQuery>,
    pub on_action: Callback<HomeworkAction>,
}

#[component]
pub fn HandInView(HandInViewProps { hand_in, query, on_action }: &HandInViewProps) -> Html {
    let text = use_text();
    let (code, answers) = (AttrValue::from(hand_in.to_string()), hand_in.marked());
    let mut missed: Vec<_> = answers.iter().filter(|it| !it.is_right()).map(|it| it.problem.topic()).collect();
    missed.dedup();
    let score = ScoreMessage::Score { name: hand_in.name.clone(), right: hand_in.score(), count: PROBLEMS };
    html! {
        <DocumentLayout class="homework-end" title={text.of(score)} notice={Html::default()}>
            <div class="homework-marks">
                for (place, right) in (1..).zip(answers.iter().map(|marked| marked.is_right())) {
                    <span class={if right { "right" } else { "missed" }} role="img"
                        aria-label={text.of(ScoreMessage::Marked { place, right })}>
                        <Icon shape={if right { IconShape::Tick } else { IconShape::Cross }} />
                    </span>
                }
            </div>
            <div class="card">
                <p>{text.get("homework-hand-in")}</p>
                <p class="result-code" data-result-code="" translate="no">{&code}</p>
                <CopyButton kind={ButtonKind::Primary} content={&code}>{text.get("homework-copy")}</CopyButton>
                <p class="caption">{text.get("homework-honest")}</p>
            </div>
            if !missed.is_empty() {
                <p class="row">
                    {text.get("homework-revise")}
                    for topic in missed {
                        <Link to={Route::from(step_for_topic(topic))}>{text.of(topic.label())}</Link>
                    }
                </p>
            }
            <div>
                if let Some(query) = query.clone() {
                    <Query {query} {on_action} />
                } else {
                    <p class="row">
                        <Button kind={ButtonKind::Quiet} on_press={on_action.reform(|()| HomeworkAction::ChangeName)}>
                            {text.get("homework-change-name")}
                        </Button>
                        <Button kind={ButtonKind::Quiet} on_press={on_action.reform(|()| HomeworkAction::AskToRemove)}>
                            {text.get("homework-remove")}
                        </Button>
                    </p>
                }
            </div>
        </DocumentLayout>
    }
}
