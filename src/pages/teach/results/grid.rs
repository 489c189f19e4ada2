use std::rc::Rc;

use yew::prelude::*;

use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::basics::named::Labelled;
use crate::model::store::pupil_name::PupilName;
use crate::model::store::results::ResultRow;
use crate::model::teach::class::{Class, Score, slip_name};

messages! {
    enum GridMessage {
        Class { count: usize } = "teach-class",
        Score { right: usize, of: usize } = "teach-score",
        Percent { percent: usize } = "teach-percent",
        Edit { name: PupilName } = "teach-edit-row",
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultGridProps {
    pub class: Rc<Class>,
    pub on_edit: Callback<ResultRow>,
}

/// Pupils against topics.
#[component]
pub fn ResultGrid(ResultGridProps { class, on_edit }: &ResultGridProps) -> Html {
    let text = use_text();
    let topics = class.assignment.topics;
    let with_total = || topics.iter().map(Some).chain([None]);
    let edit = |row: ResultRow| on_edit.reform(move |_: MouseEvent| row.clone());
    html! {
        <div class="result-grid" role="region" aria-label={text.get("teach-results-title")} tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{text.get("teach-pupil")}</th>
                        for topic in topics.iter() {
                            <th scope="col">{text.of(topic.label())}</th>
                        }
                        <th scope="col">{text.get("teach-total")}</th>
                        <th scope="col">{text.get("teach-slip")}</th>
                    </tr>
                </thead>
                <tbody>
                    for pupil in &class.pupils {
                        <tr key={format!("{} {}", pupil.row.hand_in, pupil.row.name)}>
                            <th scope="row">
                                <button type="button" class="pupil" onclick={edit(pupil.row.clone())}
                                    title={text.of(GridMessage::Edit { name: pupil.row.name.clone() })}>
                                    <bdi translate="no">{pupil.row.name.as_str()}</bdi>
                                </button>
                            </th>
                            for score @ Score { right, of } in with_total().map(|topic| pupil.score(topic)) {
                                <td class={<&str>::from(score.band())}>{text.of(GridMessage::Score { right, of })}</td>
                            }
                            <td>{pupil.slip().map(|slip| Html::from(text.of(slip_name(slip))))}</td>
                        </tr>
                    }
                </tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{text.of(GridMessage::Class { count: class.pupils.len() })}</th>
                        for score in with_total().map(|topic| class.score(topic)) {
                            <td>{text.of(GridMessage::Percent { percent: score.percent() })}</td>
                        }
                        <td />
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}
