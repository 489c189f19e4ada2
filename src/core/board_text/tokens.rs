//! Cuts text into lines, and lines into the words between separators.

use super::TextError;
use super::error::excerpt;
use crate::core::{Face, Size, Square};

/// A line that has something on it, if only empty cells.
#[derive(Clone)]
pub struct TextLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// What stood before a colon or an opening bracket: `Heads`, `Row 3`, `board = array(`.
    pub caption: &'a str,
    pub words: Vec<&'a str>,
}

impl<'a> TextLine<'a> {
    /// What stands between two of its words.
    pub fn between(&self, earlier: &str, later: &str) -> &'a str {
        let offset = |word: &str| word.as_ptr().addr() - self.text.as_ptr().addr();
        &self.text[offset(earlier) + earlier.len()..offset(later)]
    }
}

/// What can stand round a cell, or after a title, and mean nothing.
pub fn is_padding(symbol: char) -> bool {
    is_separator(symbol) && !"[](){}\\".contains(symbol)
}

pub fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || symbol.is_control()
        || "&,;:|\"'`[](){}\\/“”„‘’«»、".contains(symbol)
        // Box drawing, and the invisible characters that come along with a paste.
        || matches!(symbol, '\u{2500}'..='\u{257f}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}')
        || matches!(symbol, '\u{feff}' | '\u{2060}' | '\u{ad}' | '\u{202a}'..='\u{202e}')
}

/// The text with full-width forms as ASCII, and with a point for a spreadsheet's decimal comma.
pub fn normalised(text: &str) -> String {
    let narrow =
        |symbol| if ('！'..='～').contains(&symbol) { char::from((symbol as u32 - 0xfee0) as u8) } else { symbol };
    let text: String = text.chars().map(narrow).collect();
    let pointed = |line: &str| if has_decimal_commas(line) { line.replace(",0", ".0") } else { line.into() };
    text.split_inclusive(['\n', '\r']).map(pointed).collect()
}

/// `1,00;0,00` has, but `1,0;0,0` is a 2×2 matrix.
fn has_decimal_commas(line: &str) -> bool {
    let mut cells = line.split([';', '\t', '"']).map(|cell| cell.trim_matches(is_padding));
    let is_decimal = |cell: &str| ["0,", "1,"].contains(&cell.trim_end_matches('0'));
    (cells.clone().count() >= 4 || line.contains(",00")) && cells.all(|cell| !cell.contains(',') || is_decimal(cell))
}

pub fn lines(text: &str) -> Vec<TextLine<'_>> {
    let is_line_end = |symbol| matches!(symbol, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let raw = text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split(is_line_end));
    let cut = |(index, text)| {
        let (caption, rest) = split_caption(without_latex(text));
        let words = rest.split(is_separator).filter(|word| !word.is_empty()).map(bare).collect();
        TextLine { number: index + 1, text, caption, words }
    };
    raw.enumerate().filter(|(_, text)| text.contains(|symbol| symbol != ' ')).map(cut).collect()
}

/// A line without the commands that open, rule and close a matrix.
fn without_latex(line: &str) -> &str {
    let line = line.split_once("\\end{").map_or(line, |(before, _)| before);
    let line = if line.contains("\\begin{") { line.rsplit('}').next().unwrap_or(line) } else { line };
    line.trim().trim_start_matches("\\hline").trim_end_matches("\\hline")
}

fn split_caption(line: &str) -> (&str, &str) {
    // Whatever a program prints after its last bracket, such as `dtype=int`.
    let line = match line.rfind(']') {
        Some(end) if line[end..].contains("dtype") => &line[..end],
        _ => line,
    };
    let before_bracket = line.find('[').filter(|&at| line[..at].contains(['=', '(']));
    let before_colon = line.find(':').filter(|&at| {
        let is_coin = matches!(line[..at].trim(), "H" | "h" | "T" | "t");
        line.rfind(':') == Some(at) && !is_coin
    });
    before_bracket.or(before_colon).map_or(("", line), |at| line.split_at(at))
}

/// A word without Markdown's bold marks, and a number without its `+`, `.` or `.0`.
pub fn bare(word: &str) -> &str {
    let word = if word == "+1" { &word[1..] } else { word };
    let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
    let word = bold.filter(|inner| !inner.is_empty() && inner.chars().all(char::is_alphanumeric)).unwrap_or(word);
    match word.split_once('.') {
        Some((whole, zeros))
            if number(whole.trim_start_matches('-')).is_some() && zeros.bytes().all(|digit| digit == b'0') =>
        {
            whole
        }
        _ => word,
    }
}

/// The value of a word of up to three digits.
pub fn number(word: &str) -> Option<usize> {
    (word.len() <= 3 && word.bytes().all(|digit| digit.is_ascii_digit())).then(|| word.parse().ok())?
}

pub fn is_any_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub fn is_square_name(word: &str) -> bool {
    number(word).is_some() || Square::from_chess_name(word).is_some()
}

pub fn square_named(line: usize, name: &str, size: Size) -> Result<Square, TextError> {
    let by_number = number(name).and_then(|number| size.square(number));
    let square = if size == Size::EIGHT { by_number.or(Square::from_chess_name(name)) } else { by_number };
    square.ok_or_else(|| TextError::NoSuchSquare { line, name: excerpt(name), size })
}

/// The face that a word names outright, in English or Spanish.
pub fn face_name(word: &str) -> Option<Face> {
    if is_any_of(word, &["h", "head", "heads", "cara", "caras"]) {
        Some(Face::Heads)
    } else {
        is_any_of(word, &["t", "tail", "tails", "cruz", "cruces"]).then_some(Face::Tails)
    }
}

/// The face that a word usually stands for.
pub fn face_word(word: &str) -> Option<Face> {
    if is_any_of(word, &["1", "true", "verdadero"]) {
        Some(Face::Heads)
    } else {
        is_any_of(word, &["0", "false", "falso"]).then_some(Face::Tails).or(face_name(word))
    }
}

/// The symbols of a word, keeping an emoji together with its modifiers.
pub fn symbols(word: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let (mut start, mut joined) = (0, false);
    for (at, symbol) in word.char_indices() {
        let modifies = matches!(symbol, '\u{fe0e}' | '\u{fe0f}' | '\u{200d}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}');
        if at > 0 && !modifies && !joined {
            found.push(&word[start..at]);
            start = at;
        }
        joined = symbol == '\u{200d}';
    }
    found.push(&word[start..]);
    // The same emoji is pasted both with and without its variation selector.
    found.into_iter().map(|symbol| symbol.trim_end_matches(['\u{fe0e}', '\u{fe0f}'])).collect()
}
