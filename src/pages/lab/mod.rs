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
use crate::components::{ExploreTabs, Segments};
use crate::hooks::{use_model, use_text};
use crate::model::lab::route::{LabLink, LabRoute, Part};
use crate::model::lab::{Action, Lab};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: LabRoute,
}

#[component]
pub fn LabPage(props: &Props) -> Html {
    match props.route {
        LabRoute::Checkerboard(link) => html! { <CheckerboardPage {link} /> },
        LabRoute::Bases => html! { <BasesPage /> },
        LabRoute::Sources => html! { <SourcesPage /> },
    }
}

#[derive(PartialEq, Properties)]
struct CheckerboardProps {
    link: LabLink,
}

#[component]
fn CheckerboardPage(props: &CheckerboardProps) -> Html {
    let (text, lab) = (use_text(), use_model(|_, dice| Lab::open(&props.link, dice)));
    let lead = html! {
        <>
            <ExploreTabs />
            <Segments<Part> name={text.get("lab-parts")} options={Part::VARIANTS} chosen={lab.part} on_choose={lab.on(Action::Show)} />
        </>
    };
    let on_open = lab.on(Action::Open);
    match lab.part {
        Part::Game => html! { <GamePart {lead} game={lab.game.clone()} act={lab.on(Action::Game)} /> },
        Part::Symmetry => {
            html! { <SymmetryPart {lead} symmetric={lab.symmetric.clone()} act={lab.on(Action::Symmetric)} /> }
        }
        Part::Losses => {
            html! { <LossesPart {lead} trial={lab.trial.clone()} act={lab.on(Action::Trial)} {on_open} /> }
        }
        Part::Estimate => html! { <EstimatePart {lead} {on_open} /> },
    }
}
