use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    /// web-sys would throw where there is no clipboard, as on plain HTTP.
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_text(text: &str) -> Result<js_sys::Promise, JsValue>;
}

/// How a copy ended. When it is blocked, the text is shown to be copied by hand.
#[derive(Clone, Debug, PartialEq)]
pub enum Copied {
    Done,
    Blocked(String),
}

pub fn copy(text: String, then: Callback<Copied>) {
    let writing = write_text(&text);
    spawn_local(async move {
        let is_done = match writing {
            Ok(promise) => JsFuture::from(promise).await.is_ok(),
            Err(_) => false,
        };
        then.emit(if is_done { Copied::Done } else { Copied::Blocked(text) });
    });
}
