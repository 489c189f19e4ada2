//! Finds result codes in whatever text they arrive in.
//!
//! Only letters and digits are looked at, so quoting, wrapping, and changed or lost hyphens do not matter.
//! A code says how long it is, so it needs nothing after it, and its checksum decides whether it is whole.
//! Without a checksum to go by, a text is called a damaged code only if it has a code's shape.

use crate::model::basics::number::digit;
use crate::model::store::pupil_name::PupilName;
use crate::model::store::result_code::{GROUP, HandIn, PREFIX, VERSION, name_in};

/// What mail leaves of its source where it wraps a line, or keeps a hyphen from breaking.
const MARKUP: &[&str] = &[
    "<br>",
    "<br/>",
    "<br />",
    "<wbr>",
    "<div>",
    "</div>",
    "&nbsp;",
    "&#8209;",
    "=20",
    "=E2=80=91",
    "=?UTF-8?Q?",
    "=?utf-8?q?",
];
/// This many groups in a row are a code, even when its beginning is lost.
const GROUPS_OF_A_REMNANT: usize = 4;
/// No code has more symbols. Looking no further keeps the search linear.
const LONGEST: usize = 420;

#[derive(Clone, Debug, PartialEq)]
pub enum FoundCode {
    Whole(HandIn),
    /// With the name that it seems to hold.
    Damaged(Option<PupilName>),
    Newer,
}

/// What comes before a symbol in the text.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    None,
    Hyphen,
    Other,
}

/// The letters and digits of a text, with the line of each and the gap before it.
struct Symbols {
    symbols: Vec<u8>,
    lines: Vec<usize>,
    gaps: Vec<Gap>,
    /// Whether each was written as a digit, and not as a letter that stands for one.
    are_digits: Vec<bool>,
}

/// Each code, with the line that it starts on, from 1.
pub fn find(text: &str) -> impl Iterator<Item = (usize, FoundCode)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("&gt;", ">");
    let text = MARKUP.iter().fold(text, |text, mark| text.replace(mark, " "));
    let text = Symbols::of(&text.split_inclusive('\n').map(unquoted).collect::<String>());
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, (found, end)) = (next..text.symbols.len()).find_map(|at| Some((at, text.read(at)?)))?;
        next = end;
        Some((text.lines[start], found))
    })
}

/// A line without a quote mark such as `JN> `, whose initials would break a wrapped code.
fn unquoted(line: &str) -> &str {
    let is_mark = |start: &str| start.chars().all(|symbol| symbol.is_alphabetic() || " >".contains(symbol));
    match line.rsplit_once("> ") {
        Some((start, rest)) if start.len() <= 12 && is_mark(start) => rest,
        _ => line,
    }
}

/// The symbol of the code's alphabet that a character stands for.
fn symbol(character: char) -> Option<u8> {
    let plain = match character {
        'Ａ'..='Ｚ' | 'ａ'..='ｚ' => (u32::from(character) - u32::from('Ａ')) as u8 + b'A',
        'ı' | 'İ' => b'I',
        _ if character.is_ascii_alphabetic() => character as u8,
        _ => b'0' + digit(character)?,
    };
    Some(match plain.to_ascii_uppercase() {
        b'I' | b'L' => b'1',
        b'O' => b'0',
        other => other,
    })
}

impl Symbols {
    fn of(text: &str) -> Self {
        let mut all = Self { symbols: Vec::new(), lines: Vec::new(), gaps: Vec::new(), are_digits: Vec::new() };
        let (mut line, mut gap) = (1, Gap::Other);
        for character in text.chars() {
            if let Some(symbol) = symbol(character) {
                all.symbols.push(symbol);
                all.lines.push(line);
                all.are_digits.push(digit(character).is_some());
                all.gaps.push(std::mem::replace(&mut gap, Gap::None));
            } else if gap == Gap::None && matches!(character, '-' | '‐'..='—' | '−' | '－') {
                gap = Gap::Hyphen;
            } else if gap == Gap::None {
                gap = Gap::Other;
            }
            line += usize::from(character == '\n');
        }
        all
    }

    /// The code that starts there, and where to look for the next.
    fn read(&self, at: usize) -> Option<(FoundCode, usize)> {
        if let Some(version) = self.version(at) {
            let body = &self.symbols[at + GROUP..];
            if let (VERSION, Some((hand_in, used))) = (version, HandIn::decode(body)) {
                return Some((FoundCode::Whole(hand_in), at + GROUP + used));
            }
            if self.starts_like_a_code(at) {
                let found = if version > VERSION { FoundCode::Newer } else { FoundCode::Damaged(name_in(body)) };
                return Some((found, self.end_of_damaged(at)));
            }
        }
        let end = if self.gaps[at] == Gap::None { at } else { self.end_of_groups(at) };
        // Hyphenated words have no digits.
        let is_remnant = end - at >= GROUPS_OF_A_REMNANT * GROUP && self.are_digits[at..end].contains(&true);
        is_remnant.then_some((FoundCode::Damaged(None), end))
    }

    /// The prefix turns up by chance, as in "Ich bin", and is named in sentences about codes. In a code it starts a
    /// word and has no gap in it, and a group follows it.
    fn starts_like_a_code(&self, at: usize) -> bool {
        let (group, gap) = (at + GROUP, |at: usize| self.gaps.get(at).copied());
        let end_of_word = |start: usize| (start + 1..start + GROUP).find(|&at| gap(at) != Some(Gap::None));
        if gap(at) == Some(Gap::None) || end_of_word(at).is_some() || gap(group).is_none() {
            return false;
        }
        let end = end_of_word(group).unwrap_or(group + GROUP);
        let has_digit = self.are_digits[group..end].contains(&true);
        match gap(group) {
            Some(Gap::Other) => has_digit && end == group + GROUP && gap(end) != Some(Gap::None),
            Some(Gap::Hyphen) => has_digit || gap(end) == Some(Gap::Hyphen),
            _ => has_digit,
        }
    }

    fn version(&self, at: usize) -> Option<u8> {
        let (version, prefix) = self.symbols.get(at..at + GROUP)?.split_last()?;
        let is_code = prefix.iter().copied().eq(PREFIX.chars().filter_map(symbol)) && version.is_ascii_digit();
        is_code.then(|| version - b'0')
    }

    /// Past the groups of the right length that follow one another from there, each before a hyphen.
    fn end_of_groups(&self, start: usize) -> usize {
        let is_group = |at: usize| {
            let gaps = self.gaps.get(at + 1..=at + GROUP);
            matches!(gaps, Some([within @ .., Gap::Hyphen]) if within.iter().all(|&gap| gap == Gap::None))
        };
        let mut end = start;
        while end - start < LONGEST && is_group(end) && self.version(end).is_none() {
            end += GROUP;
        }
        end
    }

    /// A damaged code's length cannot be trusted. It ends at a word that no hyphen joins to it, or the next code.
    fn end_of_damaged(&self, start: usize) -> usize {
        let is_end = |&at: &usize| {
            let is_wrapped = self.lines[at] == self.lines[at - 1] + 1 && self.continues_with_hyphen(at);
            self.version(at).is_some() || self.gaps[at] == Gap::Other && !is_wrapped
        };
        (start + GROUP..self.symbols.len()).find(is_end).unwrap_or(self.symbols.len())
    }

    fn continues_with_hyphen(&self, at: usize) -> bool {
        self.gaps[at + 1..].iter().take(GROUP).find(|&&gap| gap != Gap::None) == Some(&Gap::Hyphen)
    }
}
