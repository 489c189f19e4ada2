use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::browser::storage;
use crate::hooks::{ModelHandle, use_model, use_route};
use crate::model::explore::kept::Kept;
use crate::model::explore::route::SandboxLink;
use crate::model::explore::sandbox::{Action, Sandbox};

const NOTE: &str = "sandbox";

/// What each part of the page is given.
#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub sandbox: Rc<Sandbox>,
    pub act: Callback<Action>,
}

impl Props {
    pub fn of(handle: &ModelHandle<Sandbox>) -> Self {
        Self { sandbox: Rc::new((**handle).clone()), act: handle.act.clone() }
    }
}

/// The sandbox is noted down whenever it goes out of sight, and taken up again later.
#[hook]
pub fn use_sandbox(link: &SandboxLink) -> ModelHandle<Sandbox> {
    // Frames on one page share their storage, and each has a board of its own.
    let is_noted = !use_route().address.frame.is_embedded;
    let sandbox = use_model(|_, dice| {
        let note = storage::tab_note(NOTE).filter(|_| is_noted);
        Sandbox::open(link, note.as_deref().and_then(Kept::parse), dice)
    });

    let latest = use_mut_ref(|| sandbox.clone());
    latest.replace(sandbox.clone());
    use_effect_with(is_noted, move |&is_noted| {
        let note = move || {
            if is_noted {
                storage::set_tab_note(NOTE, &latest.borrow().note());
            }
        };
        // Older Safari reports only the first on a reload, and a phone only the second before it drops a tab.
        let listeners = ["pagehide", "visibilitychange"].map(|name| {
            let note = note.clone();
            EventListener::new(&window(), name, move |_| note())
        });
        move || {
            drop(listeners);
            note();
        }
    });
    sandbox
}
