use gloo::utils::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen]
extern "C" {
    /// web-sys drops the promise, so a refusal would be an uncaught error.
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen, catch)]
    async fn request() -> Result<(), JsValue>;
}

/// An iPhone has no full screen, and a frame may be forbidden it.
pub fn is_possible() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        spawn_local(async { request().await.unwrap_or_default() });
    }
}

pub fn leave() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}
