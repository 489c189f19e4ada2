//! Pupils' names. A name seeds its pupil's problems, so it is tidied as it is typed, and never when it is read back.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::basics::language::Language;
use crate::model::basics::message::{Arg, Verbatim, messages};

/// In characters. At four bytes each, the length still fits the one byte that a result code has for it.
const LONGEST: usize = 60;

/// A pupil's name, in any script, on one line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PupilName(String);

/// The browser's knowledge of Unicode, handed in so that the model needs no tables of its own.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    /// To normal form KC.
    pub normalise: fn(&str) -> String,
    /// In the alphabetical order of a language.
    pub compare: fn(&str, &str, Language) -> Ordering,
}

impl Spelling {
    /// One spelling for all the ways in which keyboards write a name.
    fn tidy(self, typed: &str) -> String {
        let plain = |symbol| match symbol {
            '’' | '‘' | 'ʼ' | '`' | '´' | '′' => Some('\''),
            '‐'..='—' | '−' => Some('-'),
            // These show nothing, and the fillers among them count as letters.
            '\u{ad}' | '\u{34f}' | '\u{2060}'..='\u{2064}' | '\u{2800}' | '\u{fe00}'..='\u{fe0f}' => None,
            '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => None,
            other => Some(other),
        };
        (self.normalise)(&typed.chars().filter_map(plain).collect::<String>())
    }

    pub fn is_same(self, one: &PupilName, other: &PupilName) -> bool {
        self.tidy(&one.folded()) == self.tidy(&other.folded())
    }
}

impl TryFrom<String> for PupilName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::new(&name).map_err(|_| "no name")
    }
}

messages! {
    pub enum BadName {
        Empty = "homework-name-empty",
        NoLetter = "homework-name-no-letter",
        TooLong { most: usize } = "homework-name-long",
    }
}

impl PupilName {
    pub fn typed(typed: &str, spelling: Spelling) -> Result<Self, BadName> {
        let name = Self::new(&spelling.tidy(typed))?;
        if name.0.chars().any(char::is_alphanumeric) { Ok(name) } else { Err(BadName::NoLetter) }
    }

    /// A name from a result code or from storage. What this does must never change.
    pub fn new(typed: &str) -> Result<Self, BadName> {
        // These cannot be seen, and some would reverse the text that follows the name.
        let is_hidden = |symbol: char| {
            symbol.is_control()
                || matches!(symbol, '\u{200b}' | '\u{feff}')
                || matches!(symbol, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let words = typed.split_whitespace().map(|word| word.replace(is_hidden, ""));
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(BadName::Empty),
            1..=LONGEST => Ok(Self(name)),
            _ => Err(BadName::TooLong { most: LONGEST }),
        }
    }

    /// Such as `Ana (2)`. The longest names lose their end to make room.
    pub fn numbered(&self, number: usize) -> Self {
        let suffix = format!(" ({number})");
        Self(self.0.chars().take(LONGEST - suffix.len()).collect::<String>().trim_end().to_owned() + &suffix)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What seeds a pupil's problems.
    pub fn folded(&self) -> String {
        self.0.to_lowercase()
    }

    /// As a cell that a spreadsheet takes for text, and not for a formula, a number or a date.
    pub fn as_cell(&self) -> String {
        let is_risky = |first: char| first.is_ascii() && !first.is_alphabetic() || "＝＋－＠".contains(first);
        if self.0.starts_with(is_risky) { format!("'{self}") } else { self.0.clone() }
    }
}

impl fmt::Display for PupilName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Isolated, so that a name written from right to left does not reorder its sentence.
impl From<PupilName> for Arg {
    fn from(name: PupilName) -> Self {
        Verbatim(if name.0.is_ascii() { name.0 } else { format!("\u{2068}{name}\u{2069}") }).into()
    }
}
