//! Text as rows of cells. A cell is a word, one symbol of a word such as `HTTH`, or a blank between two delimiters.

use std::collections::BTreeSet;

use super::words::{Line, folded, symbols, usual_face, words};
use crate::core::Face;

#[derive(Clone)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub spelling: String,
    pub face: Option<Face>,
}

impl<'a> Cell<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, spelling: folded(text), face: usual_face(text) }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// `H`, `heads` and `1` are one symbol.
    pub fn is_like(&self, other: &Self) -> bool {
        self.spelling == other.spelling || (self.face.is_some() && self.face == other.face)
    }
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<Cell<'a>>,
}

impl<'a> Row<'a> {
    pub fn of_words(line: Line<'a>) -> Self {
        let text = without_code(line.text);
        // Beside another delimiter, a tab is only spacing.
        let delimiters: &[char] = if text.contains([',', ';', '|', '&']) { &[',', ';', '|', '&'] } else { &['\t'] };
        let fields: Vec<&str> = text.split(delimiters).collect();
        let short_fields = fields.iter().filter(|field| words(field).count() <= 1).count();
        let has_a_field_a_cell = fields.len() > 3 && short_fields * 2 > fields.len();
        let mut cells = Vec::new();
        for field in &fields {
            match words(field).count() {
                0 if fields.len() > 1 => cells.push(Cell::new("")),
                2.. if has_a_field_a_cell => cells.push(Cell::new(field.trim())),
                _ => cells.extend(words(field).map(Cell::new)),
            }
        }
        Self { line, cells }
    }

    /// With its longest words of two symbols taken apart. Shorter ones are labels.
    pub fn unpacked(&self) -> Self {
        let packed_length = |cell: &Cell<'_>| if is_packed(cell) { symbols(cell.text).len() } else { 0 };
        let longest = self.cells.iter().map(packed_length).max().unwrap_or(0);
        self.taken_apart(|cell| longest > 0 && packed_length(cell) == longest)
    }

    pub fn taken_apart(&self, applies: impl Fn(&Cell<'_>) -> bool) -> Self {
        let parts = |cell: &Cell<'a>| if applies(cell) { symbols(cell.text) } else { vec![cell.text] };
        Self { line: self.line, cells: self.cells.iter().flat_map(parts).map(Cell::new).collect() }
    }

    /// Whether it could be a ruled line. It could also be a row of a board that is written with `-`.
    pub fn is_rule(&self) -> bool {
        let is_dashes = |cell: &Cell<'_>| cell.text.chars().all(|symbol| "-–—=+_".contains(symbol));
        let is_written = self.cells.iter().any(|cell| !cell.is_blank()) || self.line.text.contains('─');
        is_written && self.cells.iter().all(is_dashes)
    }
}

fn is_packed(cell: &Cell<'_>) -> bool {
    let symbols = symbols(&cell.spelling);
    let kinds: BTreeSet<String> = symbols.iter().map(|symbol| folded(symbol)).collect();
    // 12 and 33 are squares, while 10 and 11 could be coins.
    let is_square = symbols.len() < 4 && cell.text.contains(|digit| ('2'..='9').contains(&digit));
    symbols.len() > 1 && kinds.len() <= 2 && !is_square
}

/// A line without LaTeX's commands, a table's outer bars, and a lead such as `Row 3:` or `board = array(`.
fn without_code(line: &str) -> &str {
    let line = line.split("\\end{").next().unwrap_or(line);
    let line = if line.contains("\\begin{") { line.rsplit('}').next().unwrap_or(line) } else { line };
    let line = line.trim_end_matches(' ');
    let line = line.strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line);
    let line = line.trim_start_matches(' ').trim_start_matches("\\hline").trim_end_matches("\\hline");
    let before_bracket = line.find('[').filter(|&at| line[..at].contains(['=', '(']));
    let before_colon = line.find(':').filter(|&at| line.rfind(':') == Some(at) && at > 1);
    &line[before_bracket.or(before_colon).unwrap_or(0)..]
}
