use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlAnchorElement, Url};
use yew::Callback;

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()))?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // Safari reads the address after the click has returned.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

/// Reads only a few bytes past `limit`, which is enough to tell that a file is too large.
pub fn read(file: &File, limit: usize, then: Callback<Option<String>>) {
    let start = file.slice_with_i32_and_i32(0, limit as i32 + 4);
    spawn_local(async move {
        let text = async { JsFuture::from(start.ok()?.text()).await.ok()?.as_string() };
        then.emit(text.await);
    });
}
