//! The method on 4×4 and its script, in the same words for Tonight and for the pocket card.

use yew::prelude::*;

use crate::hooks::use_text;

#[component]
pub fn ReadingRule() -> Html {
    let text = use_text();
    html! {
        <>
            <p>{text.get("train-rule-read")}</p>
            <dl class="train-cases">
                <div><dt>{text.get("train-rule-read.if-one")}</dt><dd>{text.get("train-rule-read.one")}</dd></div>
                <div><dt>{text.get("train-rule-read.if-two")}</dt><dd>{text.get("train-rule-read.two")}</dd></div>
                <div><dt>{text.get("train-rule-read.if-else")}</dt><dd>{text.get("train-rule-read.else")}</dd></div>
            </dl>
            <p>{text.get("train-rule-read.columns")}</p>
        </>
    }
}

#[component]
pub fn FlippingRule() -> Html {
    let text = use_text();
    html! {
        <>
            <p>{text.get("train-rule-flip")}</p>
            <dl class="train-cases">
                <div><dt>{text.get("train-rule-flip.if-same")}</dt><dd>{text.get("train-rule-flip.same")}</dd></div>
                <div><dt>{text.get("train-rule-flip.if-zero")}</dt><dd>{text.get("train-rule-flip.zero")}</dd></div>
                <div><dt>{text.get("train-rule-flip.if-else")}</dt><dd>{text.get("train-rule-flip.else")}</dd></div>
            </dl>
            <p>{text.get("train-rule-flip.columns")}</p>
        </>
    }
}

#[component]
pub fn KeyScript() -> Html {
    let text = use_text();
    html! {
        <ol class="train-script">
            <li>{text.get("train-script.leave")}</li>
            <li>{text.get("train-script.flip")}</li>
            <li>{text.get("train-script.find")}</li>
        </ol>
    }
}
