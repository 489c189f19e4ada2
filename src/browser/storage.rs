//! The browser's storage. Merely asking for it throws when it is blocked, so every use is checked.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use web_sys::Storage;
use yew::Callback;

use crate::model::progress::vault::{Refused, Shelf, Trouble, Vault};
use crate::model::progress::{Change, Progress};

/// Copies of the site in different folders of one host keep apart. The single file has one name
/// wherever it is, since a memory stick's path changes.
fn key(name: &str) -> String {
    let location = window().location();
    let is_file = location.protocol().is_ok_and(|protocol| protocol == "file:");
    let path = if is_file { String::new() } else { location.pathname().unwrap_or_default() };
    format!("impossible-chessboard:{}/:{name}", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

struct Local;

fn local() -> Result<Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused)
}

impl Shelf for Local {
    fn get(&self, name: &str) -> Result<Option<String>, Refused> {
        local()?.get_item(&key(name)).map_err(|_| Refused)
    }

    fn set(&self, name: &str, text: &str) -> Result<(), Refused> {
        local()?.set_item(&key(name), text).map_err(|_| Refused)
    }

    fn remove(&self, name: &str) -> Result<(), Refused> {
        local()?.remove_item(&key(name)).map_err(|_| Refused)
    }

    fn now(&self) -> f64 {
        // The page's own clock can stand still while the device sleeps.
        js_sys::Date::now()
    }
}

thread_local! {
    static VAULT: RefCell<Vault<Local>> = RefCell::new(Vault::open(Local, super::seed() as u32));
    static ON_CHANGE: RefCell<Callback<()>> = RefCell::default();
}

fn change<T>(edit: impl FnOnce(&mut Vault<Local>) -> T) -> T {
    let result = VAULT.with_borrow_mut(edit);
    ON_CHANGE.with_borrow(Clone::clone).emit(());
    result
}

/// Calls back whenever this tab or another changes what is stored.
pub fn watch(on_change: Callback<()>) -> EventListener {
    ON_CHANGE.set(on_change);
    EventListener::new(&window(), "storage", |_| change(Vault::refresh))
}

pub fn progress() -> Rc<Progress> {
    VAULT.with_borrow(|vault| vault.progress.clone())
}

pub fn trouble() -> Option<Trouble> {
    VAULT.with_borrow(|vault| vault.trouble)
}

pub fn record(changes: Vec<Change>) {
    if !changes.is_empty() {
        change(|vault| vault.record(changes));
    }
}

/// Says whether the new progress was saved.
pub fn replace(progress: Progress) -> bool {
    change(|vault| vault.replace(progress))
}

/// Says whether the empty progress was saved.
pub fn reset() -> bool {
    change(Vault::reset)
}

pub fn kept_aside() -> Vec<String> {
    VAULT.with_borrow(Vault::kept_aside)
}

/// A note that outlives the tab, and is no part of the progress.
pub fn note(name: &str) -> Option<String> {
    Local.get(name).ok()?
}

/// Says whether the note was kept.
pub fn set_note(name: &str, text: &str) -> bool {
    Local.set(name, text).is_ok()
}

/// Says whether the note is gone.
pub fn remove_note(name: &str) -> bool {
    Local.remove(name).is_ok()
}

/// A note that outlives a reload, but not the tab.
pub fn tab_note(name: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&key(name)).ok()?
}

pub fn set_tab_note(name: &str, text: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(&key(name), text);
    }
}
