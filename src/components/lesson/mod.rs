//! The steps of the course, for any page to mount.

mod answers;
mod figures;
mod games;
mod glossary;
mod problem;
mod stacks;
mod stars;
mod trail;

use yew::prelude::*;

pub use self::figures::FigureView;
use self::games::{RoundStep, WardenStep};
use self::glossary::Terms;
use self::problem::ProblemStep;
pub use self::stars::StarRow;
use crate::model::learn::course::Place;
use crate::model::learn::steps::Task;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Setting {
    /// Leads on to the next step, and records stars.
    #[default]
    Lesson,
    /// Has large type and a way to show the answer. It leads nowhere, and records nothing.
    Slide,
}

#[derive(Clone, PartialEq, Properties)]
pub struct StepProps {
    pub place: Place,
    /// Fixes the problem. Without it, each visit has a new one.
    #[prop_or_default]
    pub seed: Option<u32>,
    #[prop_or_default]
    pub setting: Setting,
    /// Stands among the buttons at the foot.
    #[prop_or_default]
    pub children: Html,
}

/// One step, as a whole table. Give it a `key` that changes with the place and the seed.
#[component]
pub fn StepView(props: &StepProps) -> Html {
    html! {
        <Terms>
            {match props.place.step().task {
                Task::Problem(_) | Task::Stars(_) => html! { <ProblemStep ..props.clone() /> },
                Task::Warden => html! { <WardenStep ..props.clone() /> },
                Task::Round(..) | Task::RoundStars(_) => html! { <RoundStep ..props.clone() /> },
            }}
        </Terms>
    }
}
