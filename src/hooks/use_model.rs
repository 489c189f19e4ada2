//! The one way in which a page runs an activity, and in which anything is remembered.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::use_route;
use crate::browser;
use crate::browser::storage::{InBrowser, TAB};
use crate::model::contract::{Model, PageContext, apply_and_store};
use crate::model::store::tab::Snapshot;

/// Derefs to the model, and makes the callbacks that act on it.
#[derive(Clone)]
pub struct ModelHandle<M: Model> {
    /// For a component that takes the whole model, without a copy being made.
    pub model: Rc<M>,
    /// The same callback at every render, so that it does not redraw a component that takes it.
    pub on_action: Callback<M::Action>,
}

impl<M: Model> ModelHandle<M> {
    pub fn on<T>(&self, action: impl Fn(T) -> M::Action + 'static) -> Callback<T> {
        self.on_action.reform(action)
    }
}

impl<M: Model> Deref for ModelHandle<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.model
    }
}

/// Runs a model. It stores the model's changes, tells it when another tab stores any, saves its snapshot, and keeps
/// the address in step with it.
///
/// Each navigation mounts its page afresh, so `open` runs once for each visit.
#[hook]
pub fn use_model<M, F>(open: F) -> ModelHandle<M>
where
    M: Model,
    M::Stored: InBrowser,
    F: FnOnce(&mut PageContext<'_, M::Stored>) -> M,
{
    let navigation = use_route();
    let redraw = use_force_update();
    let current = use_mut_ref(|| Rc::new(opened(open, navigation.is_back_or_reload)));
    let on_action = use_callback((), {
        let (current, redraw) = (current.clone(), redraw.clone());
        move |action, ()| {
            M::Stored::store().change(|store| apply_and_store(Rc::make_mut(&mut current.borrow_mut()), action, store));
            redraw.force_update();
        }
    });
    let model = current.borrow().clone();
    use_effect_with((), {
        let current = current.clone();
        move |()| follow_store(current, Callback::from(move |()| redraw.force_update()))
    });
    use_effect_with((), |()| when_out_of_sight(move || keep_snapshot(current.borrow().snapshot())));
    use_effect_with(model.route(), move |route| {
        if let Some(route) = route {
            navigation.show(route);
        }
    });
    ModelHandle { model, on_action }
}

fn opened<M: Model<Stored: InBrowser>>(
    open: impl FnOnce(&mut PageContext<'_, M::Stored>) -> M,
    is_back_or_reload: bool,
) -> M {
    let store = M::Stored::store();
    let stored = store.read(|store| store.data.clone());
    let model = TAB.with_borrow(|tab| open(&mut PageContext { stored, dice: browser::dice(), tab, is_back_or_reload }));
    store.change(|store| store.record(model.on_opening()));
    model
}

fn follow_store<M: Model<Stored: InBrowser>>(current: Rc<RefCell<Rc<M>>>, redraw: Callback<()>) -> impl FnOnce() {
    M::Stored::store().watch(Callback::from(move |()| {
        M::Stored::store().read(|store| Rc::make_mut(&mut current.borrow_mut()).follow(&store.data));
        redraw.emit(());
    }))
}

fn keep_snapshot(snapshot: Option<Snapshot>) {
    if let Some(snapshot) = snapshot {
        TAB.with_borrow_mut(|tab| tab.keep(snapshot));
    }
}

/// Calls back whenever the tab is hidden or left, and once more when what it returns is called.
fn when_out_of_sight(then: impl Fn() + Clone + 'static) -> impl FnOnce() {
    // Older Safari reports only the first on a reload, and a phone only the second before it drops a tab.
    let listeners = ["pagehide", "visibilitychange"].map(|name| {
        let then = then.clone();
        EventListener::new(&window(), name, move |_| then())
    });
    move || {
        drop(listeners);
        then();
    }
}
