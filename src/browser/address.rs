//! Keeps the address in step with the page. Browsers refuse history changes that come too fast, so edits are
//! written a few times a second at most, and a refusal is never fatal.
//!
//! Each history entry gets a random mark as its state, so an entry that has one is being returned to. An overlay,
//! such as the walk-through, has an entry of its own, with the same address and its page's mark negated.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsValue;
use web_sys::PerformanceNavigation;
use yew::prelude::*;

use super::storage::WebStorage;
use super::{is_framed, keys, now, scroll, seed};
use crate::model::basics::language::Language;
use crate::model::links::address::LinkOptions;
use crate::model::links::document::Document;
use crate::model::links::route::Route;
use crate::model::store::storage::Storage;

const PAUSE_MS: f64 = 350.0;
const LATEST: &str = "latest-address";
const LANGUAGE_CHOSEN: &str = "language-chosen";

pub struct Visit {
    pub fragment: String,
    /// Whether it came by Back, Forward or a reload.
    pub is_back_or_reload: bool,
    /// How far the page was scrolled when it was left.
    pub scrolled: Option<f64>,
    /// The fragment of the page before.
    pub from: Option<String>,
}

#[derive(Default)]
struct AddressBar {
    on_visit: Callback<Visit>,
    on_overlay_left: Option<Callback<()>>,
    /// The mark of the open page.
    mark: f64,
    /// What the browser showed when the open page was last arrived at or written.
    shown: String,
    /// The open page's fragment, once it has asked for one.
    wanted: Option<String>,
    /// Present while that fragment waits to be written.
    timer: Option<Timeout>,
    free_at: f64,
    /// An entry that Back left before its last edit was written, with that edit.
    unwritten: Option<(f64, String)>,
}

impl AddressBar {
    /// A browser moves to another entry first, and sends `hashchange` later. A write in between would land on that
    /// entry, and undo the move.
    fn has_moved(&self) -> bool {
        self.shown != fragment()
    }

    fn write_wanted(&mut self) {
        self.timer = None;
        self.free_at = now() + PAUSE_MS;
        write(state().unwrap_or(self.mark), self.wanted.as_deref());
        self.shown = fragment();
    }
}

thread_local! {
    static BAR: RefCell<AddressBar> = RefCell::default();
}

/// A prerendered article says which route it stands for. Its own fragment, if it has one, is a heading's id.
fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    match document_element().get_attribute("data-route") {
        Some(route) if !hash.starts_with("#/") => route + &hash.replace('#', "/"),
        _ => hash,
    }
}

fn state() -> Option<f64> {
    window().history().and_then(|history| history.state()).ok()?.as_f64()
}

fn write(state: f64, fragment: Option<&str>) {
    let _ = window().history().and_then(|history| history.replace_state_with_url(&state.into(), "", fragment));
}

/// The fragment of the open page, with any edit that is still to be written.
pub fn latest() -> String {
    BAR.with_borrow(|bar| bar.wanted.clone()).unwrap_or_else(fragment)
}

/// The visit to open with. A reload asks for the address as it was, which may lack the last edits.
pub fn initial() -> Visit {
    let is_reload =
        window().performance().is_some_and(|timing| timing.navigation().type_() == PerformanceNavigation::TYPE_RELOAD);
    let latest = WebStorage::Session.get(LATEST).ok().flatten();
    let _ = WebStorage::Session.remove(LATEST);
    scroll::take_over();
    let visit = arrive(if is_reload { latest.unwrap_or_else(fragment) } else { fragment() });
    Visit { is_back_or_reload: visit.is_back_or_reload || is_reload, ..visit }
}

/// Calls back with each page that is visited, for as long as the listeners live.
pub fn watch(on_visit: Callback<Visit>) -> [EventListener; 4] {
    BAR.with_borrow_mut(|bar| bar.on_visit = on_visit);
    let leaving = |_: &_| {
        let _ = WebStorage::Session.set(LATEST, &latest());
        scroll::remember(BAR.with_borrow(|bar| bar.mark));
        flush();
    };
    let options = EventListenerOptions::enable_prevent_default();
    [
        EventListener::new(&window(), "hashchange", |_| on_hash_change()),
        EventListener::new(&window(), "popstate", |_| on_history_move()),
        EventListener::new(&window(), "pagehide", leaving),
        EventListener::new_with_options(&document(), "click", options, on_click),
    ]
}

fn on_hash_change() {
    if BAR.with_borrow(|bar| bar.wanted.is_some() && state().map(f64::abs) == Some(bar.mark)) {
        // This is the entry of the open page, or of its overlay, from before the page was last edited.
        BAR.with_borrow_mut(AddressBar::write_wanted);
    } else {
        visit(fragment());
    }
}

fn on_history_move() {
    if let (mark, Some(on_left)) = BAR.with_borrow(|bar| (bar.mark, bar.on_overlay_left.clone()))
        && state() == Some(mark)
    {
        on_left.emit(());
    }
}

fn on_click(click: &web_sys::Event) {
    let Some(href) = keys::around(click, "a").and_then(|link| link.get_attribute("href")) else { return };
    flush();
    if is_framed() && href.starts_with('#') {
        click.prevent_default();
        push(href);
    }
}

fn arrive(fragment: String) -> Visit {
    let known = state().map(f64::abs);
    let mark = known.unwrap_or_else(|| f64::from(seed() as u32) + 1.0);
    if known.is_none() {
        write(mark, None);
    }
    let from = BAR.with_borrow(|bar| bar.wanted.clone().or(Some(bar.shown.clone())));
    let edited = BAR.with_borrow_mut(|bar| {
        let edited = bar.unwritten.take_if(|(left, _)| *left == mark).map(|(_, edited)| edited);
        if let (Some(_), Some(wanted)) = (bar.timer.take(), bar.wanted.take()) {
            bar.unwritten = Some((bar.mark, wanted));
        }
        (bar.mark, bar.shown) = (mark, self::fragment());
        edited
    });
    Visit {
        fragment: edited.unwrap_or(fragment),
        is_back_or_reload: known.is_some(),
        scrolled: scroll::recall(mark),
        from,
    }
}

fn visit(fragment: String) {
    scroll::remember(BAR.with_borrow(|bar| bar.mark));
    let visit = arrive(fragment);
    BAR.with_borrow(|bar| bar.on_visit.clone()).emit(visit);
}

/// Opens a page, or a new deal. A frame's history is its host's, so a frame adds nothing to it.
pub fn push(fragment: String) {
    flush();
    let _ = window().history().and_then(|history| match is_framed() {
        true => history.replace_state_with_url(&JsValue::NULL, "", Some(&fragment)),
        false => history.push_state_with_url(&JsValue::NULL, "", Some(&fragment)),
    });
    visit(fragment);
}

/// Rewrites the address of the open page: at once when it has just opened, and otherwise soon.
pub fn replace(fragment: String) {
    let is_first = BAR.with_borrow_mut(|bar| {
        let wait = (bar.free_at - now()).max(0.0) as u32;
        bar.timer.get_or_insert_with(|| Timeout::new(wait, flush));
        bar.wanted.replace(fragment).is_none()
    });
    if is_first {
        flush();
    }
}

/// Writes the address that is waiting, if there is one.
pub fn flush() {
    BAR.with_borrow_mut(|bar| {
        if bar.timer.is_some() && !bar.has_moved() {
            bar.write_wanted();
        }
    });
}

/// Makes Back call back in place of leaving the page. Returns what undoes that.
pub fn open_overlay(on_left: Callback<()>) -> impl FnOnce() {
    flush();
    let mark = BAR.with_borrow_mut(|bar| {
        bar.on_overlay_left = Some(on_left);
        bar.mark
    });
    if !is_framed() && state() != Some(-mark) {
        let _ = window().history().and_then(|history| history.push_state(&(-mark).into(), ""));
    }
    move || {
        BAR.with_borrow_mut(|bar| bar.on_overlay_left = None);
        if state() == Some(-mark) {
            let _ = window().history().and_then(|history| history.back());
        }
    }
}

/// Whether the language switch was used since the last link that named a language. If so, it wins over the links
/// that the visitor goes back to.
pub fn is_language_chosen() -> bool {
    matches!(WebStorage::Session.get(LANGUAGE_CHOSEN), Ok(Some(_)))
}

pub fn set_language_chosen(is_chosen: bool) {
    let storage = WebStorage::Session;
    let _ = if is_chosen { storage.set(LANGUAGE_CHOSEN, "yes") } else { storage.remove(LANGUAGE_CHOSEN) };
}

/// The path of the article's own page in that language, if the open page is one in any. Some hosts drop `.html`.
fn article_path(language: Language) -> Option<String> {
    let path = window().location().pathname().ok()?;
    let (folder, file) = path.rsplit_once('/')?;
    let document = Document::of_file(file)?;
    Some(format!("{folder}/{}", document.file(language)))
}

/// Makes a reload of a prerendered article find it in the language that was chosen.
pub fn follow_language(language: Language) {
    if let Some(path) = article_path(language) {
        let hash = window().location().hash().unwrap_or_default();
        write(state().unwrap_or_default(), Some(&(path + &hash)));
    }
}

/// A link that opens a page for someone else, in the language on screen. It has none of the query that this
/// visitor came with, which may say who they are.
pub fn shared(route: &Route, language: Language, is_embedded: bool) -> String {
    let here = window().location().href().unwrap_or_default();
    let page = here.split(['?', '#']).next().unwrap_or_default();
    let site = match page.rsplit_once('/') {
        Some((folder, file)) if Document::of_file(file).is_some() => &page[..=folder.len()],
        _ => page,
    };
    let options = LinkOptions { is_embedded, language: Some(language) };
    format!("{site}{}", options.fragment(route))
}
