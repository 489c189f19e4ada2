//! Keeps keyboard focus from falling off the page when the focused element goes away.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{body, document};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

thread_local! {
    static LAST: RefCell<Option<Element>> = const { RefCell::new(None) };
}

/// Rescues the focus for as long as it lives.
pub struct Rescue {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
    _on_focus: EventListener,
}

impl Rescue {
    pub fn start() -> Result<Self, JsValue> {
        let on_change = Closure::<dyn Fn()>::new(rescue);
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref())?;
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        observer.observe_with_options(&body(), &options)?;
        let on_focus = EventListener::new(&document(), "focusin", |event| {
            LAST.set(event.target().map(JsCast::unchecked_into))
        });
        Ok(Self { observer, _on_change: on_change, _on_focus: on_focus })
    }
}

impl Drop for Rescue {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Focus goes to the element that asks for it, or else to the heading.
fn rescue() {
    if LAST.with_borrow_mut(|last| last.take_if(|last| !last.is_connected())).is_some() {
        move_to("[data-next]").or_else(|| move_to("h1"));
    }
}

pub fn move_to(selector: &str) -> Option<()> {
    document().query_selector(selector).ok()??.unchecked_into::<HtmlElement>().focus().ok()
}
