//! Finding the two symbols that stand for coins.

use super::error::excerpt;
use super::tokens::{face_word, is_any_of};
use super::{ReadBoard, Remark};
use crate::core::{Board, Face, Size};

/// Symbols that mean yes and no only beside each other. Yes is heads. Spanish coins have `C` and `X`.
const YES_AND_NO: &[(&[&str], &[&str])] = &[
    (&["t", "v"], &["f"]),
    (&["c"], &["x"]),
    (&["y", "s"], &["n"]),
    (&["yes", "si", "sí", "sÍ", "on", ""], &["no", "off"]),
    (&["✓", "✔", "✅", "☑"], &["✗", "✘", "✖", "❌", "☐", "x"]),
];

pub fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

pub fn is_among(cell: &str, coins: &[&str]) -> bool {
    coins.iter().any(|coin| same(cell, coin))
}

/// The symbols, commonest first. Only the first few are tracked, which keeps this linear.
pub fn ranked<'a>(cells: &mut dyn Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for cell in cells {
        match counts.iter().position(|(symbol, _)| same(symbol, cell)) {
            Some(mut index) => {
                counts[index].1 += 1;
                while index > 0 && counts[index - 1].1 < counts[index].1 {
                    counts.swap(index - 1, index);
                    index -= 1;
                }
            }
            None if counts.len() < 40 => counts.push((cell, 1)),
            None => {}
        }
    }
    counts.into_iter().map(|(symbol, _)| symbol).collect()
}

/// The length that most rows have. A tie goes to the length that would make them a square, then to the longer.
pub fn usual_length(lengths: &[usize]) -> usize {
    let mut votes = vec![0; lengths.iter().max().map_or(1, |longest| longest + 1)];
    lengths.iter().for_each(|&length| votes[length] += 1);
    (0..votes.len()).max_by_key(|&length| (votes[length], length == lengths.len())).unwrap_or(0)
}

/// The board that some cells make. They hold two symbols at most, of which one may be empty.
pub fn board(size: Size, cells: &[&str], mut remarks: Vec<Remark>) -> ReadBoard {
    let first = cells.iter().copied().find(|cell| !cell.is_empty()).unwrap_or_default();
    let other = cells.iter().copied().find(|cell| !same(cell, first));
    // The first symbol is heads, unless one of the two has a usual meaning.
    let (second, faces) = (other.unwrap_or_default(), (face_word(first), other.and_then(face_word)));
    let are_yes_and_no = |yes, no| YES_AND_NO.iter().any(|pair| is_any_of(yes, pair.0) && is_any_of(no, pair.1));
    let is_first_heads = are_yes_and_no(first, second)
        || !are_yes_and_no(second, first) && matches!(faces, (Some(Face::Heads), _) | (None, None | Some(Face::Tails)));
    let mut symbols = [Some(first), other];
    if !is_first_heads {
        symbols.reverse();
    }
    if let Some(blank) = symbols.iter().position(|&symbol| symbol == Some("")) {
        remarks.insert(0, Remark::Blanks([Face::Heads, Face::Tails][blank]));
    }
    let is_guess = symbols.into_iter().flatten().any(|symbol| !symbol.is_empty() && face_word(symbol).is_none());
    let heads = size.select(&|square| same(cells[usize::from(square.number())], first) == is_first_heads);
    ReadBoard {
        taken_as_heads: symbols[0].filter(|symbol| is_guess && !symbol.is_empty()).map(excerpt),
        symbols: symbols.map(|symbol| symbol.map(String::from)),
        ..ReadBoard::new(Board::new(size, heads), remarks)
    }
}
