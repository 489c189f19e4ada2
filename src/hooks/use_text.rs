use yew::prelude::*;

use crate::text::Locale;

/// The words of the language in use.
#[hook]
pub fn use_text() -> Locale {
    use_context().expect("the app provides a locale")
}
