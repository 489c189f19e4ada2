//! What `web/boot.js` offers the app. A development build has no loader, and then these do nothing.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = loader, js_name = reportCrash, catch)]
    fn js_report_crash(detail: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = loader, js_name = reloadOnUpdate, catch)]
    fn js_reload_on_update(is_wanted: bool) -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = loader, js_name = restartDownloads, catch)]
    fn js_restart_downloads() -> Result<(), JsValue>;

    #[wasm_bindgen(js_namespace = loader, js_name = isOutdated, catch)]
    async fn js_is_outdated() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = loader, js_name = loadWords, catch)]
    async fn js_load_words(code: &str) -> Result<JsValue, JsValue>;
}

/// The loader shows a panic, since after one no Rust can be trusted to draw.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let detail = panic.to_string();
        if js_report_crash(&detail).is_err() {
            web_sys::console::error_1(&detail.into());
        }
    }));
}

/// Says whether to load the page again as soon as the offline copy has a newer release.
pub fn reload_on_update(is_wanted: bool) {
    let _ = js_reload_on_update(is_wanted);
}

/// Gives up each request that is under way, and makes it again.
pub fn restart_downloads() {
    let _ = js_restart_downloads();
}

/// Whether the site has been updated since this page came, so that its chunks may be gone.
pub async fn is_outdated() -> bool {
    js_is_outdated().await.is_ok_and(|answer| answer.is_truthy())
}

/// All the Fluent of a language.
pub async fn load_words(code: &str) -> Option<String> {
    js_load_words(code).await.ok()?.as_string()
}
