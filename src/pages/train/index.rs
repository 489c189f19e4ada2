//! Tonight, the path to 8×8 and the drills, in the order in which to take them.

use strum::VariantArray;
use yew::prelude::*;

use super::figure::DrillFigureView;
use super::progress_file::ProgressFileControls;
use crate::components::{BoardPicture, ButtonKind, DocumentLayout, Icon, IconShape, Link, Tile};
use crate::hooks::{use_progress, use_text};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::route::Route;
use crate::model::links::train::{Day, TONIGHT_ID, TonightScreen, TrainRoute};
use crate::model::train::next::next_page;
use crate::model::train::{pictures, record};

messages! {
    enum NextPageMessage {
        Next { title: Message } = "train-next",
    }
}

#[component]
pub fn IndexPage() -> Html {
    let text = use_text();
    let progress = use_progress();
    let next = next_page(&progress);
    let tonight = TrainRoute::Tonight(TonightScreen::Table);
    html! {
        <DocumentLayout class="train-index" title={text.get("train-heading")}
            action={html! { <NextLink to={next.clone()} kind={ButtonKind::Primary} /> }}>
            <div class="tiles train-wide">
                <Tile to={Route::Train(tonight.clone())} title={text.get("train-tonight")} is_next={next == tonight}
                    picture={html! { <BoardPicture layers={TonightScreen::Guests.picture()} /> }}>
                    <p>{text.get("train-tonight.summary")}</p>
                    if progress.has_met(TONIGHT_ID) {
                        <p class="train-done"><Icon shape={IconShape::Tick} />{text.get("train-tonight.done")}</p>
                    }
                </Tile>
                <Tile to={Route::Train(TrainRoute::Path)} title={text.get("train-path")}
                    picture={html! { <DrillFigureView scene={pictures::real_table()} /> }}
                    is_next={matches!(next, TrainRoute::Day(_))}>
                    <p>{text.get("train-path.summary")}</p>
                    <p class="train-done">{text.of(Day::how_many_met(&progress))}</p>
                </Tile>
            </div>
            <p class="soft">{text.get("train-at-hand")}</p>
            <h2>{text.get("train-drills")}</h2>
            <p class="soft">{text.get("train-lead")}</p>
            <div class="tiles train-drills">
                for &skill in Skill::VARIANTS.iter().filter(|skill| skill.is_listed()) {
                    <Tile to={Route::Train(TrainRoute::Drill(Drill::new(skill, None)))} title={text.of(skill.label())}
                        picture={html! { <DrillFigureView scene={pictures::of_skill(skill)} /> }}
                        is_next={matches!(next, TrainRoute::Drill(drill) if drill.skill == skill)}>
                        <p>{text.of(skill.summary())}</p>
                        if let Some(best) = record::best_of(skill, &progress) {
                            <p class="train-done">{text.of(best)}</p>
                        }
                    </Tile>
                }
            </div>
            <ProgressFileControls />
        </DocumentLayout>
    }
}

#[derive(PartialEq, Properties)]
pub struct NextLinkProps {
    pub to: TrainRoute,
    #[prop_or_default]
    pub kind: Option<ButtonKind>,
}

/// A link that names the page to come.
#[component]
pub fn NextLink(NextLinkProps { to, kind }: &NextLinkProps) -> Html {
    let text = use_text();
    let title = if matches!(to, TrainRoute::Tonight(_)) { Message::new("train-tonight") } else { to.title() };
    html! { <Link to={Route::Train(to.clone())} kind={*kind}>{text.of(NextPageMessage::Next { title })}</Link> }
}

#[derive(PartialEq, Properties)]
pub struct NextDrillProps {
    #[prop_or_default]
    pub besides: Option<Drill>,
    #[prop_or_default]
    pub kind: Option<ButtonKind>,
}

/// Leads to the first drill that is not yet fluent, and after the last to the path.
#[component]
pub fn NextDrill(&NextDrillProps { besides, kind }: &NextDrillProps) -> Html {
    let to = Drill::suggested(&use_progress(), besides).map_or(TrainRoute::Path, TrainRoute::Drill);
    html! { <NextLink {to} {kind} /> }
}
