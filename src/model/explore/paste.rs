//! Pasted text: a board in any notation, or one of the app's own links.

use super::sandbox::Sandbox;
use crate::core::board_text::{self, MAX_BYTES, Remark, TextError};
use crate::core::{Face, Size, Square};
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::links::address::Address;
use crate::model::links::explore::{ExploreRoute, SandboxLink};
use crate::model::links::query::{LinkProblem, Query};
use crate::model::links::route::Route;
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::layers::Layers;

/// How many lines that were left out are quoted. The rest are counted.
const QUOTED: usize = 3;

pub(super) struct Pasted {
    pub link: SandboxLink,
    pub loaded: LoadedText,
}

/// How some text was understood.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoadedText {
    pub(super) is_link: bool,
    pub(super) is_swapped: bool,
    taken_as_heads: Option<String>,
    has_key: bool,
    remarks: Vec<Remark>,
}

messages! {
    pub enum LoadedTextMessage {
        Board { size: Size, heads: usize } = "explore-loaded",
        Preview { size: Size, heads: usize } = "explore-paste-preview",
        Symbol { symbol: Verbatim, heads: bool } = "explore-loaded-symbol",
        Key { key: Verbatim } = "explore-loaded-key",
        Listed { heads: bool } = "explore-loaded-list",
        Blanks { heads: bool } = "explore-loaded-blanks",
        Margins = "explore-loaded-margins",
        LeftOut { line: usize, text: Verbatim } = "explore-loaded-left-out",
        MoreLeftOut { count: usize } = "explore-loaded-more-left-out",
    }
}

messages! {
    enum BoardTextRefusal {
        TooLong = "explore-paste-too-long",
        NoCoins = "explore-paste-no-coins",
        BareCode = "explore-paste-bare-code",
        Stray { line: usize, symbol: Verbatim } = "explore-paste-stray",
        RowLength { line: usize, found: usize, needed: usize } = "explore-paste-row-length",
        NoPowerOfTwo { first: usize, last: usize, rows: usize, columns: usize, area: usize } = "explore-paste-no-power",
        Shape { first: usize, last: usize, rows: usize, columns: usize } = "explore-paste-shape",
        NoSuchSquare { line: usize, name: Verbatim, size: Size, last: Square } = "explore-paste-no-such-square",
        Repeated { line: usize, name: Verbatim } = "explore-paste-repeated",
        Pairs { line: usize } = "explore-paste-pairs",
        UnclearList { line: usize, words: Verbatim } = "explore-paste-unclear-list",
        EmptyCell { line: usize } = "explore-paste-empty-cell",
        UnclearEdges { line: usize, rows: usize, columns: usize } = "explore-paste-unclear-edges",
        Gaps { line: usize, symbol: Verbatim } = "explore-paste-gaps",
        BadLink { line: usize, problem: LinkProblem } = "explore-paste-bad-link",
        EmptyLink { line: usize } = "explore-paste-empty-link",
    }
}

impl From<TextError> for BoardTextRefusal {
    fn from(error: TextError) -> Self {
        match error {
            TextError::TooLong => Self::TooLong,
            TextError::NoCoins => Self::NoCoins,
            TextError::BareCode => Self::BareCode,
            TextError::Stray { line, symbol } => Self::Stray { line, symbol: Verbatim(symbol) },
            TextError::RowLength { line, found, needed } => Self::RowLength { line, found, needed },
            TextError::Shape { first_line: first, last_line: last, rows, columns } => match rows * columns {
                area if area.is_power_of_two() => Self::Shape { first, last, rows, columns },
                area => Self::NoPowerOfTwo { first, last, rows, columns, area },
            },
            TextError::NoSuchSquare { line, name, size } => {
                Self::NoSuchSquare { line, name: Verbatim(name), size, last: size.last() }
            }
            TextError::Repeated { line, name } => Self::Repeated { line, name: Verbatim(name) },
            TextError::Pairs { line } => Self::Pairs { line },
            TextError::UnclearList { line, words } => Self::UnclearList { line, words: Verbatim(words) },
            TextError::EmptyCell { line } => Self::EmptyCell { line },
            TextError::UnclearEdges { line, rows, columns } => Self::UnclearEdges { line, rows, columns },
            TextError::Gaps { line, symbol } => Self::Gaps { line, symbol: Verbatim(symbol) },
        }
    }
}

pub(super) fn read(text: &str, size: Size) -> Result<Pasted, Message> {
    let may_be_link = text.len() <= MAX_BYTES && text.contains(['?', '%']);
    if may_be_link && let Some((before, link)) = text.find("#/").map(|at| text.split_at(at)) {
        let link = read_link(link, before.matches('\n').count() + 1)?;
        return Ok(Pasted {
            loaded: LoadedText { is_link: true, has_key: link.key.is_some(), ..LoadedText::default() },
            link,
        });
    }
    let read = board_text::read(text, size).map_err(BoardTextRefusal::from)?;
    let (taken_as_heads, has_key, remarks) = (read.taken_as_heads, read.key.is_some(), read.remarks);
    let link = SandboxLink { board: Some(read.board), key: read.key, ..SandboxLink::default() };
    Ok(Pasted { link, loaded: LoadedText { taken_as_heads, has_key, remarks, ..LoadedText::default() } })
}

/// The board that some text would load, and a line about it.
pub fn preview(text: &str, size: Size) -> Option<(Layers, LoadedTextMessage)> {
    let SandboxLink { board, key, .. } = read(text, size).ok()?.link;
    let board = board?;
    let caption = LoadedTextMessage::Preview { size: board.size(), heads: board.heads().len() };
    Some((Layers { key, ..Layers::unnumbered(board) }, caption))
}

fn read_link(text: &str, line: usize) -> Result<SandboxLink, BoardTextRefusal> {
    let end = text.find(|symbol: char| symbol.is_whitespace() || "\"'<>)]".contains(symbol));
    let Address { route, mut problems, .. } = Address::parse(&text[..end.unwrap_or(text.len())]);
    let link = match route {
        Route::Explore(ExploreRoute::Sandbox(link)) => link,
        // Every page calls its board and its key by the same names.
        other => SandboxLink::read(&mut Query::new(other.to_string().split_once('?').unwrap_or_default().1)),
    };
    // Unfinished masks open, as they do from the address bar.
    problems.retain(|it| link.basis.is_none() || !matches!(it, LinkProblem::BadPart { name, .. } if name.0 == "basis"));
    match problems.into_iter().next() {
        Some(problem) => Err(BoardTextRefusal::BadLink { line, problem }),
        None if link.board.is_none() => Err(BoardTextRefusal::EmptyLink { line }),
        None => Ok(link),
    }
}

impl LoadedText {
    /// Whether it was a guess which symbol is heads.
    pub fn can_swap(&self) -> bool {
        self.taken_as_heads.is_some() || self.remarks.iter().any(|remark| matches!(remark, Remark::Blanks(_)))
    }
}

impl Sandbox {
    pub fn understood(&self) -> Option<Feedback> {
        let loaded = self.loaded.as_ref()?.as_ref().ok()?;
        let is_heads = |face| (face == Face::Heads) != loaded.is_swapped;
        let mut sentences = vec![LoadedTextMessage::Board { size: self.size(), heads: self.now().board.heads().len() }];
        let symbol = loaded.taken_as_heads.clone().map(Verbatim);
        sentences.extend(symbol.map(|symbol| LoadedTextMessage::Symbol { symbol, heads: is_heads(Face::Heads) }));
        if loaded.has_key {
            sentences.extend(self.now().key.map(|key| LoadedTextMessage::Key { key: self.name(key) }));
        }
        let mut left_out = Vec::new();
        for remark in loaded.remarks.iter().cloned() {
            match remark {
                Remark::Listed(face) => sentences.push(LoadedTextMessage::Listed { heads: is_heads(face) }),
                Remark::Blanks(face) => sentences.push(LoadedTextMessage::Blanks { heads: is_heads(face) }),
                Remark::Margins => sentences.push(LoadedTextMessage::Margins),
                Remark::LeftOut { line, text } => {
                    left_out.push(LoadedTextMessage::LeftOut { line, text: Verbatim(text) })
                }
            }
        }
        let count = left_out.len().saturating_sub(QUOTED);
        sentences.extend(
            left_out.into_iter().take(QUOTED).chain((count > 0).then_some(LoadedTextMessage::MoreLeftOut { count })),
        );
        Some(Feedback::new(Tone::Right, sentences))
    }
}
