//! Words in one language, and the little markup that they may hold.

use std::rc::Rc;

use crate::core::{Bit, Code};
use crate::model::basics::message::Binary;
use crate::model::basics::named::Named;
use crate::model::view::layers::Badge;

const SPECIAL: [char; 7] = ['\\', '*', '[', ']', '<', '`', ')'];

/// Text with `**bold**`, `[label](target)`, `<16>` for a bit's weight, `<key>` for a mark's badge, and binary
/// digits between backticks.
/// A backslash takes the meaning from the character after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(Rc<str>);

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Words(String),
    Strong(Phrase),
    /// The target is a fragment such as `#/learn`, another site's address, or the name of a term.
    Link {
        label: Phrase,
        target: String,
    },
    Bit(Bit),
    Binary(Binary),
    /// With the word after it, which names it.
    Badge(Badge, String),
}

pub(super) fn escaped(text: &str) -> String {
    text.chars().flat_map(|symbol| SPECIAL.contains(&symbol).then_some('\\').into_iter().chain([symbol])).collect()
}

impl Phrase {
    pub(super) fn new(markup: impl Into<Rc<str>>) -> Self {
        Self(markup.into())
    }

    pub fn markup(&self) -> Rc<str> {
        self.0.clone()
    }

    pub fn spans(&self) -> Vec<Span> {
        let (mut spans, mut rest) = (Vec::new(), &*self.0);
        while !rest.is_empty() {
            let (span, after) = marked_up(rest).unwrap_or_else(|| words(rest));
            match (spans.last_mut(), span) {
                (Some(Span::Words(earlier)), Span::Words(more)) => *earlier += &more,
                (_, span) => spans.push(span),
            }
            rest = after;
        }
        spans
    }

    /// The words alone, for an attribute or a file.
    pub fn plain(&self) -> String {
        let plain = |span| match span {
            Span::Words(words) | Span::Badge(_, words) => words,
            Span::Strong(phrase) | Span::Link { label: phrase, .. } => phrase.plain(),
            Span::Bit(bit) => bit.to_string(),
            Span::Binary(Binary(code, width)) => code.binary(width),
        };
        self.spans().into_iter().map(plain).collect()
    }
}

/// The first character, whatever it is, and all up to the next that could start markup.
fn words(text: &str) -> (Span, &str) {
    let text = text.strip_prefix('\\').unwrap_or(text);
    let end = text.char_indices().skip(1).find(|(_, symbol)| SPECIAL.contains(symbol)).map_or(text.len(), |(at, _)| at);
    (Span::Words(text[..end].into()), &text[end..])
}

fn marked_up(text: &str) -> Option<(Span, &str)> {
    if let Some((bold, rest)) = between(text, "**", "**") {
        Some((Span::Strong(Phrase::new(bold)), rest))
    } else if let Some((digits, rest)) = between(text, "`", "`") {
        let code = Code::new(u8::from_str_radix(digits, 2).ok()?);
        Some((Span::Binary(Binary(code, digits.len().min(8) as u8)), rest))
    } else if let Some((name, rest)) = between(text, "<", ">") {
        let Ok(badge) = Badge::from_id(name) else {
            return Some((Span::Bit(Code::new(name.parse().ok()?).ones().next()?), rest));
        };
        let (word, rest) = rest.split_at(rest.find(|symbol: char| !symbol.is_alphabetic()).unwrap_or(rest.len()));
        Some((Span::Badge(badge, word.into()), rest))
    } else {
        let (label, rest) = between(text, "[", "]")?;
        let (target, rest) = between(rest, "(", ")")?;
        Some((Span::Link { label: Phrase::new(label), target: target.into() }, rest))
    }
}

/// What lies between `open`, at the very start, and the first `close` that is not escaped; and the rest.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    let inner = text.strip_prefix(open)?;
    let mut is_escaped = false;
    let (end, _) = inner.char_indices().find(|&(at, symbol)| {
        let closes = !is_escaped && inner[at..].starts_with(close);
        is_escaped = !is_escaped && symbol == '\\';
        closes
    })?;
    Some((&inner[..end], &inner[end + close.len()..]))
}
