//! The words that the reader knows, and how text is cut into words.

use super::TextError;
use super::error::excerpt;
use crate::core::{Face, Size, Square};

/// One line of the text, numbered from 1.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The text with full-width forms as ASCII, one kind of line end, and a spreadsheet's numbers written plainly.
pub fn normalised(text: &str) -> String {
    let plain = |symbol| match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xfee0) as u8),
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '│' | '┃' | '║' => '|',
        other => other,
    };
    let text: String = text.replace("\r\n", "\n").replace("(1)", "-1").chars().map(plain).collect();
    let pointed = |line: &str| if has_decimal_commas(line) { line.replace(",0", ".0") } else { line.into() };
    text.split_inclusive('\n').map(pointed).collect()
}

/// `1,00;0,00` has, but `1,0;0,0` is a 2×2 matrix.
fn has_decimal_commas(line: &str) -> bool {
    let cells: Vec<&str> = line.split([';', '\t', '"']).map(|cell| cell.trim_matches(is_separator)).collect();
    let is_decimal = |cell: &&str| ["0,", "1,"].contains(&cell.trim_end_matches('0'));
    let could_be = cells.len() >= 4 || line.contains(",00");
    could_be && cells.iter().filter(|cell| cell.contains(',')).all(is_decimal)
}

pub fn is_separator(symbol: char) -> bool {
    let is_punctuation = "&,;:|\"'`[](){}\\/“”„‘’«»、".contains(symbol);
    let is_box_drawing = matches!(symbol, '\u{2500}'..='\u{257f}');
    let is_invisible = "\u{ad}\u{200b}\u{200c}\u{200e}\u{200f}\u{202a}\u{202c}\u{2060}\u{feff}".contains(symbol);
    symbol.is_whitespace() || symbol.is_control() || is_punctuation || is_box_drawing || is_invisible
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(bare)
}

/// A word without Markdown's bold marks, and a number without its `+`, `.` or `.0`.
fn bare(word: &str) -> &str {
    let word = if word == "+1" { "1" } else { word };
    let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
    let word = bold.filter(|inner| inner.starts_with(char::is_alphanumeric)).unwrap_or(word);
    match word.split_once('.') {
        Some((whole, zeros)) if whole.parse::<i16>().is_ok() && zeros.bytes().all(|digit| digit == b'0') => whole,
        _ => word,
    }
}

/// The characters of a word, keeping an emoji together with its modifiers.
pub fn symbols(word: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut start = 0;
    for (at, symbol) in word.char_indices().skip(1) {
        let modifies = matches!(symbol, '\u{fe0e}' | '\u{fe0f}' | '\u{200d}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}');
        if !modifies && !word[..at].ends_with('\u{200d}') {
            found.push(&word[start..at]);
            start = at;
        }
    }
    found.push(&word[start..]);
    found
}

/// The one spelling by which words are compared. An emoji is pasted both with and without its variation selector.
pub fn folded(word: &str) -> String {
    word.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).to_lowercase()
}

/// `known` is lower-case words with spaces between them.
pub fn is_any_of(word: &str, known: &str) -> bool {
    let word = folded(word);
    known.split(' ').any(|known| known == word)
}

/// The face that a word names outright, in English or Spanish.
pub fn face_name(word: &str) -> Option<Face> {
    face_among(word, "h head heads cara caras", "t tail tails cruz cruces")
}

/// The face that a word stands for wherever it is used.
pub fn usual_face(word: &str) -> Option<Face> {
    face_name(word).or_else(|| face_among(word, "1 true verdadero", "0 false falso"))
}

pub fn face_among(word: &str, heads: &str, tails: &str) -> Option<Face> {
    if is_any_of(word, heads) { Some(Face::Heads) } else { is_any_of(word, tails).then_some(Face::Tails) }
}

fn number(word: &str) -> Option<usize> {
    let is_number = word.len() <= 3 && word.bytes().all(|digit| digit.is_ascii_digit());
    word.parse().ok().filter(|_| is_number)
}

pub fn is_square_name(word: &str) -> bool {
    number(word).is_some() || Square::from_chess_name(word).is_some()
}

pub fn square_named(line: usize, name: &str, size: Size) -> Result<Square, TextError> {
    let by_number = number(name).and_then(|number| size.square(number));
    let by_chess_name = Square::from_chess_name(name).filter(|_| size == Size::EIGHT);
    by_number.or(by_chess_name).ok_or_else(|| TextError::NoSuchSquare { line, name: excerpt(name), size })
}
