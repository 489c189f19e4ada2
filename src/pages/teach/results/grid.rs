use std::rc::Rc;

use yew::prelude::*;

use crate::hooks::use_text;
use crate::model::message::messages;
use crate::model::named::Labelled;
use crate::model::teach::class::{Class, Score, slip_name};

messages! {
    enum Said {
        Class { count: usize } = "teach-class",
        Score { right: usize, of: usize } = "teach-score",
        Percent { percent: usize } = "teach-percent",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Rc<Class>,
}

/// Pupils against topics.
#[component]
pub fn ResultGrid(Props { class }: &Props) -> Html {
    let text = use_text();
    let topics = class.assignment.topics;
    let with_total = || topics.iter().map(Some).chain([None]);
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
                        <tr key={pupil.name.as_str()}>
                            <th scope="row"><bdi translate="no">{pupil.name.as_str()}</bdi></th>
                            for score @ Score { right, of } in with_total().map(|topic| pupil.score(topic)) {
                                <td class={<&str>::from(score.band())}>{text.of(Said::Score { right, of })}</td>
                            }
                            <td>{pupil.slip().map(|slip| Html::from(text.of(slip_name(slip))))}</td>
                        </tr>
                    }
                </tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{text.of(Said::Class { count: class.pupils.len() })}</th>
                        for score in with_total().map(|topic| class.score(topic)) {
                            <td>{text.of(Said::Percent { percent: score.percent() })}</td>
                        }
                        <td />
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}
