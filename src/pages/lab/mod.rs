//! The checkerboard lab, the gallery of bases, and the page of sources.

mod bases;
mod estimate;
mod figures;
mod game;
mod losses;
mod sources;
mod symmetry;

use strum::VariantArray;
use yew::prelude::*;

use self::bases::BasesPage;
use self::estimate::EstimatePart;
use self::game::GamePart;
use self::losses::LossesPart;
use self::sources::SourcesPage;
use self::symmetry::SymmetryPart;
use crate::components::{ExploreTabs, Segments, Status};
use crate::hooks::{use_model, use_text};
use crate::model::lab::{Lab, LabAction};
use crate::model::links::lab::{LabLink, LabPart, LabRoute};

#[derive(PartialEq, Properties)]
pub struct LabPageProps {
    pub route: LabRoute,
}

#[component]
pub fn LabPage(props: &LabPageProps) -> Html {
    match props.route {
        LabRoute::Checkerboard(link) => html! { <CheckerboardPage {link} /> },
        LabRoute::Bases => html! { <BasesPage /> },
        LabRoute::Sources => html! { <SourcesPage /> },
    }
}

#[derive(PartialEq, Properties)]
struct CheckerboardPageProps {
    link: LabLink,
}

#[component]
fn CheckerboardPage(props: &CheckerboardPageProps) -> Html {
    let text = use_text();
    let lab = use_model(|context| Lab::open(&props.link, context));
    let lead = html! {
        <>
            <ExploreTabs />
            <Segments<LabPart> name={text.get("lab-parts")} options={LabPart::VARIANTS} chosen={lab.part}
                on_choose={lab.on(LabAction::Show)} />
        </>
    };
    let on_open = lab.on(LabAction::Open);
    let part = match lab.part {
        LabPart::Game => html! { <GamePart {lead} game={lab.game.clone()} on_action={lab.on(LabAction::Game)} /> },
        LabPart::Symmetry => {
            html! { <SymmetryPart {lead} symmetric={lab.symmetric.clone()} on_action={lab.on(LabAction::Symmetric)} /> }
        }
        LabPart::Losses => {
            html! { <LossesPart {lead} trial={lab.trial.clone()} on_action={lab.on(LabAction::Trial)} {on_open} /> }
        }
        LabPart::Estimate => html! { <EstimatePart {lead} {on_open} /> },
    };
    html! {
        <>
            {part}
            // Outside the parts, since a status that enters the page with its words is not announced.
            <Status><p class="spoken">{lab.status().map(|status| text.of(status))}</p></Status>
        </>
    }
}
