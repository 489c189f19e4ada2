//! Every page of the site. Each section reads and writes its own links.

use std::fmt;

use strum::{EnumMessage, VariantArray};

use super::document::{Document, DocumentLink};
use super::explore::ExploreRoute;
use super::lab::LabRoute;
use super::learn::LearnRoute;
use super::play::PlayRoute;
use super::query::Query;
use super::teach::TeachRoute;
use super::train::TrainRoute;
use crate::model::basics::message::{Arg, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Play(PlayRoute),
    Document(DocumentLink),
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
    pub(super) fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        PlayRoute::read(path, query)
            .map(Self::Play)
            .or_else(|| DocumentLink::read(path).map(Self::Document))
            .or_else(|| LearnRoute::read(path, query).map(Self::Learn))
            .or_else(|| ExploreRoute::read(path, query).map(Self::Explore))
            .or_else(|| LabRoute::read(path, query).map(Self::Lab))
            .or_else(|| TrainRoute::read(path, query).map(Self::Train))
            .or_else(|| TeachRoute::read(path, query).map(Self::Teach))
    }

    pub fn section(&self) -> Section {
        match self {
            Self::Play(_) => Section::Play,
            Self::Document(DocumentLink { document: Document::WhatIf, .. }) => Section::Explore,
            Self::Document(_) | Self::Learn(_) => Section::Learn,
            Self::Explore(_) | Self::Lab(_) => Section::Explore,
            Self::Train(_) => Section::Train,
            Self::Teach(_) => Section::Teach,
        }
    }

    /// The id of the heading that the page opens at.
    pub fn heading(&self) -> Option<&'static str> {
        if let Self::Document(link) = self { link.heading } else { None }
    }

    /// What tells this page from the others, in a tab or in the history.
    pub fn title(&self) -> Message {
        match self {
            Self::Play(route) => route.title(),
            Self::Document(link) => link.document.name(),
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
            Self::Document(link) => link.fragment(),
            Self::Learn(route) => route.fragment(),
            Self::Explore(route) => route.fragment(),
            Self::Lab(route) => route.fragment(),
            Self::Train(route) => route.fragment(),
            Self::Teach(route) => route.fragment(),
        })
    }
}

impl From<Route> for Arg {
    fn from(route: Route) -> Self {
        Self::Text(route.to_string())
    }
}
