//! Lines that speak about a board without being a part of it: a legend, the key, a result.

use super::error::excerpt;
use super::tokens::{TextLine, face_name, is_any_of, is_separator, is_square_name, square_named, symbols};
use super::{ReadBoard, Remark, TextError, tally};
use crate::core::Face;

const KEY: &[&str] = &["key", "llave"];
const RESULTS: &[&str] =
    &["value", "flip", "answer", "xor", "total", "sum", "result", "dot", "pointer", "count", "valor", "puntero"];

#[derive(Default)]
pub struct Asides<'a> {
    /// What symbols mean, from a line such as `H = 0, T = 1`.
    legend: Vec<(TextLine<'a>, Vec<(&'a str, Face)>)>,
    key: Option<(usize, &'a str)>,
    left_out: Vec<Remark>,
}

impl<'a> Asides<'a> {
    pub fn take_from(lines: &mut Vec<TextLine<'a>>) -> Self {
        let mut asides = Self::default();
        let is_alone = lines.len() == 1;
        lines.retain_mut(|line| {
            let meanings = legend(line.text);
            if !meanings.is_empty() && !is_alone {
                asides.legend.push((line.clone(), meanings));
                return false;
            }
            if asides.key.is_none()
                && let Some(name) = take_key(line)
            {
                asides.key = Some((line.number, name));
                return !line.words.is_empty();
            }
            let topic = line.caption.split(is_separator).rfind(|word| !word.is_empty());
            let topic = topic.or(line.words.first().copied()).unwrap_or_default();
            let is_result = !is_alone && (is_any_of(topic, RESULTS) || is_any_of(topic, KEY));
            if is_result {
                asides.left_out.push(Remark::left_out(line.number, line.text));
            }
            !is_result
        });
        asides
    }

    pub fn apply(mut self, mut read: ReadBoard) -> Result<ReadBoard, TextError> {
        if let Some((line, name)) = self.key {
            read.key = Some(square_named(line, name, read.board.size())?);
        }
        for (line, meanings) in &self.legend {
            if !meanings.iter().any(|&(symbol, face)| follow(&mut read, symbol, face)) {
                self.left_out.push(Remark::left_out(line.number, line.text));
            }
        }
        read.remarks.extend(self.left_out);
        Ok(read)
    }
}

/// Makes a symbol of the grid mean that face. Returns whether the grid has such a symbol.
fn follow(read: &mut ReadBoard, symbol: &str, face: Face) -> bool {
    let place = read.symbols.iter().position(|used| used.as_deref().is_some_and(|used| tally::same(used, symbol)));
    if place.is_some_and(|place| (place == 0) != (face == Face::Heads)) {
        read.board = read.board.inverted();
        read.symbols.reverse();
        read.taken_as_heads = read.symbols[0].as_deref().filter(|symbol| !symbol.is_empty()).map(excerpt);
        for remark in &mut read.remarks {
            if let Remark::Blanks(blanks) = remark {
                *blanks = if face == Face::Heads { Face::Tails } else { Face::Heads };
            }
        }
    }
    place.is_some()
}

/// Each `H = 0`, `X is heads` or `tails: O` of a line.
fn legend(text: &str) -> Vec<(&str, Face)> {
    let is_cut = |symbol| symbol == '=' || is_separator(symbol);
    let words = text.split(is_cut).map(|word| word.strip_suffix('.').filter(|it| !it.is_empty()).unwrap_or(word));
    let is_link = |word: &str| is_any_of(word, &["is", "means", "for", "as", "are", "es"]);
    let is_linked = text.contains('=') || text.matches(':').count() == 2 || words.clone().any(is_link);
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && !is_link(word)).collect();
    // Any more would be coins, or a list.
    if !is_linked || words.iter().filter(|word| symbols(word).len() == 1 || is_square_name(word)).count() > 4 {
        return Vec::new();
    }
    let (mut meanings, mut rest) = (Vec::new(), &words[..]);
    while let [one, other, after @ ..] = rest {
        let meaning = |name: &str, symbol| match symbols(symbol)[..] {
            [symbol] if face_name(symbol).is_none() && !symbol.contains(|c| ('2'..='9').contains(&c)) => {
                Some((symbol, face_name(name)?))
            }
            _ => None,
        };
        let found = meaning(one, other).or(meaning(other, one));
        rest = if found.is_some() { after } else { &rest[1..] };
        meanings.extend(found);
    }
    let names = words.iter().filter(|word| is_square_name(word)).count();
    if names > meanings.len() { Vec::new() } else { meanings }
}

/// Takes `Key: 9` or `the key is under e4` from the end of a line, or `Key 9` from before a list's caption.
fn take_key<'a>(line: &mut TextLine<'a>) -> Option<&'a str> {
    let is_key = |word: &str| is_any_of(word.trim_end_matches('='), KEY);
    let is_filler = |word: &&str| {
        is_any_of(word, &["the", "and", "is", "lies", "on", "at", "under", "in", "square", "=", "la", "en"])
    };
    if let [key, name, face, _, ..] = line.words[..]
        && is_key(key)
        && is_square_name(name)
        && face_name(face).is_some()
    {
        line.words.drain(..2);
        return Some(name);
    }
    let (last, before) = line.words.split_last()?;
    let (joined, name) = last.trim_end_matches('.').rsplit_once('=').unwrap_or(("", last.trim_end_matches('.')));
    let rest = |words: &[&str]| words.iter().rposition(|word| !is_filler(word)).map_or(0, |at| at + 1);
    let end = rest(before);
    let kept = if is_key(joined) || end == 0 && line.caption.split(is_separator).any(is_key) {
        end
    } else {
        rest(&before[..end.checked_sub(1).filter(|&at| is_key(before[at]))?])
    };
    let ends_a_list = kept == 0 || is_square_name(before[kept - 1]);
    (is_square_name(name) && ends_a_list).then(|| line.words.truncate(kept)).map(|()| name)
}
