//! Each language's words are a file of their own, so that a visitor downloads only those in use.

use gloo::utils::{document_element, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::model::basics::language::Language;
use crate::text::Locale;

/// `web/boot.js` reads this too. It is shared by all copies of the site on a host.
const CHOICE: &str = "impossible-chessboard:language";

#[wasm_bindgen]
extern "C" {
    /// Defined by `web/boot.js`, which fetches the first language while the app itself is on its way.
    #[wasm_bindgen(js_name = loadWords, catch)]
    fn load_words(code: &str) -> Result<js_sys::Promise, JsValue>;
}

pub async fn load(language: Language) -> Option<Locale> {
    let source = JsFuture::from(load_words(language.code).ok()?).await.ok()?.as_string()?;
    Some(Locale::new(language, source))
}

/// The language that the loader chose: the link's, the one remembered, or the browser's.
pub fn first_language() -> Language {
    Language::from_tag(&document_element().get_attribute("lang").unwrap_or_default()).unwrap_or_default()
}

pub fn declare(language: Language) {
    let _ = document_element().set_attribute("lang", language.code);
}

pub fn remember(language: Language) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(CHOICE, language.code);
    }
}
