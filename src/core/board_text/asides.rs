//! Lines that speak about a board without being a part of it: a legend, the key, a result.

use super::error::excerpt;
use super::words::{Line, face_name, folded, is_any_of, is_separator, is_square_name, square_named, symbols, words};
use super::{ReadBoard, Remark, TextError};
use crate::core::Face;

const KEY: &str = "key llave";
const RESULTS: &str = "key llave value flip answer xor sum result pointer count valor puntero";
/// What may stand between `key` and its square.
const FILLERS: &str = "is lies on at under in square está en bajo la casilla";

#[derive(Default)]
pub struct Asides<'a> {
    /// What symbols mean, from a line such as `H = 0, T = 1`.
    legends: Vec<(Line<'a>, Vec<(&'a str, Face)>)>,
    key: Option<(usize, &'a str)>,
    results: Vec<Line<'a>>,
}

impl<'a> Asides<'a> {
    pub fn take_from(lines: &mut Vec<Line<'a>>) -> Self {
        let mut asides = Self::default();
        let is_alone = lines.len() == 1;
        lines.retain_mut(|line| {
            let legend = legend(line.text);
            if asides.key.is_none()
                && let Some((name, rest)) = split_key(line.text)
            {
                asides.key = Some((line.number, name));
                line.text = rest;
                return words(rest).any(is_square_name);
            } else if !is_alone && !legend.is_empty() {
                asides.legends.push((*line, legend));
            } else if !is_alone && plain_words(line.text).next().is_some_and(|topic| is_any_of(topic, RESULTS)) {
                asides.results.push(*line);
            } else {
                return true;
            }
            false
        });
        asides
    }

    pub fn apply(self, mut read: ReadBoard) -> Result<ReadBoard, TextError> {
        if let Some((line, name)) = self.key {
            read.key = Some(square_named(line, name, read.board.size())?);
        }
        for (line, legend) in self.legends {
            if !legend.into_iter().any(|(symbol, face)| follow(&mut read, symbol, face)) {
                read.remarks.push(Remark::left_out(line));
            }
        }
        read.remarks.extend(self.results.into_iter().map(Remark::left_out));
        Ok(read)
    }
}

/// Makes a symbol of the grid mean that face. Returns whether the grid has such a symbol.
fn follow(read: &mut ReadBoard, symbol: &str, face: Face) -> bool {
    let is_it = |used: &Option<String>| used.as_deref().is_some_and(|used| folded(used) == folded(symbol));
    let Some(place) = read.symbols.iter().position(is_it) else { return false };
    if [Face::Heads, Face::Tails][place] != face {
        read.board = read.board.inverted();
        read.symbols.reverse();
        read.taken_as_heads = read.symbols[0].as_deref().filter(|symbol| !symbol.is_empty()).map(excerpt);
        for remark in &mut read.remarks {
            if let Remark::Blanks(blanks) = remark {
                *blanks = if face == Face::Heads { Face::Tails } else { Face::Heads };
            }
        }
    }
    true
}

/// The words of a sentence, without `=` and a full stop.
fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|symbol| symbol == '=' || is_separator(symbol)).filter(|word| !word.is_empty());
    words.map(|word| word.strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(word))
}

/// Each `H = 0`, `X is heads` or `tails: O` of a line.
fn legend(text: &str) -> Vec<(&str, Face)> {
    let is_link = |word: &str| is_any_of(word, "is means for as are es");
    let is_linked = text.contains('=') || text.matches(':').count() == 2 || plain_words(text).any(is_link);
    let words: Vec<&str> = plain_words(text).filter(|word| !is_link(word)).collect();
    let is_symbol = |word: &str| symbols(word).len() == 1 && face_name(word).is_none() && !is_any_of(word, "a");
    let meaning = |name, symbol| Some((symbol, face_name(name)?)).filter(|_| is_symbol(symbol));

    let mut meanings = Vec::new();
    let mut rest = &words[..];
    while let [one, other, after @ ..] = rest {
        let found = meaning(one, *other).or_else(|| meaning(other, *one));
        rest = if found.is_some() { after } else { &rest[1..] };
        meanings.extend(found);
    }
    // `Heads = 1, 2` and `Heads = 5` are lists.
    let is_explained = |word: &&str| ["0", "1"].contains(word) && meanings.iter().any(|(symbol, _)| symbol == word);
    let has_squares = words.iter().any(|word| is_square_name(word) && !is_explained(word));
    if is_linked && !has_squares && meanings.len() <= 2 { meanings } else { Vec::new() }
}

/// The square of `Key: 9` or `the key is under e4`, at the start or the end of a line, and the rest of that line.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let words: Vec<&str> = plain_words(text).collect();
    let at = words.iter().position(|word| is_any_of(word, KEY))?;
    let name = *words[at + 1..].iter().find(|word| !is_any_of(word, FILLERS)).filter(|word| is_square_name(word))?;
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let after = &text[offset(name) + name.len()..];
    let last_square = words[..at].iter().rfind(|word| is_square_name(word));
    match (last_square, plain_words(after).find(|&word| word != ".")) {
        (None, Some(next)) if is_square_name(next) => None,
        (None, _) => Some((name, after)),
        (Some(last), None) => Some((name, &text[..offset(last) + last.len()])),
        (Some(_), Some(_)) => None,
    }
}
