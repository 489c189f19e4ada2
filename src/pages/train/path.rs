//! The seven days.

use strum::VariantArray;
use yew::prelude::*;

use super::figure::DrillFigureView;
use super::index::NextLink;
use crate::components::{ButtonKind, DocumentLayout, Icon, IconShape, Tile};
use crate::core::Size;
use crate::hooks::{use_progress, use_text};
use crate::model::basics::named::Named;
use crate::model::links::route::Route;
use crate::model::links::train::{Day, OwnBoardLink, TrainRoute};
use crate::model::train::pictures;

#[component]
pub fn PathPage() -> Html {
    let text = use_text();
    let progress = use_progress();
    let next = Day::first_unmet(&progress);
    let to = next.map_or(TrainRoute::Card(Size::EIGHT), TrainRoute::Day);
    let action = html! { <NextLink {to} kind={ButtonKind::Primary} /> };
    html! {
        <DocumentLayout class="train-index" title={text.get("train-path")} {action}>
            <p class="soft">{text.get("train-path.lead")}{" "}{text.of(Day::how_many_met(&progress))}</p>
            <div class="tiles">
                for &day in Day::VARIANTS {
                    <Tile to={Route::Train(TrainRoute::Day(day))} title={text.of(day.title())}
                        picture={html! { <DrillFigureView scene={pictures::of_day(day)} /> }}
                        is_next={next == Some(day)}>
                        if progress.has_met(day.id()) {
                            <p class="train-done"><Icon shape={IconShape::Tick} />{text.get("train-goal-met")}</p>
                        } else {
                            {text.of(day.aim())}
                        }
                    </Tile>
                }
            </div>
            <h2>{text.get("train-path-table")}</h2>
            <div class="tiles train-wide"><TableTiles /></div>
        </DocumentLayout>
    }
}

/// The two things to have beside a real board.
#[component]
fn TableTiles() -> Html {
    let text = use_text();
    let card = html! {
        <svg class="train-card-picture" viewBox="0 0 120 84">
            <rect width="120" height="84" rx="4" />
            <path d="M60 0v84" stroke-dasharray="2 3" />
            <path d="M9 20h42M9 26h32M9 46h42M9 52h42M9 58h24" />
            <path d="M69 20h42M69 26h36M69 36h42M69 42h28M69 52h42M69 58h38M69 68h30" />
            <path d="M9 12h22M9 38h28M69 12h26M9 71h9m2 0h9m2 0h9m2 0h9" stroke-width="4" />
        </svg>
    };
    html! {
        <>
            <Tile to={Route::Train(TrainRoute::OwnBoard(OwnBoardLink::default()))} title={text.get("train-own")}
                picture={html! { <DrillFigureView scene={pictures::half_copied()} /> }}>
                {text.get("train-own.summary")}
            </Tile>
            <Tile to={Route::Train(TrainRoute::Card(Size::EIGHT))} title={text.get("train-card")} picture={card}>
                {text.get("train-card.summary")}
            </Tile>
        </>
    }
}
