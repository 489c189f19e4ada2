//! The pocket card.

use yew::prelude::*;

use crate::components::{DocumentLayout, PrintButton};
use crate::core::reading::TRIPLES;
use crate::hooks::use_text;
use crate::model::train::facts::digits;

#[component]
pub fn CardPage() -> Html {
    let text = use_text();
    html! {
        <DocumentLayout class="train-card-page" title={text.get("train-card")} action={html! { <PrintButton /> }}>
            <p class="soft">{text.get("train-card.lead")}</p>
            <PocketCard />
            <div class="train-second-card"><PocketCard /></div>
        </DocumentLayout>
    }
}

/// Two sides, to be folded back to back.
#[component]
fn PocketCard() -> Html {
    let text = use_text();
    html! {
        <div class="train-card">
            <div>
                <h2>{text.get("train-card-corner")}</h2>
                <p>{text.get("train-card-corner.words")}</p>
                <p class="train-blank" />
                <h2>{text.get("train-card-read")}</h2>
                <p>{text.get("train-card-read.rows")}</p>
                <p>{text.get("train-card-read.columns")}</p>
                <p>{text.get("train-card-read.example")}</p>
                <h2>{text.get("train-card-flip")}</h2>
                <p>{text.get("train-card-flip.words")}</p>
                <h2>{text.get("train-card-triples")}</h2>
                <p class="train-triples" translate="no">
                    for triple in TRIPLES {
                        <span>{digits(triple).0}</span>
                    }
                </p>
                <p>{text.get("train-card-triples.words")}</p>
            </div>
            <div>
                <h2>{text.get("train-card-check")}</h2>
                <p>{text.get("train-card-check.words")}</p>
                <h2>{text.get("train-card-script")}</h2>
                <ol>
                    <li>{text.get("train-card-script.leave")}</li>
                    <li>{text.get("train-card-script.zero")}</li>
                    <li>{text.get("train-card-script.guest")}</li>
                    <li>{text.get("train-card-script.name")}</li>
                </ol>
                <p>{text.get("train-card-script.corner")}</p>
                <p class="train-imprint">{text.get("site-name")}</p>
            </div>
        </div>
    }
}
