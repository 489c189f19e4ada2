use std::rc::Rc;

use yew::prelude::*;

use crate::browser::storage::{InBrowser, TAB};
use crate::model::store::device::{DeviceStore, StorageTrouble};
use crate::model::store::progress::Progress;
use crate::model::store::tab::TabMemory;

/// What is stored in one format, as of the last change in this tab or another.
#[derive(Clone, PartialEq)]
pub struct StoredState<F> {
    pub data: Rc<F>,
    pub trouble: Option<StorageTrouble>,
}

impl<F: InBrowser> StoredState<F> {
    pub fn is_saving(&self) -> bool {
        !self.trouble.is_some_and(StorageTrouble::stops_saving)
    }

    /// The stored texts that could not be read.
    pub fn kept_aside(&self) -> Vec<String> {
        F::store().read(DeviceStore::kept_aside)
    }
}

/// Reads what is stored. Only a model can change it.
#[hook]
pub fn use_stored<F>() -> StoredState<F>
where
    F: InBrowser,
{
    let redraw = use_force_update();
    use_effect_with((), |()| F::store().watch(Callback::from(move |()| redraw.force_update())));
    F::store().read(|store| StoredState { data: store.data.clone(), trouble: store.trouble })
}

#[hook]
pub fn use_progress() -> Rc<Progress> {
    use_stored::<Progress>().data
}

/// Reads what the tab has kept. It looks once the page is drawn, as the page before keeps its work as it goes.
#[hook]
pub fn use_tab<T>(read: fn(&TabMemory) -> Option<T>) -> UseStateHandle<Option<T>>
where
    T: 'static,
{
    let found = use_state(|| None);
    use_effect_with(found.setter(), move |found| found.set(TAB.with_borrow(read)));
    found
}
