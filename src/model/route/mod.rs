//! Between the fragment of an address and a page. Each section reads and writes its own links.

use std::fmt;

use percent_encoding::percent_decode_str;
use strum::{EnumMessage, VariantArray};

use super::explore::route::ExploreRoute;
use super::lab::route::LabRoute;
use super::language::Language;
use super::learn::route::LearnRoute;
use super::message::{Message, Typed};
use super::play::route::PlayRoute;
use super::query::{LinkProblem, Query, extended, optional};
use super::teach::route::TeachRoute;
use super::train::route::TrainRoute;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Play(PlayRoute),
    Learn(LearnRoute),
    Explore(ExploreRoute),
    Lab(LabRoute),
    Train(TrainRoute),
    Teach(TeachRoute),
}

/// The parts of the site, as its navigation lists them.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, VariantArray)]
pub enum Section {
    #[strum(message = "section-play")]
    Play,
    #[strum(message = "section-learn")]
    Learn,
    #[strum(message = "section-explore")]
    Explore,
    #[strum(message = "section-train")]
    Train,
    #[strum(message = "section-teach")]
    Teach,
}

impl Section {
    pub fn home(self) -> Route {
        match self {
            Self::Play => Route::Play(PlayRoute::default()),
            Self::Learn => Route::Learn(LearnRoute::default()),
            Self::Explore => Route::Explore(ExploreRoute::default()),
            Self::Train => Route::Train(TrainRoute::default()),
            Self::Teach => Route::Teach(TeachRoute::default()),
        }
    }
}

impl Route {
    fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        PlayRoute::read(path, query)
            .map(Self::Play)
            .or_else(|| LearnRoute::read(path, query).map(Self::Learn))
            .or_else(|| ExploreRoute::read(path, query).map(Self::Explore))
            .or_else(|| LabRoute::read(path, query).map(Self::Lab))
            .or_else(|| TrainRoute::read(path, query).map(Self::Train))
            .or_else(|| TeachRoute::read(path, query).map(Self::Teach))
    }

    pub fn section(&self) -> Section {
        match self {
            Self::Play(_) => Section::Play,
            Self::Learn(_) => Section::Learn,
            Self::Explore(_) | Self::Lab(_) => Section::Explore,
            Self::Train(_) => Section::Train,
            Self::Teach(_) => Section::Teach,
        }
    }

    /// What tells this page from the others, in a tab or in the history.
    pub fn title(&self) -> Message {
        match self {
            Self::Play(route) => route.title(),
            Self::Learn(route) => route.title(),
            Self::Explore(route) => route.title(),
            Self::Lab(route) => route.title(),
            Self::Train(route) => route.title(),
            Self::Teach(route) => route.title(),
        }
    }
}

/// The fragment, with its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Play(route) => route.fragment(),
            Self::Learn(route) => route.fragment(),
            Self::Explore(route) => route.fragment(),
            Self::Lab(route) => route.fragment(),
            Self::Train(route) => route.fragment(),
            Self::Teach(route) => route.fragment(),
        })
    }
}

/// What any link may add to its route. Links within the app pass it on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// Whether the page is shown without the site's navigation.
    pub is_embedded: bool,
    pub language: Option<Language>,
}

impl Frame {
    fn read(query: &mut Query<'_>) -> Self {
        Self {
            is_embedded: query.switch("embed").unwrap_or(false),
            language: query.get("lang", Language::from_tag),
        }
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
    pub frame: Frame,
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
            query.problems.insert(0, LinkProblem::NoSuchPage { name: Typed::excerpt(unknown) });
        }
        Self { route, frame: Frame::read(&mut query), problems: query.problems }
    }

    #[must_use]
    pub fn without_language(self) -> Self {
        Self { frame: Frame { language: None, ..self.frame }, ..self }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
