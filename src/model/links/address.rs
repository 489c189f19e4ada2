//! The fragment of an address, read as a route with its options.

use percent_encoding::percent_decode_str;

use super::query::{LinkProblem, Query, extended, optional};
use super::route::Route;
use crate::model::basics::language::Language;
use crate::model::basics::message::Verbatim;

/// What any link may add to its route. Links within the app pass it on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinkOptions {
    /// Whether the page is shown without the site's navigation.
    pub is_embedded: bool,
    pub language: Option<Language>,
}

impl LinkOptions {
    fn read(query: &mut Query<'_>) -> Self {
        Self { is_embedded: query.switch("embed").unwrap_or(false), language: query.get("lang", Language::from_tag) }
    }

    pub fn fragment(self, route: &Route) -> String {
        let (embed, code) = (self.is_embedded.then_some(1), self.language.map(|language| language.code));
        extended(route.to_string(), &[("embed", optional(&embed)), ("lang", optional(&code))])
    }
}

/// A fragment, understood. Whatever it holds, it opens some page.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub route: Route,
    pub options: LinkOptions,
    pub problems: Vec<LinkProblem>,
}

impl Address {
    pub fn parse(fragment: &str) -> Self {
        // Mail and chat escape a link as HTML, and take the punctuation after it for a part of it.
        let text = percent_decode_str(fragment).decode_utf8_lossy().to_ascii_lowercase();
        let text = text.replace("amp;", "").replace("&#38;", "&").replace("&#038;", "&");
        let text = text
            .trim()
            .trim_start_matches('#')
            .trim_end_matches(|last| ".,;:!?)]>\"'”’»*。，、！？）」".contains(last));
        let (path, parameters) = text.split_once('?').unwrap_or((text, ""));
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).take(5).collect();
        let mut query = Query::new(parameters);
        // An unknown page falls back to the nearest one above it.
        let (used, route) = (0..=parts.len())
            .rev()
            .find_map(|used| Some((used, Route::read(&parts[..used], &mut query)?)))
            .expect("the empty path is a page");
        if let Some(unknown) = parts.get(used) {
            query.problems.insert(0, LinkProblem::NoSuchPage { name: Verbatim::excerpt(unknown) });
        }
        Self { route, options: LinkOptions::read(&mut query), problems: query.problems }
    }

    pub fn names_unknown_page(&self) -> bool {
        matches!(self.problems.first(), Some(LinkProblem::NoSuchPage { .. }))
    }

    #[must_use]
    pub fn without_language(self) -> Self {
        Self { options: LinkOptions { language: None, ..self.options }, ..self }
    }
}
