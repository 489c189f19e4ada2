//! A list of the squares that show heads, such as `Heads: 0, 5, 63` or `a8 f8 h1`.

use super::TextError;
use super::error::excerpt;
use super::tokens::{Line, is_any_of, is_separator, number};
use crate::core::{Board, Size, Square, SquareSet};

pub struct List<'a> {
    /// Each name, with its line.
    names: Vec<(usize, &'a str)>,
    /// Whether a caption says that these are the heads (true) or the tails (false).
    caption: Option<bool>,
}

fn is_name(word: &str) -> bool {
    number(word).is_some() || Square::from_chess_name(word).is_some()
}

fn captioned_face<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Option<bool> {
    let says = |face| words.clone().any(|word| is_any_of(word, &[face]));
    (says("heads") != says("tails")).then(|| says("heads"))
}

impl<'a> List<'a> {
    /// The list, if the text looks more like one than like a grid.
    pub fn find(lines: &[Line<'a>]) -> Option<Self> {
        let mut list = Self { names: Vec::new(), caption: None };
        let mut says_none = false;
        for line in lines {
            let words = &line.words[..];
            let lead = words.iter().position(|word| is_name(word)).unwrap_or(words.len());
            let face = captioned_face(line.caption.split(is_separator).chain(words[..lead].iter().copied()));
            let face = face.filter(|_| lead < 4);
            match (list.caption, face) {
                // Whatever came before the caption was a title.
                (None, Some(_)) => list = Self { names: Vec::new(), caption: face },
                (Some(first), Some(second)) if first != second => {
                    list.names.push((line.number, if second { "Heads" } else { "Tails" }));
                }
                _ => {}
            }
            let is_scrap = !line.caption.is_empty() && words.len() == 1 && lines.len() > 1;
            let is_title = list.names.is_empty() && face.is_none() && (lead > 0 || is_scrap);
            let skipped = if list.names.is_empty() { lead } else { 0 };
            says_none |= lines.len() == 1 && words.last().is_some_and(|word| is_any_of(word, &["none"]));
            if !is_title {
                let names =
                    words[skipped..].iter().filter(|word| !is_any_of(word, &["and", "&", "-", "*", "•"]));
                list.names.extend(names.map(|name| (line.number, name.trim_end_matches('.'))));
            }
        }
        let count = |test: fn(&str) -> bool| list.names.iter().filter(|(_, name)| test(name)).count();
        let is_list = (count(is_name) * 2 > list.names.len() || list.caption.is_some() && count(is_name) > 1)
            && count(|name| name == "0" || name == "1") <= 2.max(list.names.len() / 4)
            && count(|name| {
                name.len() > 1 && name.starts_with('0') && name.bytes().all(|digit| digit <= b'1')
            }) < 2
            && lines.iter().filter(|line| !line.words.iter().any(|word| is_name(word))).count() <= 3;
        (is_list || says_none && list.caption.is_some()).then_some(list)
    }

    /// `1, 2, 12` has two symbols and four digits, but nobody means it as a 2×2 grid.
    pub fn is_no_grid(&self) -> bool {
        let on_one_line = self.names.iter().all(|(line, _)| *line == self.names[0].0);
        let has = |test: fn(&str) -> bool| self.names.iter().any(|(_, name)| test(name));
        let beyond_bits = has(|name| name.bytes().any(|symbol| symbol > b'1')) && has(|name| name.len() > 1);
        on_one_line && (self.caption.is_some() || beyond_bits)
    }

    pub fn board(&self, size: Size) -> Result<Board, TextError> {
        let mut listed = SquareSet::EMPTY;
        for &(line, name) in &self.names {
            let by_number = number(name).and_then(|number| size.square(number));
            let square = by_number.or(Square::from_chess_name(name).filter(|_| size == Size::EIGHT));
            match square {
                None => return Err(TextError::NoSuchSquare { line, name: excerpt(name), size }),
                Some(square) if listed.contains(square) => {
                    return Err(TextError::Repeated { line, name: excerpt(name) });
                }
                Some(square) => listed.toggle(square),
            }
        }
        let board = Board::new(size, listed);
        Ok(if self.caption == Some(false) { board.inverted() } else { board })
    }
}
