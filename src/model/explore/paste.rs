//! Pasted text: a board in any notation, or one of the app's own links.

use super::route::{ExploreRoute, SandboxLink};
use super::sandbox::Sandbox;
use crate::core::board_text::{self, MAX_BYTES, Remark, TextError};
use crate::core::{Face, Size, Square};
use crate::model::message::{Message, Typed, messages};
use crate::model::query::{LinkProblem, Query};
use crate::model::route::{Address, Route};

/// How many lines that were left out are quoted. The rest are counted.
const QUOTED: usize = 3;

pub(super) struct Pasted {
    pub link: SandboxLink,
    pub loaded: Loaded,
}

/// How some text was understood.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loaded {
    pub(super) is_link: bool,
    pub(super) is_swapped: bool,
    taken_as_heads: Option<String>,
    has_key: bool,
    remarks: Vec<Remark>,
}

messages! {
    pub enum Understood {
        Board { size: Size, heads: usize } = "explore-loaded",
        Symbol { symbol: Typed, heads: bool } = "explore-loaded-symbol",
        Key { key: Typed } = "explore-loaded-key",
        Listed { heads: bool } = "explore-loaded-list",
        Blanks { heads: bool } = "explore-loaded-blanks",
        Margins = "explore-loaded-margins",
        LeftOut { line: usize, text: Typed } = "explore-loaded-left-out",
        MoreLeftOut { count: usize } = "explore-loaded-more-left-out",
    }
}

messages! {
    enum Refusal {
        TooLong = "explore-paste-too-long",
        NoCoins = "explore-paste-no-coins",
        BareCode = "explore-paste-bare-code",
        Stray { line: usize, symbol: Typed } = "explore-paste-stray",
        RowLength { line: usize, found: usize, needed: usize } = "explore-paste-row-length",
        NoPowerOfTwo { first: usize, last: usize, rows: usize, columns: usize, area: usize } = "explore-paste-no-power",
        Shape { first: usize, last: usize, rows: usize, columns: usize } = "explore-paste-shape",
        NoSuchSquare { line: usize, name: Typed, size: Size, last: Square } = "explore-paste-no-such-square",
        Repeated { line: usize, name: Typed } = "explore-paste-repeated",
        Pairs { line: usize } = "explore-paste-pairs",
        UnclearList { line: usize, words: Typed } = "explore-paste-unclear-list",
        EmptyCell { line: usize } = "explore-paste-empty-cell",
        UnclearEdges { line: usize, rows: usize, columns: usize } = "explore-paste-unclear-edges",
        Gaps { line: usize, symbol: Typed } = "explore-paste-gaps",
        BadLink { line: usize, problem: LinkProblem } = "explore-paste-bad-link",
        EmptyLink { line: usize } = "explore-paste-empty-link",
    }
}

impl From<TextError> for Refusal {
    fn from(error: TextError) -> Self {
        match error {
            TextError::TooLong => Self::TooLong,
            TextError::NoCoins => Self::NoCoins,
            TextError::BareCode => Self::BareCode,
            TextError::Stray { line, symbol } => Self::Stray { line, symbol: Typed(symbol) },
            TextError::RowLength { line, found, needed } => Self::RowLength { line, found, needed },
            TextError::Shape { first_line: first, last_line: last, rows, columns } => match rows * columns {
                area if area.is_power_of_two() => Self::Shape { first, last, rows, columns },
                area => Self::NoPowerOfTwo { first, last, rows, columns, area },
            },
            TextError::NoSuchSquare { line, name, size } => {
                Self::NoSuchSquare { line, name: Typed(name), size, last: size.last() }
            }
            TextError::Repeated { line, name } => Self::Repeated { line, name: Typed(name) },
            TextError::Pairs { line } => Self::Pairs { line },
            TextError::UnclearList { line, words } => Self::UnclearList { line, words: Typed(words) },
            TextError::EmptyCell { line } => Self::EmptyCell { line },
            TextError::UnclearEdges { line, rows, columns } => Self::UnclearEdges { line, rows, columns },
            TextError::Gaps { line, symbol } => Self::Gaps { line, symbol: Typed(symbol) },
        }
    }
}

pub(super) fn read(text: &str, size: Size) -> Result<Pasted, Message> {
    let link_start = text.find("#/").filter(|_| text.len() <= MAX_BYTES && text.contains(['?', '%']));
    if let Some((before, link)) = link_start.map(|at| text.split_at(at)) {
        let link = read_link(link, before.matches('\n').count() + 1)?;
        return Ok(Pasted {
            loaded: Loaded { is_link: true, has_key: link.key.is_some(), ..Loaded::default() },
            link,
        });
    }
    let read = board_text::read(text, size).map_err(Refusal::from)?;
    let (taken_as_heads, has_key, remarks) = (read.taken_as_heads, read.key.is_some(), read.remarks);
    let link = SandboxLink { board: Some(read.board), key: read.key, basis: None };
    Ok(Pasted { link, loaded: Loaded { taken_as_heads, has_key, remarks, ..Loaded::default() } })
}

fn read_link(text: &str, line: usize) -> Result<SandboxLink, Refusal> {
    let end = text.find(|symbol: char| symbol.is_whitespace() || "\"'<>)]".contains(symbol));
    let Address { route, mut problems, .. } = Address::parse(&text[..end.unwrap_or(text.len())]);
    let link = match route {
        Route::Explore(ExploreRoute::Sandbox(link)) => link,
        // Every page calls its board and its key by the same names.
        other => SandboxLink::read(&mut Query::new(other.to_string().split_once('?').unwrap_or_default().1)),
    };
    // Unfinished masks open, as they do from the address bar.
    problems.retain(|it| {
        link.basis.is_none() || !matches!(it, LinkProblem::BadPart { name, .. } if name.0 == "basis")
    });
    match problems.into_iter().next() {
        Some(problem) => Err(Refusal::BadLink { line, problem }),
        None if link.board.is_none() => Err(Refusal::EmptyLink { line }),
        None => Ok(link),
    }
}

impl Loaded {
    /// Whether it was a guess which symbol is heads.
    pub fn can_swap(&self) -> bool {
        self.taken_as_heads.is_some() || self.remarks.iter().any(|remark| matches!(remark, Remark::Blanks(_)))
    }
}

impl Sandbox {
    pub fn understood(&self) -> Vec<Understood> {
        let Some(Ok(loaded)) = &self.loaded else { return Vec::new() };
        let is_heads = |face| (face == Face::Heads) != loaded.is_swapped;
        let mut said = vec![Understood::Board { size: self.size(), heads: self.now().board.heads().len() }];
        let symbol = loaded.taken_as_heads.clone().map(Typed);
        said.extend(symbol.map(|symbol| Understood::Symbol { symbol, heads: is_heads(Face::Heads) }));
        said.extend(
            self.now().key.filter(|_| loaded.has_key).map(|key| Understood::Key { key: self.name(key) }),
        );
        let mut left_out = Vec::new();
        for remark in loaded.remarks.iter().cloned() {
            match remark {
                Remark::Listed(face) => said.push(Understood::Listed { heads: is_heads(face) }),
                Remark::Blanks(face) => said.push(Understood::Blanks { heads: is_heads(face) }),
                Remark::Margins => said.push(Understood::Margins),
                Remark::LeftOut { line, text } => {
                    left_out.push(Understood::LeftOut { line, text: Typed(text) })
                }
            }
        }
        let count = left_out.len().saturating_sub(QUOTED);
        said.extend(
            left_out.into_iter().take(QUOTED).chain((count > 0).then_some(Understood::MoreLeftOut { count })),
        );
        said
    }
}
