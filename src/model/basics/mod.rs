//! What every layer uses: messages, lists of options, typed numbers and the languages.

pub mod bad_input;
pub mod language;
pub mod message;
pub mod named;
pub mod number;
