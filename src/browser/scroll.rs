//! Remembers how far each history entry was scrolled. The browser's own attempt comes before the page is drawn.

use gloo::utils::{document, window};
use web_sys::ScrollRestoration;

use super::storage::WebStorage;
use crate::model::store::storage::Storage;

const NAME: &str = "scrolled";
const KEPT_ENTRIES: usize = 100;

/// Each entry's mark, with its distance from the top. The latest is last.
fn remembered() -> Vec<(f64, f64)> {
    let text = WebStorage::Session.get(NAME).ok().flatten();
    text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

pub(super) fn take_over() {
    let _ = window().history().and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
}

pub(super) fn remember(entry: f64) {
    let mut all = remembered();
    all.retain(|&(mark, _)| mark != entry);
    all.drain(..all.len().saturating_sub(KEPT_ENTRIES));
    all.push((entry, window().scroll_y().unwrap_or_default()));
    let _ = WebStorage::Session.set(NAME, &serde_json::to_string(&all).unwrap_or_default());
}

pub(super) fn recall(entry: f64) -> Option<f64> {
    remembered().into_iter().find(|&(mark, _)| mark == entry).map(|(_, distance)| distance)
}

pub fn to(distance: f64) {
    window().scroll_to_with_x_and_y(0.0, distance);
}

pub fn to_id(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        element.scroll_into_view();
    }
}
