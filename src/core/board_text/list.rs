//! A list is square numbers or chess names alone, after a caption at most: `Heads: 0, 5, 63`, or `a8 f8 h1`.

use super::error::excerpt;
use super::table::Row;
use super::words::{Line, face_name, is_any_of, is_square_name, square_named, words};
use super::{ReadBoard, Remark, TextError, fault};
use crate::core::{Board, Face, Size, SquareSet};

/// Words that may turn a caption into its opposite, or make it count from 1.
const NEGATIONS: &str = "not no non except but without apart besides other down salvo menos from";
const LIKE_TAILS: &str = "t zero zeros zeroes false off blank empty sellos";
const LONGEST_CAPTION: usize = 10;
const MOST_TITLES: usize = 3;

pub struct List<'a> {
    titles: &'a [Line<'a>],
    lines: &'a [Line<'a>],
    caption: Vec<&'a str>,
    /// What follows the caption, each word with its line.
    items: Vec<(Line<'a>, &'a str)>,
}

/// The words within a name such as `tail_squares=` or `tailSquares`.
fn parts(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced.split(|symbol: char| !symbol.is_alphabetic()).map(String::from).collect()
}

/// The faces that some text names in full. `H` alone may be a file of the chessboard.
fn faces_in(text: &str) -> Vec<Face> {
    parts(text).iter().filter(|part| part.len() > 1).filter_map(|part| face_name(part)).collect()
}

fn names_one_face(line: &Line<'_>) -> bool {
    let faces = faces_in(line.text);
    faces.contains(&Face::Heads) != faces.contains(&Face::Tails)
}

/// `5-8` and `5*` are no squares, but they were meant as some, so they must not pass for a caption. `8x8` may.
fn is_meant_as_square(word: &str) -> bool {
    let is_word = word.starts_with(char::is_alphabetic) && !is_square_name(undecorated(word));
    word.contains(char::is_numeric) && !word.contains(['x', '×']) && !is_word
}

fn undecorated(word: &str) -> &str {
    word.trim_start_matches('#').trim_end_matches('.')
}

impl<'a> List<'a> {
    /// The list, if the text looks like one.
    pub fn find(lines: &'a [Line<'a>]) -> Option<Self> {
        let start = lines.iter().rposition(names_one_face).unwrap_or(0);
        let (titles, lines) = lines.split_at(start);
        let mut all = lines.iter().flat_map(|&line| words(line.text).map(move |word| (line, word))).peekable();
        let in_caption = || all.next_if(|(_, word)| !is_meant_as_square(word)).map(|(_, word)| word);
        let caption = std::iter::from_fn(in_caption).collect();
        let items = all.filter(|(_, word)| !is_any_of(word, "and y - * •")).collect();
        let list = Self { titles, lines, caption, items };

        let count = |test: fn(&str) -> bool| list.items.iter().filter(|(_, word)| test(undecorated(word))).count();
        let is_mostly_squares = count(is_square_name) * 2 > list.items.len();
        let is_coins = count(|word| ["0", "1", "00", "01"].contains(&word)) > 2;
        let is_empty = list.caption.last().is_some_and(|word| is_any_of(word, "none"));
        let is_captioned = list.has_face() && (is_empty || !list.items.is_empty());
        let is_prose = lines.len() == 1 && count(is_square_name) > 1;
        // Under a grid with a fault in it, `Heads: 9` is a count.
        let is_under_grid =
            fault::find(&Vec::from_iter(titles.iter().copied().map(Row::of_words))) != TextError::NoCoins;
        let is_list = is_captioned || (is_mostly_squares || is_prose) && !is_coins;
        (is_list && titles.len() <= MOST_TITLES && !is_under_grid).then_some(list)
    }

    /// Whether it says that it is of heads, or of tails.
    pub fn has_face(&self) -> bool {
        self.lines.first().is_some_and(names_one_face)
    }

    pub fn read(&self, size: Size) -> Result<ReadBoard, TextError> {
        let face = self.face()?;
        self.check_items()?;
        let mut listed = SquareSet::EMPTY;
        for &(Line { number: line, .. }, name) in &self.items {
            if !listed.insert(square_named(line, undecorated(name), size)?) {
                return Err(TextError::Repeated { line, name: excerpt(name) });
            }
        }
        let board = Board::new(size, if face == Face::Heads { listed } else { !listed });
        let caption = self.caption.join(" ");
        let odd_caption = Some(Line { text: &caption, ..self.lines[0] }).filter(|_| caption.contains(char::is_numeric));
        let left_out = self.titles.iter().copied().chain(odd_caption).map(Remark::left_out);
        Ok(ReadBoard::new(board, [Remark::Listed(face)].into_iter().chain(left_out).collect()))
    }

    /// The face that the listed squares show.
    fn face(&self) -> Result<Face, TextError> {
        let caption = self.caption.join(" ");
        let faces = faces_in(&caption);
        let is_doubtful = |part: &String| is_any_of(part, NEGATIONS) || faces.is_empty() && is_any_of(part, LIKE_TAILS);
        let has_both_faces = faces.contains(&Face::Heads) && faces.contains(&Face::Tails);
        let is_another_list = |line: &Line<'_>| names_one_face(line) && words(line.text).any(is_square_name);
        let is_unclear = has_both_faces
            || self.caption.len() > LONGEST_CAPTION
            || parts(&caption).iter().any(is_doubtful)
            || self.titles.iter().any(is_another_list);
        if is_unclear {
            return Err(unclear(self.lines[0], &caption));
        }
        Ok(faces.first().copied().unwrap_or(Face::Heads))
    }

    fn check_items(&self) -> Result<(), TextError> {
        if let Some(&(line, word)) = self.items.iter().find(|(_, word)| !is_meant_as_square(word)) {
            return Err(unclear(line, word));
        }
        // Such as `2. 12`, `2) 12` or `Row 2: 12`.
        let labels_its_items = |line: &&Line<'_>| {
            let rest = line.text.trim_start_matches(|symbol: char| symbol.is_alphabetic() || symbol == ' ');
            let after_number = rest.trim_start_matches(char::is_numeric);
            after_number.len() < rest.len() && [". ", ") ", ": "].iter().any(|mark| after_number.starts_with(mark))
        };
        if let Some(&line) = self.lines.iter().find(labels_its_items) {
            return Err(unclear(line, line.text.trim()));
        }
        match self.items[..] {
            [(line, _), ..] if self.is_of_pairs() => Err(TextError::Pairs { line: line.number }),
            // A lone 1 among blank cells is a coin in its place, and not square 1.
            [(line, "1")] if !self.has_face() && line.text.contains([',', ';', '\t']) => {
                Err(TextError::Gaps { line: line.number, symbol: "1".into() })
            }
            _ => Ok(()),
        }
    }

    /// `(0,5), (1,4)`, or two numbers to a line. Nothing says which is the row, or whether they count from 0.
    fn is_of_pairs(&self) -> bool {
        let text: String = self.lines.iter().flat_map(|line| [line.text, "\n"]).collect();
        let numbers = text.trim_matches(|symbol: char| !symbol.is_numeric());
        let gaps: Vec<&str> = numbers.split(char::is_numeric).filter(|gap| !gap.is_empty()).collect();
        let alternates = gaps.iter().enumerate().all(|(index, gap)| (*gap == gaps[0]) == (index % 2 == 0));
        let are_lines = self.items.iter().all(|(_, word)| word.parse().is_ok_and(|line: u8| line <= 16));
        are_lines && gaps.len() % 2 == 1 && alternates && (gaps.len() > 1 || text.contains(')'))
    }
}

fn unclear(line: Line<'_>, words: &str) -> TextError {
    TextError::UnclearList { line: line.number, words: excerpt(words) }
}
