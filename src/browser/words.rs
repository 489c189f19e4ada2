//! Which language to speak, and where its words come from.

use gloo::utils::{document_element, window};

use super::{address, loader};
use crate::model::basics::language::Language;
use crate::text::Locale;

/// `web/boot.js` reads this too. It is shared by all copies of the site on a host.
const CHOICE: &str = "impossible-chessboard:language";
/// Only the release has the loader, which fetches a language and chooses the first.
const HAS_LOADER: bool = cfg!(feature = "split");

pub async fn load(language: Language) -> Option<Locale> {
    if HAS_LOADER {
        Some(Locale::new(language, loader::load_words(language.code).await?))
    } else {
        Some(Locale::built_in(language))
    }
}

pub fn first_language() -> Language {
    let tag = if HAS_LOADER {
        document_element().get_attribute("lang")
    } else {
        remembered().or(window().navigator().language())
    };
    Language::from_tag(&tag.unwrap_or_default()).unwrap_or_default()
}

pub fn declare(language: Language) {
    let _ = document_element().set_attribute("lang", language.code);
}

fn remembered() -> Option<String> {
    window().local_storage().ok()??.get_item(CHOICE).ok()?
}

pub fn remember(language: Language) {
    address::follow_language(language);
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(CHOICE, language.code);
    }
}
