//! Takes away the labels, totals and ruled lines around a grid.

use super::tokens::{TextLine, face_word, is_any_of, number};
use crate::core::Face;

/// A label's place in its series: letters and numbers never follow each other.
fn rank(word: &str, is_binary: bool) -> Option<usize> {
    match word.as_bytes() {
        [_, _, ..] if is_binary => u8::from_str_radix(word, 2).ok().map(usize::from),
        &[letter] if letter.is_ascii_alphabetic() => Some(2000 + usize::from(letter.to_ascii_lowercase())),
        _ => numbered_label(word),
    }
}

/// The number of `3`, `R3` or `col3`.
fn numbered_label(word: &str) -> Option<usize> {
    let (name, digits) = word.split_at(word.find(|symbol: char| symbol.is_ascii_digit())?);
    let names = ["", "r", "row", "rank", "fila", "c", "col", "column"];
    is_any_of(name.trim_end_matches([' ', '_']), &names).then_some(number(digits)?)
}

/// Whether a caption only numbers its row.
pub fn is_label(caption: &str) -> bool {
    rank(caption.trim(), false).is_some()
}

/// Removes what passes a test from the start and from the end.
pub fn trim_ends<T>(items: &mut Vec<T>, mut is_spare: impl FnMut(&T) -> bool) {
    let start = items.iter().take_while(|item| is_spare(item)).count();
    items.drain(..start);
    while items.last().is_some_and(&mut is_spare) {
        items.pop();
    }
}

/// The longest stretch that counts up or down in ones, or up in rows of a board.
fn longest_series(ranks: &[Option<usize>]) -> std::ops::Range<usize> {
    let mut best = 0..0;
    for step in [1, -1, 4, 8, 16] {
        let mut start = 0;
        for (index, rank) in ranks.iter().enumerate() {
            let expected = index.checked_sub(1).and_then(|before| ranks[before]?.checked_add_signed(step));
            if expected != *rank {
                start = index;
            }
            if rank.is_some() && index + 1 - start > best.len() {
                best = start..index + 1;
            }
        }
    }
    best
}

/// Removes series of at least `shortest` labels from all four sides. Three labels can never be coins,
/// but the `0 1` of a 2×2 board's margin can. If there were any, returns each heading's line and length.
pub fn strip_labels(lines: &mut Vec<TextLine<'_>>, shortest: usize, is_binary: bool) -> Option<Vec<(usize, usize)>> {
    let mut headings = None;
    let mut is_first = true;
    lines.retain(|line| {
        let ranks: Vec<_> = line.words.iter().map(|word| rank(word, is_binary)).collect();
        let series = longest_series(&ranks).len();
        let is_short_heading = std::mem::take(&mut is_first) && ranks.len() == 2 && series >= shortest;
        // One more word may stand in the corner.
        let is_heading = is_short_heading || series >= 4 && series + 1 >= ranks.len();
        if is_heading {
            headings.get_or_insert_with(Vec::new).push((line.number, series));
        }
        !is_heading
    });
    for line in lines.iter_mut().filter(|line| line.words.len() > 2) {
        if is_any_of(line.words[0], &["row", "rank"]) {
            line.words.remove(0);
        }
    }
    for at_start in [true, false] {
        // Totals may look like labels, so they go first.
        if !at_start && strip_totals(lines) {
            headings.get_or_insert_with(Vec::new);
        }
        let end = |line: &TextLine<'_>| if at_start { 0 } else { line.words.len() - 1 };
        let label = |line: &TextLine<'_>| (line.words.len() > 1).then(|| rank(line.words[end(line)], is_binary))?;
        let series = longest_series(&lines.iter().map(label).collect::<Vec<_>>());
        let leaves_a_row = |line: &TextLine<'_>| {
            shortest > 2 || at_start && (line.words.len() > 2 || line.words[line.words.len() - 1].len() > 1)
        };
        if series.len() >= shortest && lines[series.clone()].iter().all(leaves_a_row) {
            headings.get_or_insert_with(Vec::new);
            for line in &mut lines[series] {
                line.words.remove(end(line));
            }
        }
    }
    headings
}

/// Removes a last column and a last row that count the heads rightly. Returns whether there was either.
fn strip_totals(lines: &mut Vec<TextLine<'_>>) -> bool {
    let heads = |word: &str| usize::from(face_word(word) == Some(Face::Heads));
    let has_total = |line: &TextLine<'_>, side: usize| {
        line.words.len() == side + 1
            && number(line.words[side]) == Some(line.words[..side].iter().map(|it| heads(it)).sum())
    };
    [4, 8, 16].into_iter().any(|side| {
        let has_column = lines.iter().filter(|line| has_total(line, side)).count() >= side;
        lines.iter_mut().filter(|line| has_column && has_total(line, side)).for_each(|line| line.words.truncate(side));
        let Some([rows @ .., last]) = lines.rchunks_exact(side + 1).next() else { return has_column };
        let totals = last.words.iter().filter_map(|word| number(word)).take(side);
        let counts = (0..side).map(|column| rows.iter().map(|row| heads(row.words[column])).sum::<usize>());
        let has_row = rows.iter().all(|row| row.words.len() == side) && totals.eq(counts);
        lines.truncate(lines.len() - usize::from(has_row));
        has_column || has_row
    })
}

pub fn is_ruled(line: &TextLine<'_>) -> bool {
    line.words.iter().all(|word| word.chars().all(|symbol| "-–—=+_~".contains(symbol)))
}
