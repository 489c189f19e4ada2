//! What the pages that are not yet components still need.

pub mod lens;
pub mod named;
pub mod query;
pub mod words;
pub mod working;

use super::message::{Message, Typed};

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::new("as-given").with("text", Typed(text))
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl super::route::Route {
    pub fn parse(fragment: &str) -> (Self, Vec<String>) {
        let address = super::route::Address::parse(fragment);
        let locale = crate::text::Locale::english();
        (address.route, address.problems.iter().map(|problem| locale.of(problem).plain()).collect())
    }
}
