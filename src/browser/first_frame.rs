//! Lets the app paint once without the parts that can wait, so that the board is playable sooner.

use std::cell::Cell;

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use yew::Callback;

thread_local! {
    static IS_AWAITED: Cell<bool> = const { Cell::new(false) };
}

pub fn is_awaited() -> bool {
    IS_AWAITED.get()
}

/// Calls back once what is drawn now has been painted.
pub fn wait(then: Callback<()>) {
    IS_AWAITED.set(true);
    // The first call comes before the paint, and the second after it.
    on_next_frame(Box::new(|| {
        on_next_frame(Box::new(move || {
            IS_AWAITED.set(false);
            then.emit(());
        }));
    }));
}

fn on_next_frame(then: Box<dyn FnOnce()>) {
    window().request_animation_frame(Closure::once_into_js(then).unchecked_ref()).unwrap_throw();
}
