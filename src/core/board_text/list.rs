//! A list of the squares that show heads, such as `Heads: 0, 5, 63` or `a8 f8 h1`.

use super::error::excerpt;
use super::tokens::{TextLine, face_name, is_any_of, is_separator, is_square_name, number, square_named};
use super::{ReadBoard, Remark, TextError, margins};
use crate::core::{Board, Face, Size, SquareSet};

/// Words that may turn a caption into its opposite.
const NEGATIONS: &[&str] =
    &["not", "no", "non", "except", "but", "without", "apart", "besides", "other", "down", "salvo", "menos"];
/// Words that may stand for tails.
const LIKE_TAILS: &[&str] = &["t", "zero", "zeros", "zeroes", "false", "off", "blank", "empty", "sellos"];

#[derive(Default)]
pub struct List<'a> {
    /// Each name, with its line.
    names: Vec<(usize, &'a str)>,
    /// The face that a caption says these squares show.
    caption: Option<Face>,
    left_out: Vec<Remark>,
    /// The first words that give the list a meaning which it cannot be trusted to have.
    doubt: Option<TextError>,
}

/// The words of a line that come before its first square.
fn lead<'a>(line: &TextLine<'a>) -> impl Iterator<Item = &'a str> + Clone {
    let caption = line.caption.split(is_separator).filter(|word| !word.is_empty());
    caption.chain(line.words.iter().copied().take_while(|word| !could_be_square(word)))
}

fn undecorated(word: &str) -> &str {
    word.trim_start_matches('#').trim_end_matches('.')
}

pub fn is_name(word: &str) -> bool {
    is_square_name(undecorated(word))
}

fn has_digit(word: &str) -> bool {
    word.contains(char::is_numeric)
}

/// `5-8` and `5*` are no squares, but they were meant as some, so they must not pass for a caption. `8x8` may.
fn could_be_square(word: &str) -> bool {
    has_digit(word) && word.split_once(['x', 'X', '×']).is_none_or(|(width, _)| number(width).is_none())
}

/// The words within a name such as `tail_squares=` or `tailSquares`.
fn parts(name: &str) -> Vec<String> {
    let spaced = |(before, letter): (char, char)| {
        (before.is_lowercase() && letter.is_uppercase()).then_some(' ').into_iter().chain([letter])
    };
    let name: String = " ".chars().chain(name.chars()).zip(name.chars()).flat_map(spaced).collect();
    name.split(|symbol: char| !symbol.is_alphabetic()).map(String::from).collect()
}

/// A face in full, as `H` may be a file of the chessboard.
fn spelt_face(word: &str) -> Option<Face> {
    parts(word).iter().filter(|part| part.len() > 1).find_map(|part| face_name(part))
}

/// Whether a line starts as an item of a numbered list does, with `2.` or `2)`.
fn is_numbered_item(line: &TextLine<'_>) -> bool {
    let [item, next, ..] = line.words[..] else { return false };
    number(item).is_some() && line.between(item, next).starts_with(['.', ')'])
}

/// Whether the words before a list may make it mean something else than their face, or than heads.
fn is_doubtful(opening: &str, face: Option<Face>) -> bool {
    let may_be_tails = |part: &str| is_any_of(part, LIKE_TAILS) || face_name(part) == Some(Face::Tails);
    parts(opening).iter().any(|part| is_any_of(part, NEGATIONS) || face.is_none() && may_be_tails(part))
}

fn captioned_face(line: &TextLine<'_>) -> Option<Face> {
    let mut faces = lead(line).filter_map(spelt_face);
    let face = faces.next()?;
    (faces.all(|other| other == face) && lead(line).count() <= 10).then_some(face)
}

pub fn has_caption(lines: &[TextLine<'_>]) -> bool {
    lines.iter().any(|line| captioned_face(line).is_some())
}

/// The refusal of places given as `(0,5), (1,4)`, or two to a line. Nothing says which is the row, or
/// whether they count from 0.
pub fn pairs(lines: &[TextLine<'_>]) -> Option<TextError> {
    let (mut first, mut count, mut has_brackets) = (None, 0, false);
    for line in lines {
        let Some(start) = line.words.iter().position(|word| number(word).is_some()) else { continue };
        let numbers = &line.words[start..];
        let numbers: Vec<&str> = numbers.iter().copied().filter(|word| !is_any_of(word, &["and", "y"])).collect();
        if numbers.len() % 2 == 1 || numbers.iter().any(|word| number(word).is_none_or(|number| number > 16)) {
            return None;
        }
        let gaps: Vec<&str> = numbers.windows(2).map(|pair| line.between(pair[0], pair[1])).collect();
        if gaps.iter().enumerate().any(|(index, gap)| (*gap == gaps[0]) != (index % 2 == 0)) {
            return None;
        }
        if first.is_some() && captioned_face(line).is_some() {
            return None;
        }
        has_brackets |= line.text.contains(')');
        count += numbers.len() / 2;
        first.get_or_insert(line.number);
    }
    let is_all_bits = lines.iter().flat_map(|line| &line.words).all(|word| number(word).is_none_or(|n| n < 2));
    let is_pairs = (count > 1 || has_brackets) && (!is_all_bits || has_brackets && has_caption(lines));
    is_pairs.then_some(TextError::Pairs { line: first? })
}

impl<'a> List<'a> {
    /// The list, if the text looks more like one than like a grid.
    pub fn find(lines: &[TextLine<'a>]) -> Option<Self> {
        let mut list = Self::default();
        let written = || lines.iter().filter(|line| !line.words.is_empty() || !line.caption.is_empty());
        let is_alone = written().count() == 1;
        // Whatever comes before the caption is a title.
        let start = written().position(|line| captioned_face(line).is_some()).unwrap_or(0);
        for (index, line) in written().enumerate() {
            let is_scrap = !line.caption.is_empty() && line.words.len() == 1 && !is_alone;
            let has_lead = line.words.first().is_none_or(|word| !is_name(word));
            let is_title = list.names.is_empty() && captioned_face(line).is_none() && (has_lead || is_scrap);
            if index < start || is_title && !margins::is_label(line.caption) {
                list.left_out.push(Remark::left_out(line.number, line.text));
                // One word over a list is its caption.
                if index >= start && lead(line).count() == 1 && is_doubtful(line.text, None) {
                    list.mistrust(line, line.text);
                }
            } else {
                list.add(line);
            }
        }
        // A lone 1 among empty cells is a coin in its place, and not square 1.
        if let ([(line, "1")], None) = (&list.names[..], list.caption)
            && lines.iter().any(|line| line.text.contains([',', ';', '\t']))
        {
            list.doubt = Some(TextError::Gaps { line: *line, symbol: "1".into() });
        }
        let says_none = is_alone && written().flat_map(|line| line.words.last()).any(|it| is_any_of(it, &["none"]));
        let count = |test: fn(&str) -> bool| list.names.iter().filter(|(_, name)| test(name)).count();
        let is_bits = |name: &str| name.len() > 1 && name.starts_with('0') && name.bytes().all(|digit| digit <= b'1');
        let has_face = list.caption.is_some() || is_alone && count(|name| spelt_face(name).is_some()) == 1;
        let is_list = (count(is_name) * 2 > list.names.len() || has_face && count(has_digit) > 0)
            && count(|name| name == "0" || name == "1") <= 2.max(list.names.len() / 4)
            && count(is_bits) < 2
            && written().filter(|line| !line.words.iter().any(|word| is_name(word))).count() <= 3;
        (is_list || says_none && list.caption.is_some()).then_some(list)
    }

    fn add(&mut self, line: &TextLine<'a>) {
        let face = captioned_face(line);
        let is_first = self.names.is_empty();
        let changes_face = face.is_some_and(|face| *self.caption.get_or_insert(face) != face);
        let changes_topic =
            face.is_none() && !line.caption.is_empty() && (!is_first || margins::is_label(line.caption));
        let counts_from_one = |word: &str| word.split(['-', '–']).any(|part| is_any_of(part, &["1", "one"]));
        let opening = lead(line).collect::<Vec<_>>().join(" ");
        if changes_face
            || changes_topic
            || is_doubtful(&opening, face)
            || face.is_some() && lead(line).any(counts_from_one)
        {
            self.mistrust(line, &opening);
        } else if face.is_none() && !line.caption.is_empty() || has_digit(&opening) {
            self.left_out.push(Remark::left_out(line.number, &opening));
        }
        if is_numbered_item(line) {
            self.mistrust(line, line.text.trim());
        }
        let words = line.words.iter().skip_while(|word| (is_first || face.is_some()) && !could_be_square(word));
        if let Some(late_face) = words.clone().find(|word| spelt_face(word).is_some()) {
            self.mistrust(line, late_face);
        }
        let names = words.filter(|word| !is_any_of(word, &["and", "y", "-", "*", "•"]));
        self.names.extend(names.map(|name| (line.number, undecorated(name))));
    }

    fn mistrust(&mut self, line: &TextLine<'_>, words: &str) {
        self.doubt.get_or_insert(TextError::UnclearList { line: line.number, words: excerpt(words) });
    }

    /// `1, 2, 12` has two symbols and four digits, but nobody means it as a 2×2 grid.
    pub fn is_no_grid(&self) -> bool {
        let on_one_line = self.names.iter().all(|(line, _)| *line == self.names[0].0);
        let has = |test: fn(&str) -> bool| self.names.iter().any(|(_, name)| test(name));
        let beyond_bits = has(|name| name.bytes().any(|symbol| symbol > b'1')) && has(|name| name.len() > 1);
        if self.caption.is_some() { on_one_line || beyond_bits } else { on_one_line && beyond_bits }
    }

    pub fn read(self, size: Size) -> Result<ReadBoard, TextError> {
        self.doubt.map_or(Ok(()), Err)?;
        let mut listed = SquareSet::EMPTY;
        for (line, name) in self.names {
            if !listed.insert(square_named(line, name, size)?) {
                return Err(TextError::Repeated { line, name: excerpt(name) });
            }
        }
        let face = self.caption.unwrap_or(Face::Heads);
        let board = Board::new(size, if face == Face::Heads { listed } else { !listed });
        Ok(ReadBoard::new(board, [vec![Remark::Listed(face)], self.left_out].concat()))
    }
}
