use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::browser::storage;
use crate::model::progress::vault::Trouble;
use crate::model::progress::{Change, Progress};

/// What is remembered, as of the last change in this tab or another.
#[derive(Clone, PartialEq)]
pub struct Saved {
    pub progress: Rc<Progress>,
    pub trouble: Option<Trouble>,
    /// Stored texts that could not be read.
    pub kept_aside: Rc<[String]>,
}

impl Saved {
    fn now() -> Self {
        Self {
            progress: storage::progress(),
            trouble: storage::trouble(),
            kept_aside: storage::kept_aside().into(),
        }
    }

    pub fn record(&self, changes: Vec<Change>) {
        storage::record(changes);
    }

    /// Says whether the new progress was saved.
    pub fn replace(&self, progress: Progress) -> bool {
        storage::replace(progress)
    }

    /// Says whether the empty progress was saved.
    pub fn reset(&self) -> bool {
        storage::reset()
    }
}

#[hook]
pub fn use_progress() -> Saved {
    use_context().expect("the app provides progress")
}

#[component]
pub fn ProgressProvider(props: &ChildrenProps) -> Html {
    let saved = use_state_eq(Saved::now);
    use_effect_with(saved.setter(), |saved| {
        let saved = saved.clone();
        let listener = storage::watch(Callback::from(move |()| saved.set(Saved::now())));
        || drop(listener)
    });
    html! { <ContextProvider<Saved> context={(*saved).clone()}>{props.children.clone()}</ContextProvider<Saved>> }
}
