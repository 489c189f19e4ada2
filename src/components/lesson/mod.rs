//! The steps of the course, for any page to mount.

mod buttons;
mod choices;
mod figures;
mod games;
mod glossary;
mod navigation;
mod problem;
mod stars;

use std::rc::Rc;

use yew::prelude::*;

use self::games::{RoundStep, WardenStep};
use self::glossary::Terms;
use self::problem::ProblemStep;
use crate::model::learn::visit::{OpenTask, StepAction, StepVisit};

pub use self::figures::{FigureView, TargetsView};
pub use self::stars::StarRow;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum StepMode {
    /// Leads on to the next step.
    #[default]
    Lesson,
    /// Has large type and a way to show the answer, and leads nowhere.
    Slide,
}

#[derive(Clone, Properties)]
pub struct StepProps {
    pub visit: Rc<StepVisit>,
    pub on_action: Callback<StepAction>,
    #[prop_or_default]
    pub mode: StepMode,
}

/// A visit holds its problem as a function, which cannot be compared.
impl PartialEq for StepProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.visit, &other.visit) && self.on_action == other.on_action && self.mode == other.mode
    }
}

/// One step, as a whole page.
#[component]
pub fn StepView(props: &StepProps) -> Html {
    html! {
        <Terms>
            {match props.visit.task {
                OpenTask::Problem(_) => html! { <ProblemStep ..props.clone() /> },
                OpenTask::Warden(_) => html! { <WardenStep ..props.clone() /> },
                OpenTask::Round(_) => html! { <RoundStep ..props.clone() /> },
            }}
        </Terms>
    }
}
