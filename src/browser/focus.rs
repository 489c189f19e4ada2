//! Keeps keyboard focus from falling off the page when the focused element goes away.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

thread_local! {
    static LAST: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub fn watch() -> EventListener {
    EventListener::new(&document(), "focusin", |event| LAST.set(event.target().map(JsCast::unchecked_into)))
}

pub fn move_to(selector: &str) -> Option<()> {
    document().query_selector(selector).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

/// Call after drawing. Focus goes to the element that asks for it, or else to the heading.
pub fn rescue() {
    if LAST.with_borrow_mut(|last| last.take_if(|element| !element.is_connected()).is_some()) {
        move_to("[data-next]").or_else(|| move_to("h1"));
    }
}
