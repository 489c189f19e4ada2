//! The list of drills.

use strum::VariantArray;
use yew::prelude::*;

use super::figure::Figure;
use super::path::TableTiles;
use crate::components::{Document, Kind, Link, ProgressFile, Tile};
use crate::hooks::{use_progress, use_text};
use crate::model::message::{Message, messages};
use crate::model::named::Labelled;
use crate::model::route::Route;
use crate::model::train::drill::{Drill, Skill};
use crate::model::train::route::TrainRoute;
use crate::model::train::sitting::Sitting;
use crate::model::train::{pictures, record};

messages! {
    enum Said {
        Next { title: Message } = "train-next",
    }
}

#[component]
pub fn IndexPage() -> Html {
    let (text, saved) = (use_text(), use_progress());
    let next = Drill::suggested(&saved.progress, None).map(|drill| drill.skill);
    html! {
        <Document class="train-index" title={text.get("train-heading")} action={html! { <NextDrill kind={Kind::Primary} /> }}>
            <div class="tiles train-wide">
                <Tile to={Route::Train(TrainRoute::Path)} title={text.get("train-path")}
                    picture={html! { <Figure scene={pictures::real_table()} /> }} is_next={next.is_none()}>
                    <p>{text.get("train-path.summary")}</p>
                    <p class="train-done">{text.of(Sitting::how_many_met(&saved.progress))}</p>
                </Tile>
                <TableTiles />
            </div>
            <h2>{text.get("train-drills")}</h2>
            <p class="soft">{text.get("train-lead")}</p>
            <div class="tiles train-drills">
                for &skill in Skill::VARIANTS {
                    <Tile to={Route::Train(TrainRoute::Drill(Drill::new(skill, None)))} title={text.of(skill.label())}
                        picture={html! { <Figure scene={pictures::of_skill(skill)} /> }} is_next={next == Some(skill)}>
                        <p>{text.of(skill.summary())}</p>
                        if let Some(best) = record::best_of(skill, &saved.progress) {
                            <p class="train-done">{text.of(best)}</p>
                        }
                    </Tile>
                }
            </div>
            <ProgressFile />
        </Document>
    }
}

#[derive(PartialEq, Properties)]
pub struct NextProps {
    pub to: TrainRoute,
    #[prop_or_default]
    pub kind: Option<Kind>,
}

/// A link that names the page to come.
#[component]
pub fn NextLink(NextProps { to, kind }: &NextProps) -> Html {
    let text = use_text();
    html! { <Link to={Route::Train(to.clone())} kind={*kind}>{text.of(Said::Next { title: to.title() })}</Link> }
}

#[derive(PartialEq, Properties)]
pub struct NextDrillProps {
    #[prop_or_default]
    pub besides: Option<Drill>,
    #[prop_or_default]
    pub kind: Option<Kind>,
}

/// Leads to the first drill that is not yet fluent, and after the last to the path.
#[component]
pub fn NextDrill(&NextDrillProps { besides, kind }: &NextDrillProps) -> Html {
    let to = Drill::suggested(&use_progress().progress, besides).map_or(TrainRoute::Path, TrainRoute::Drill);
    html! { <NextLink {to} {kind} /> }
}
