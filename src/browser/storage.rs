//! The browser's storage, and the one store of each format that this tab has in it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::model::store::device::DeviceStore;
use crate::model::store::format::Format;
use crate::model::store::homework::StoredHomework;
use crate::model::store::progress::Progress;
use crate::model::store::results::Markbook;
use crate::model::store::storage::{Refused, Storage};
use crate::model::store::tab::TabMemory;

/// Copies of the site in different folders of one host keep apart. The single file has one name wherever it is,
/// since a memory stick's path changes.
fn key(name: &str) -> String {
    let location = window().location();
    let is_file = location.protocol().is_ok_and(|protocol| protocol == "file:");
    let path = if is_file { String::new() } else { location.pathname().unwrap_or_default() };
    format!("impossible-chessboard:{}/:{name}", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

pub(super) enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    /// Merely asking for it throws when it is blocked.
    fn area(&self) -> Result<web_sys::Storage, Refused> {
        let area = if matches!(self, Self::Local) { window().local_storage() } else { window().session_storage() };
        area.ok().flatten().ok_or(Refused)
    }
}

impl Storage for WebStorage {
    fn get(&self, name: &str) -> Result<Option<String>, Refused> {
        self.area()?.get_item(&key(name)).map_err(|_| Refused)
    }

    fn set(&self, name: &str, text: &str) -> Result<(), Refused> {
        self.area()?.set_item(&key(name), text).map_err(|_| Refused)
    }

    fn remove(&self, name: &str) -> Result<(), Refused> {
        self.area()?.remove_item(&key(name)).map_err(|_| Refused)
    }

    fn now(&self) -> f64 {
        // The page's own clock can stand still while the device sleeps.
        js_sys::Date::now()
    }
}

#[wasm_bindgen]
extern "C" {
    /// web-sys would throw where there is no `navigator.storage`, as on plain HTTP.
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    async fn persist() -> Result<JsValue, JsValue>;
}

/// Asks the browser not to delete the site's storage when a disk is full. Some ask the person first.
fn ask_for_persistence() {
    spawn_local(async { drop(persist().await) });
}

thread_local! {
    static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
    pub static TAB: RefCell<TabMemory> = RefCell::new(TabMemory::new(WebStorage::Session));
}

/// A store, with those who want to hear of its changes.
pub struct WatchedStore<F: Format> {
    store: RefCell<DeviceStore<F>>,
    watchers: RefCell<Vec<Callback<()>>>,
    _on_other_tabs_change: EventListener,
}

/// A format that this tab has a store of. It opens when it is first used.
pub trait InBrowser: Format {
    fn store() -> Rc<WatchedStore<Self>>;
}

macro_rules! in_browser {
    ($($format:ty),+) => {$(
        impl InBrowser for $format {
            fn store() -> Rc<WatchedStore<Self>> {
                thread_local!(static STORE: Rc<WatchedStore<$format>> = Rc::new(WatchedStore::open()));
                STORE.with(Rc::clone)
            }
        }
    )+};
}

in_browser!(Progress, StoredHomework, Markbook);

impl<F: InBrowser> WatchedStore<F> {
    fn open() -> Self {
        Self {
            store: RefCell::new(DeviceStore::open(WebStorage::Local, super::seed() as u32)),
            watchers: RefCell::default(),
            _on_other_tabs_change: EventListener::new(&window(), "storage", |_| {
                F::store().change(DeviceStore::refresh)
            }),
        }
    }

    pub fn read<T>(&self, read: impl FnOnce(&DeviceStore<F>) -> T) -> T {
        read(&self.store.borrow())
    }

    /// The watchers are told, if that changed anything.
    pub fn change(&self, edit: impl FnOnce(&mut DeviceStore<F>)) {
        let state = || self.read(|store| (store.data.clone(), store.trouble));
        let (data, trouble) = state();
        edit(&mut self.store.borrow_mut());
        let (new_data, new_trouble) = state();
        if !Rc::ptr_eq(&data, &new_data) && new_data.holds_work() && !HAS_ASKED.replace(true) {
            ask_for_persistence();
        }
        if !Rc::ptr_eq(&data, &new_data) || trouble != new_trouble {
            let watchers = self.watchers.borrow().clone();
            for watcher in watchers {
                watcher.emit(());
            }
        }
    }

    /// Returns what ends the watch.
    pub fn watch(self: Rc<Self>, watcher: Callback<()>) -> impl FnOnce() {
        self.watchers.borrow_mut().push(watcher.clone());
        move || self.watchers.borrow_mut().retain(|other| *other != watcher)
    }
}
