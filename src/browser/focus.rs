//! Keeps keyboard focus from falling off the page when the focused element goes away.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

thread_local! {
    static LAST: RefCell<Option<Element>> = const { RefCell::new(None) };
    static IS_NEW_PAGE: Cell<bool> = const { Cell::new(false) };
}

pub fn watch() -> EventListener {
    EventListener::new(&document(), "focusin", |event| LAST.set(event.target().map(JsCast::unchecked_into)))
}

pub fn move_to(selector: &str) -> Option<()> {
    document().query_selector(selector).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

/// A new page is read from its heading, even if it has a field that asks for the focus.
pub fn expect_new_page() {
    IS_NEW_PAGE.set(true);
}

/// Call after drawing. Focus goes to the element that asks for it, or else to the heading.
pub fn rescue() {
    let wanted = if IS_NEW_PAGE.take() { "h1" } else { "[data-next]" };
    if LAST.with_borrow_mut(|last| last.take_if(|element| !element.is_connected()).is_some()) {
        move_to(wanted).or_else(|| move_to("h1"));
    }
}
