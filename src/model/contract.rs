//! What an activity must offer for `use_model` to run it, remember it and keep the address in step with it.

use std::rc::Rc;

use serde::de::DeserializeOwned;

use crate::core::Dice;
use crate::model::links::route::Route;
use crate::model::store::device::DeviceStore;
use crate::model::store::format::Format;
use crate::model::store::tab::{Snapshot, TabMemory};

/// The state of one activity.
pub trait Model: Clone + 'static {
    type Action: 'static;
    /// What the device keeps for it: progress, homework or results.
    type Stored: Format;

    /// Returns the changes to store. An action can arrive after the state that it was meant for, so one that does
    /// not fit must change nothing.
    fn apply(&mut self, action: Self::Action) -> Vec<<Self::Stored as Format>::Change>;

    /// The changes to store just for having opened it.
    fn on_opening(&self) -> Vec<<Self::Stored as Format>::Change> {
        Vec::new()
    }

    /// Is told what is stored, before each action and whenever this tab or another has changed it.
    fn follow(&mut self, _stored: &Rc<Self::Stored>) {}

    /// The work on screen, for the tab to keep when the page goes out of sight.
    fn snapshot(&self) -> Option<Snapshot> {
        None
    }

    /// The link that opens this state again. Without one, the address is left as it is.
    fn route(&self) -> Option<Route> {
        None
    }
}

/// What a model may draw on as it opens.
pub struct PageContext<'a, F> {
    pub stored: Rc<F>,
    pub dice: Dice,
    pub tab: &'a TabMemory,
    /// Whether the page was reached by Back, Forward or a reload, and not by a link.
    pub is_back_or_reload: bool,
}

impl<F> PageContext<'_, F> {
    /// A snapshot that matters only to someone who is coming back. A link to the same page starts afresh.
    pub fn snapshot_on_return<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        if self.is_back_or_reload { self.tab.read(name) } else { None }
    }
}

/// Applies an action to a model as it stands beside what is stored now, and stores its changes.
pub fn apply_and_store<M: Model>(model: &mut M, action: M::Action, store: &mut DeviceStore<M::Stored>) {
    store.refresh();
    model.follow(&store.data);
    store.record(model.apply(action));
    model.follow(&store.data);
}
