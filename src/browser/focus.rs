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
    let is_new_page = IS_NEW_PAGE.take();
    let Some(last) = LAST.with_borrow(Clone::clone) else { return };
    if !last.is_connected() {
        LAST.set(None);
        move_to(if is_new_page { "h1" } else { "[data-next]" }).or_else(|| move_to("h1"));
    } else if is_new_page && last.tag_name() == "A" {
        // Following a link within the page drops the focus, even when the link is still there.
        let _ = last.unchecked_into::<HtmlElement>().focus();
    }
}
