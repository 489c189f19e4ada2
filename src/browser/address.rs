//! Keeps the address in step with the page. Browsers refuse history changes that come too fast,
//! so edits are written a few times a second at most, and a refusal is never fatal.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsValue;
use web_sys::PerformanceNavigation;
use yew::Callback;

use super::{keys, now, seed, storage};

const PAUSE_MS: f64 = 350.0;
const LATEST: &str = "latest-address";

#[derive(Default)]
struct Address {
    on_visit: Option<Callback<String>>,
    pending: Option<String>,
    timer: Option<Timeout>,
    free_at: f64,
    /// The mark on the history entry that the open page writes to.
    entry: Option<f64>,
    /// An entry that Back left before its last edit was written, with that edit.
    unwritten: Option<(f64, String)>,
}

thread_local! {
    static ADDRESS: RefCell<Address> = RefCell::default();
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The fragment of the open page, with any edit that is still to be written.
pub fn latest() -> String {
    ADDRESS.with_borrow(|address| address.pending.clone()).unwrap_or_else(fragment)
}

/// The fragment to open with. A reload asks for the address as it was, which may lack the last edits.
pub fn initial() -> String {
    let is_reload = window()
        .performance()
        .is_some_and(|timing| timing.navigation().type_() == PerformanceNavigation::TYPE_RELOAD);
    let latest = storage::tab_note(LATEST).filter(|note| !note.is_empty());
    if latest.is_some() {
        storage::set_tab_note(LATEST, "");
    }
    latest.filter(|_| is_reload).unwrap_or_else(fragment)
}

/// Calls back with the fragment of each page that is visited, for as long as the listeners live.
pub fn watch(on_visit: Callback<String>) -> [EventListener; 3] {
    ADDRESS.with_borrow_mut(|address| address.on_visit = Some(on_visit));
    let leaving = |_: &_| {
        let latest = take_pending().unwrap_or_else(fragment);
        storage::set_tab_note(LATEST, &latest);
        replace_now(&latest);
    };
    let following_link = |event: &web_sys::Event| {
        if ADDRESS.with_borrow(|address| address.pending.is_some()) && keys::is_within(event, "a") {
            flush();
        }
    };
    [
        EventListener::new(&window(), "hashchange", |_| visit(fragment())),
        EventListener::new(&window(), "pagehide", leaving),
        EventListener::new(&document(), "click", following_link),
    ]
}

fn take_pending() -> Option<String> {
    ADDRESS.with_borrow_mut(|address| {
        address.timer = None;
        address.pending.take()
    })
}

fn visit(fragment: String) {
    let pending = take_pending();
    let entry = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64());
    let (on_visit, edited) = ADDRESS.with_borrow_mut(|address| {
        let edited = address.unwritten.take_if(|(left, _)| Some(*left) == entry).map(|(_, edited)| edited);
        address.unwritten = address.entry.take().zip(pending).or(address.unwritten.take());
        (address.on_visit.clone(), edited)
    });
    on_visit.inspect(|on_visit| on_visit.emit(edited.unwrap_or(fragment)));
}

/// Writes the address that is waiting, if there is one.
pub fn flush() {
    if let Some(latest) = take_pending() {
        replace_now(&latest);
    }
}

/// Opens a page, or a new deal, with a history entry of its own.
pub fn push(fragment: String) {
    flush();
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&fragment)));
    visit(fragment);
}

/// Rewrites the address of the open page: at once when it has just opened, and otherwise soon.
pub fn replace(latest: String) {
    if ADDRESS.with_borrow(|address| address.entry.is_none()) {
        return replace_now(&latest);
    }
    ADDRESS.with_borrow_mut(|address| {
        if address.pending.replace(latest).is_none() {
            address.timer = Some(Timeout::new((address.free_at - now()).max(0.0) as u32, flush));
        }
    });
}

fn replace_now(latest: &str) {
    let entry = ADDRESS.with_borrow_mut(|address| {
        address.free_at = now() + PAUSE_MS;
        *address.entry.get_or_insert_with(|| seed() as f64)
    });
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&entry.into(), "", Some(latest)));
}

/// A whole link, for sharing.
pub fn absolute(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split('#').next().unwrap_or_default())
}
