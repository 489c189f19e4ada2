use std::fmt;

use crate::model::message::{Arg, Typed, messages};

/// In characters. At four bytes each, the length still fits the one byte that a result code has for it.
const LONGEST: usize = 60;

/// A pupil's name, in any script, on one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Name(String);

messages! {
    pub enum BadName {
        Empty = "homework-name-empty",
        TooLong { most: usize } = "homework-name-long",
    }
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, BadName> {
        // These cannot be seen, and some would reverse the text that follows the name.
        let is_hidden = |symbol: char| {
            symbol.is_control()
                || matches!(symbol, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
        };
        let words = typed.split_whitespace().map(|word| word.replace(is_hidden, ""));
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => Err(BadName::Empty),
            1..=LONGEST => Ok(Self(name)),
            _ => Err(BadName::TooLong { most: LONGEST }),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What tells pupils apart: letter case does not.
    pub fn folded(&self) -> String {
        self.0.to_lowercase()
    }

    /// What orders a register, where the usual accents do not count.
    pub fn filed_as(&self) -> String {
        let kin = ["aáàâäãå", "cç", "eéèêë", "iíìîï", "nñ", "oóòôöõ", "uúùûü"];
        let plain = |letter| kin.iter().find(|kin| kin.contains(letter)).and_then(|kin| kin.chars().next());
        self.folded().chars().map(|letter| plain(letter).unwrap_or(letter)).collect()
    }

    /// As a cell that a spreadsheet takes for text, and not for a formula, a number or a date.
    pub fn as_cell(&self) -> String {
        let is_risky = |first: char| first.is_ascii() && !first.is_alphabetic() || "＝＋－＠".contains(first);
        if self.0.starts_with(is_risky) { format!("'{self}") } else { self.0.clone() }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Isolated, so that a name written from right to left does not reorder its sentence.
impl From<Name> for Arg {
    fn from(name: Name) -> Self {
        Typed(if name.0.is_ascii() { name.0 } else { format!("\u{2068}{name}\u{2069}") }).into()
    }
}
