//! What if: the questions that people ask, each answered in its first sentence.

use strum::VariantArray;
use yew::prelude::*;

use super::ArticleFigure;
use crate::browser::seed;
use crate::components::{BoardView, Button, CopyButton, DocumentLayout, ExploreTabs, Status, flag};
use crate::hooks::{use_figure, use_text};
use crate::model::basics::named::Named;
use crate::model::how::short_board::ShortBoard;
use crate::model::how::trial::{PlanAction, PlanChoice, PlanTrial};

const SNIPPETS: [(&str, &str); 3] = [
    ("Python", include_str!("../../../snippets/strategy.py")),
    ("JavaScript", include_str!("../../../snippets/strategy.js")),
    ("Rust", include_str!("../../../snippets/strategy.rs")),
];

#[component]
pub fn WhatIfPage() -> Html {
    let text = use_text();
    let lead = html! { <div class="needs-script only-on-screen"><ExploreTabs /></div> };
    html! {
        <DocumentLayout class="article" {lead} title={text.get("what-if-title")} notice={html! {}}>
            <p>{text.get("what-if-lead")}</p>

            <h2 id="add">{text.get("what-if-add")}</h2>
            <p>{text.get("what-if-add.answer")}</p>
            <ArticleFigure caption={text.get("what-if-add.figure")}><TrialFigure /></ArticleFigure>

            <h2 id="odd-lines">{text.get("what-if-odd-lines")}</h2>
            <p>{text.get("what-if-odd-lines.answer")}</p>

            <h2 id="warden">{text.get("what-if-warden")}</h2>
            <p>{text.get("what-if-warden.answer")}</p>

            <h2 id="sizes">{text.get("what-if-sizes")}</h2>
            <p>{text.get("what-if-sizes.answer")}</p>
            <ArticleFigure caption={text.get("what-if-sizes.figure")}><ShortBoardFigure /></ArticleFigure>
            <p>{text.get("what-if-sizes.reason")}</p>

            <h2 id="skip">{text.get("what-if-skip")}</h2>
            <p>{text.get("what-if-skip.answer")}</p>

            <h2 id="no-marks">{text.get("what-if-no-marks")}</h2>
            <p>{text.get("what-if-no-marks.answer")}</p>

            <h2 id="masks">{text.get("what-if-masks")}</h2>
            <p>{text.get("what-if-masks.answer")}</p>

            <h2 id="code">{text.get("what-if-code")}</h2>
            <p>{text.get("what-if-code.answer")}</p>
            for (language, code) in SNIPPETS {
                <div class="snippet">
                    <div class="document-head">
                        <b translate="no">{language}</b>
                        <span class="needs-script only-on-screen">
                            <CopyButton content={code}>{text.get("what-if-code.copy")}</CopyButton>
                        </span>
                    </div>
                    <pre translate="no"><code>{code}</code></pre>
                </div>
            }

            <h2 id="elsewhere">{text.get("what-if-elsewhere")}</h2>
            <p>{text.get("what-if-elsewhere.hamming")}</p>
            <p>{text.get("what-if-elsewhere.raid")}</p>
            <p>{text.get("what-if-elsewhere.nim")}</p>
            <p>{text.get("what-if-elsewhere.pictures")}</p>
        </DocumentLayout>
    }
}

#[component]
fn TrialFigure() -> Html {
    let text = use_text();
    let (trial, on_action) = use_figure(PlanTrial::default, PlanTrial::apply);
    let use_tool = |hides_key| on_action.reform(move |()| PlanAction::HideKey(hides_key));
    html! {
        <div class="figure-parts trial" data-figure="plan">
            <div class="segments needs-script" role="group" aria-label={text.get("plan-choice")}>
                for &choice in PlanChoice::VARIANTS {
                    <button type="button" class="button" data-plan={choice.id()}
                        aria-pressed={flag(choice == trial.choice)}
                        onclick={on_action.reform(move |_| PlanAction::Choose(choice))}>
                        {text.of(choice.line("name"))}
                    </button>
                }
            </div>
            <BoardView layers={trial.layers()} is_main=false repeats=true on_press={on_action.reform(PlanAction::Press)}
                on_place_key={on_action.reform(PlanAction::PlaceKey)} />
            <div class="stack">
                <div class="row needs-script">
                    <div class="segments" role="group" aria-label={text.get("setup-tool")}>
                        <Button pressed={!trial.hides_key} on_press={use_tool(false)}>
                            {text.get("setup-tool-coins")}
                        </Button>
                        <Button pressed={trial.hides_key} on_press={use_tool(true)}>
                            {text.get("setup-tool-key")}
                        </Button>
                    </div>
                    <Button class="small" on_press={on_action.reform(|()| PlanAction::Beat(seed()))}>
                        {text.get("plan-beat")}
                    </Button>
                </div>
                <Status>
                    <p>{text.all([trial.choice.line("rule"), trial.choice.line("wins")])}</p>
                    for finding in trial.findings() {
                        <p>{text.of(finding)}</p>
                    }
                </Status>
            </div>
        </div>
    }
}

#[component]
fn ShortBoardFigure() -> Html {
    let text = use_text();
    let (short, on_press) = use_figure(ShortBoard::six_by_six, ShortBoard::move_key);
    html! {
        <div class="figure-parts">
            <BoardView layers={short.layers()} is_main=false {on_press} />
            <Status>{short.finding().map(|finding| text.of(finding))}</Status>
        </div>
    }
}
