//! The pages that are read from top to bottom. The release also writes each as a file that needs no scripts.

use strum::{IntoStaticStr, VariantArray};

use super::query::link;
use super::route::Route;
use crate::model::basics::language::{LANGUAGES, Language};
use crate::model::basics::message::Message;
use crate::model::basics::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Document {
    HowItWorks,
    WhatIf,
}

/// A document, and the id of the heading to open it at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DocumentLink {
    pub document: Document,
    pub heading: Option<&'static str>,
}

impl Document {
    fn path(self) -> &'static [&'static str] {
        match self {
            Self::HowItWorks => &["how"],
            Self::WhatIf => &["explore", "what-if"],
        }
    }

    /// The ids of its headings, which are in links.
    pub fn headings(self) -> &'static [&'static str] {
        match self {
            Self::HowItWorks => &["two", "four", "six", "switches", "game", "names", "method", "sizes", "next"],
            Self::WhatIf => &["add", "odd-lines", "warden", "sizes", "skip", "no-marks", "masks", "code", "elsewhere"],
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::HowItWorks => Message::new("article-name"),
            Self::WhatIf => Message::new("what-if-name"),
        }
    }

    #[cfg(feature = "prerender")]
    pub fn title(self) -> Message {
        match self {
            Self::HowItWorks => Message::new("article-title"),
            Self::WhatIf => Message::new("what-if-title"),
        }
    }

    #[cfg(feature = "prerender")]
    pub fn description(self) -> Message {
        match self {
            Self::HowItWorks => Message::new("article-description"),
            Self::WhatIf => Message::new("what-if-description"),
        }
    }

    pub fn file(self, language: Language) -> String {
        let suffix = if language == Language::default() { String::new() } else { format!(".{}", language.code) };
        format!("{}{suffix}.html", self.id())
    }

    /// The document that has that file in some language. Some hosts drop `.html`.
    pub fn of_file(file: &str) -> Option<Self> {
        let is_its = |document: Self, language| [file, &format!("{file}.html")].contains(&&*document.file(language));
        Self::VARIANTS.iter().copied().find(|&document| LANGUAGES.iter().any(|&language| is_its(document, language)))
    }
}

impl DocumentLink {
    pub fn read(path: &[&str]) -> Option<Self> {
        Document::VARIANTS.iter().find_map(|&document| {
            let heading = match path.strip_prefix(document.path())? {
                [] => None,
                [id] => Some(*document.headings().iter().find(|heading| *heading == id)?),
                _ => return None,
            };
            Some(Self { document, heading })
        })
    }

    pub fn fragment(&self) -> String {
        let path: Vec<&str> = self.document.path().iter().copied().chain(self.heading).collect();
        link(&path.join("/"), &[])
    }
}

impl From<Document> for Route {
    fn from(document: Document) -> Self {
        Self::Document(DocumentLink { document, heading: None })
    }
}
