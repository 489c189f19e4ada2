//! The page that credits the sources, and compares how they number the squares.

use yew::prelude::*;

use crate::components::{BoardPicture, DocumentLayout, ExploreTabs};
use crate::hooks::use_text;
use crate::model::lab::sources::{layers, numberings, sources};

#[component]
pub fn SourcesPage() -> Html {
    let text = use_text();
    html! {
        <DocumentLayout class="lab-document" lead={html! { <ExploreTabs /> }} title={text.get("lab-sources-title")}>
            <div class="lab-cards">
                for source in sources() {
                    <section class="card">
                        <h2>{text.of(source.name)}</h2>
                        <p>{text.of(source.work)}</p>
                        <p class="caption">{text.get("lab-in-this-app")}</p>
                        <p class="lab-ideas">{text.of(source.ideas)}</p>
                    </section>
                }
            </div>
            <p>{text.get("lab-own-work")}</p>
            <h2>{text.get("lab-numbering")}</h2>
            <p>{text.get("lab-numbering.why")}</p>
            <div class="lab-numbering">
                <BoardPicture layers={layers()} name={text.get("lab-numbering.board")} />
                <div class="stack">
                    <table>
                        <thead>
                            <tr>
                                <th scope="col">{text.get("lab-numbering.column")}</th>
                                <th scope="col">{text.get("row-value")}</th>
                                <th scope="col">{text.get("row-key")}</th>
                                <th scope="col">{text.get("row-flip")}</th>
                            </tr>
                        </thead>
                        <tbody>
                            for worked in numberings() {
                                <tr>
                                    <th scope="row">{text.of(worked.name)}</th>
                                    <td>{worked.value}</td>
                                    <td>{worked.key}</td>
                                    <td>{worked.flip}</td>
                                </tr>
                            }
                        </tbody>
                    </table>
                    <p class="caption">{text.get("lab-numbering.note")}</p>
                </div>
            </div>
        </DocumentLayout>
    }
}
