//! The languages that the app speaks.

use super::bad_input::BadInput;
use super::named::one_of;

/// Each has a folder in `locales/`, named by its code.
pub const LANGUAGES: &[Language] =
    &[Language { code: "en", own_name: "English" }, Language { code: "es", own_name: "Español" }];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language {
    pub code: &'static str,
    pub own_name: &'static str,
}

impl Default for Language {
    fn default() -> Self {
        LANGUAGES[0]
    }
}

impl Language {
    /// From a tag such as `es` or `es-mx`.
    pub fn from_tag(tag: &str) -> Result<Self, BadInput> {
        let options: Vec<_> = LANGUAGES.iter().map(|&language| (language.code, language)).collect();
        one_of(tag.split('-').next().unwrap_or(tag), &options)
    }
}
