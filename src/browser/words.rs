//! Each language's words are a file of their own, so that a visitor downloads only those in use.

use gloo::utils::{document_element, window};

use super::{address, loader};
use crate::model::basics::language::Language;
use crate::text::Locale;

/// `web/boot.js` reads this too. It is shared by all copies of the site on a host.
const CHOICE: &str = "impossible-chessboard:language";

pub async fn load(language: Language) -> Option<Locale> {
    Some(Locale::new(language, loader::load_words(language.code).await?))
}

/// The language that the loader chose: the link's, the one remembered, or the browser's.
pub fn first_language() -> Language {
    Language::from_tag(&document_element().get_attribute("lang").unwrap_or_default()).unwrap_or_default()
}

pub fn declare(language: Language) {
    let _ = document_element().set_attribute("lang", language.code);
}

pub fn remember(language: Language) {
    address::follow_language(language);
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(CHOICE, language.code);
    }
}
