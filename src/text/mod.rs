//! Puts messages into a language.

mod built_in;
mod locale;
mod phrase;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use locale::Locale;
pub use phrase::{Phrase, Span};
