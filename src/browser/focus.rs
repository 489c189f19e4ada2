//! Moves the focus and scrolls, and keeps the focus from falling off the page when its element goes away.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::{body, document};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlElement, MutationObserver, MutationObserverInit, ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::{Callback, NodeRef};

use super::{is_framed, presses};

thread_local! {
    static HEADING: NodeRef = NodeRef::default();
    static SUCCESSORS: RefCell<Vec<NodeRef>> = RefCell::default();
    static LAST_FOCUSED: RefCell<Option<Element>> = RefCell::default();
}

/// The page's heading takes this as its `ref`.
pub fn heading() -> NodeRef {
    HEADING.with(NodeRef::clone)
}

/// In a frame, focus and scrolling would move the host's page, so they wait until the frame has been used.
fn usable(node: &NodeRef) -> Option<HtmlElement> {
    if is_framed() && !presses::has_been_used() { None } else { node.cast() }
}

pub fn move_to(node: &NodeRef) -> Option<()> {
    usable(node)?.focus().ok()
}

pub fn bring_into_view(node: &NodeRef) {
    if let Some(element) = usable(node) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// For as long as it lives, its element takes the focus when the focused one goes away.
pub struct FocusSuccessor(NodeRef);

impl FocusSuccessor {
    pub fn new(node: NodeRef) -> Self {
        SUCCESSORS.with_borrow_mut(|all| all.push(node.clone()));
        Self(node)
    }
}

impl Drop for FocusSuccessor {
    fn drop(&mut self) {
        SUCCESSORS.with_borrow_mut(|all| all.retain(|node| *node != self.0));
    }
}

/// For as long as it lives, calls back when the focused element has left the page.
pub struct FocusWatch {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
    _on_focus: EventListener,
}

impl FocusWatch {
    pub fn start(on_lost: Callback<()>) -> Result<Self, JsValue> {
        let on_change = Closure::<dyn Fn()>::new(move || {
            if LAST_FOCUSED.with_borrow(|last| last.as_ref().is_some_and(|last| !last.is_connected())) {
                on_lost.emit(());
            }
        });
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref())?;
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        observer.observe_with_options(&body(), &options)?;
        let on_focus = EventListener::new(&document(), "focusin", |event| {
            LAST_FOCUSED.set(event.target().map(JsCast::unchecked_into))
        });
        Ok(Self { observer, _on_change: on_change, _on_focus: on_focus })
    }
}

impl Drop for FocusWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// If the focused element has left the page, gives the focus to a successor, or else to the heading.
pub fn rescue() {
    if LAST_FOCUSED.with_borrow_mut(|last| last.take_if(|last| !last.is_connected())).is_some() {
        SUCCESSORS.with_borrow(Vec::clone).iter().chain([&heading()]).find_map(move_to);
    }
}
