//! The pocket card.

use yew::prelude::*;

use super::small_method::{FlippingRule, KeyScript, ReadingRule};
use super::worked_steps::WorkedSteps;
use crate::components::{BoardPicture, DocumentLayout, PrintButton, Segments};
use crate::core::Size;
use crate::core::reading::TRIPLES;
use crate::hooks::{use_route, use_text};
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::links::role::Role;
use crate::model::links::train::TrainRoute;
use crate::model::train::facts::written;
use crate::model::train::pictures::WorkedBoard;

#[derive(PartialEq, Properties)]
pub struct CardPageProps {
    pub size: Size,
}

#[component]
pub fn CardPage(&CardPageProps { size }: &CardPageProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let card = if size == Size::FOUR {
        html! { <SmallCard /> }
    } else {
        html! { <FullCard /> }
    };
    let action = html! {
        <div class="row">
            <Segments<Size> name={text.get("size")} options={&SMALL_OR_FULL[..]} chosen={size}
                on_choose={navigation.go(|size| TrainRoute::Card(size).into())} />
            <PrintButton />
        </div>
    };
    html! {
        <DocumentLayout class="train-card-page" title={text.get("train-card")} {action}>
            <p class="soft">{text.get("train-card.lead")}</p>
            {card.clone()}
            <div class="train-second-card">{card}</div>
        </DocumentLayout>
    }
}

/// Each card has two sides, to be folded back to back.
#[component]
fn SmallCard() -> Html {
    let text = use_text();
    html! {
        <div class="train-card">
            <div>
                <AgreedCorner />
                <h2>{text.get("train-card-read")}</h2>
                <ReadingRule />
                <h2>{text.get("train-card-flip")}</h2>
                <FlippingRule />
            </div>
            <div>
                <WorkedDiagram size={Size::FOUR} />
                <h2>{text.get("train-tonight-guests")}</h2>
                <KeyScript />
                <p class="train-imprint">{text.get("site-name")}</p>
            </div>
        </div>
    }
}

#[component]
fn FullCard() -> Html {
    let text = use_text();
    html! {
        <div class="train-card full">
            <div>
                <AgreedCorner />
                <h2>{text.get("train-card-read")}</h2>
                <p>{text.get("train-card-read.rows")}{" "}{text.get("train-card-read.columns")}</p>
                <h2>{text.get("train-card-flip")}</h2>
                <p>{text.get("train-card-flip.words")}</p>
                <WorkedDiagram size={Size::EIGHT} />
            </div>
            <div>
                <h2>{text.get("train-card-triples")}</h2>
                <p class="train-triples" translate="no">
                    for triple in TRIPLES {
                        <span>{written(triple).0}</span>
                    }
                </p>
                <p>{text.get("train-card-triples.words")}</p>
                <h2>{text.get("train-card-check")}</h2>
                <p>{text.get("train-card-check.words")}</p>
                <h2>{text.get("train-card-script")}</h2>
                <ol class="train-script">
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

#[component]
fn AgreedCorner() -> Html {
    let text = use_text();
    html! {
        <>
            <h2>{text.get("train-card-corner")}</h2>
            <p>{text.get("train-card-corner.words")}</p>
            <p class="train-blank" />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct WorkedDiagramProps {
    size: Size,
}

#[component]
fn WorkedDiagram(&WorkedDiagramProps { size }: &WorkedDiagramProps) -> Html {
    let text = use_text();
    let WorkedBoard { layers, reading, flipping } = WorkedBoard::new(Role::Flipper, size);
    html! {
        <>
            <h2>{text.get("train-card-worked")}</h2>
            <div class="train-worked">
                <BoardPicture {layers} name={text.get("train-card-worked")} />
                <WorkedSteps steps={[reading, flipping].concat()} />
            </div>
        </>
    }
}
