//! Rows of coins. A few readings of the text are tried in turn, the plainest first.

use super::error::excerpt;
use super::tokens::{Line, face_word, symbols};
use super::{ReadBoard, TextError, margins};
use crate::core::{Board, Size};

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Plain,
    /// `H`, `heads` and `1` in one board.
    MixedNames,
    /// The margins of a 2×2 board, which look like coins.
    ShortMargins,
    /// `-` or `_` as a coin, so that a row can look like a ruled line.
    DashesAreCoins,
    /// Whole words as coins, such as `yes` and `no`.
    Words,
}

struct Row<'a> {
    line: usize,
    cells: Vec<&'a str>,
}

pub fn read(lines: &[Line<'_>]) -> Result<ReadBoard, TextError> {
    use Attempt::{DashesAreCoins, MixedNames, Plain, ShortMargins, Words};
    attempt(lines, Plain).or_else(|plain_error| {
        let mut others = [MixedNames, ShortMargins, DashesAreCoins, Words].into_iter();
        others.find_map(|other| attempt(lines, other).ok()).ok_or(plain_error)
    })
}

fn attempt(lines: &[Line<'_>], attempt: Attempt) -> Result<ReadBoard, TextError> {
    let mut lines = lines.to_vec();
    lines.retain(|line| {
        !line.words.is_empty() && (attempt == Attempt::DashesAreCoins || !margins::is_ruled(line))
    });
    margins::strip_labels(&mut lines, if attempt == Attempt::ShortMargins { 2 } else { 3 });
    let rows: Vec<Row<'_>> =
        lines.iter().map(|line| Row { line: line.number, cells: cells(&line.words, attempt) }).collect();

    let coins = coin_symbols(&rows);
    // Groups such as `HTH HTH` are coins that have gone wrong, not words.
    let is_word =
        |word: &&str| word.chars().all(char::is_alphabetic) && word.contains(|c| !"HTXOhtxo".contains(c));
    if attempt == Attempt::Words && !(coins.len() == 2 && coins.iter().all(is_word)) {
        return Err(TextError::NoCoins);
    }
    let rows = without_titles(&rows, &coins)?;
    let size = check_shape(rows, &coins)?;

    let cells: Vec<&str> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let used: Vec<&str> =
        coins.into_iter().filter(|coin| cells.iter().any(|cell| same(cell, coin))).collect();
    let taken_as_heads =
        used.iter().any(|coin| face_word(coin).is_none()).then(|| guess_heads(&used, cells[0]));
    let is_head = |cell| taken_as_heads.map_or(face_word(cell) == Some(true), |heads| same(cell, heads));
    let heads = size.select(&|square| is_head(cells[usize::from(square.number())]));
    Ok(ReadBoard { board: Board::new(size, heads), taken_as_heads: taken_as_heads.map(excerpt) })
}

fn cells<'a>(words: &[&'a str], attempt: Attempt) -> Vec<&'a str> {
    let mut cells = Vec::new();
    for &word in words {
        if attempt == Attempt::Words || face_word(word).is_some() {
            cells.push(word);
        } else {
            cells.extend(symbols(word));
        }
    }
    if attempt == Attempt::MixedNames {
        for cell in &mut cells {
            *cell = face_word(cell).map_or(*cell, |heads| if heads { "H" } else { "T" });
        }
    }
    cells
}

fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}

fn is_coin(cell: &str, coins: &[&str]) -> bool {
    coins.iter().any(|coin| same(cell, coin))
}

/// How often each symbol occurs. Only the first few are tracked, which keeps this linear.
fn tally<'a>(cells: &mut dyn Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for cell in cells {
        match counts.iter().position(|(symbol, _)| same(symbol, cell)) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < 40 => counts.push((cell, 1)),
            None => {}
        }
    }
    counts
}

/// The two commonest symbols. Lines with no more than two are asked first, so a title gets no vote.
fn coin_symbols<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    let is_pure = |row: &&Row<'a>| row.cells.len() > 1 && tally(&mut row.cells.iter().copied()).len() <= 2;
    let mut counts = tally(&mut rows.iter().filter(is_pure).flat_map(|row| row.cells.iter().copied()));
    if counts.is_empty() {
        counts = tally(&mut rows.iter().flat_map(|row| row.cells.iter().copied()));
    }
    let mut take_commonest = || {
        let index = (0..counts.len()).rev().max_by_key(|&index| counts[index].1)?;
        Some(counts.remove(index).0)
    };
    [take_commonest(), take_commonest()].into_iter().flatten().collect()
}

/// The length that most rows have. A tie goes to the length that would make them a square, then to the longer.
fn usual_length(lengths: &[usize]) -> usize {
    let mut votes = vec![0; lengths.iter().max().map_or(1, |longest| longest + 1)];
    lengths.iter().for_each(|&length| votes[length] += 1);
    (0..votes.len()).max_by_key(|&length| (votes[length], length == lengths.len())).unwrap_or(0)
}

fn without_titles<'r, 'a>(mut rows: &'r [Row<'a>], coins: &[&str]) -> Result<&'r [Row<'a>], TextError> {
    let coins_in = |row: &Row<'_>| row.cells.iter().filter(|cell| is_coin(cell, coins)).count();
    let is_mostly_coins = |row: &Row<'_>| coins_in(row) * 2 > row.cells.len();
    let lengths: Vec<usize> =
        rows.iter().filter(|row| is_mostly_coins(row)).map(|row| row.cells.len()).collect();
    let width = usual_length(&lengths);
    // A scrap of coins, as in `Game: 1`, is a title only when there are rows enough without it.
    let has_spare_rows = lengths.len() > width || width > 16;
    let is_broken_row =
        |row: &Row<'_>| row.cells.len() == width && coins_in(row) > 0 && lengths.len() < width;
    let is_title = |row: &Row<'_>| {
        !is_mostly_coins(row) && !is_broken_row(row) || has_spare_rows && row.cells.len() * 2 <= width
    };
    while let Some((_, rest)) = rows.split_first().filter(|(first, _)| is_title(first)) {
        rows = rest;
    }
    while let Some((_, rest)) = rows.split_last().filter(|(last, _)| is_title(last)) {
        rows = rest;
    }
    if rows.is_empty() { Err(TextError::NoCoins) } else { Ok(rows) }
}

fn check_shape(rows: &[Row<'_>], coins: &[&str]) -> Result<Size, TextError> {
    let columns = usual_length(&rows.iter().map(|row| row.cells.len()).collect::<Vec<_>>());
    for Row { line, cells } in rows {
        if let Some(stray) = cells.iter().find(|cell| !is_coin(cell, coins)) {
            return Err(TextError::Stray { line: *line, symbol: excerpt(stray) });
        }
        if cells.len() != columns {
            return Err(TextError::RowLength { line: *line, found: cells.len(), needed: columns });
        }
    }
    // One line, or a spreadsheet's single column, holds all the coins in reading order.
    let is_flat = rows.len() == 1 || columns == 1 && rows.len() >= 16;
    Size::with_area(rows.len() * columns).filter(|_| is_flat || rows.len() == columns).ok_or(
        TextError::Shape {
            first_line: rows[0].line,
            last_line: rows[rows.len() - 1].line,
            rows: rows.len(),
            columns,
        },
    )
}

/// The first symbol seen, unless one of the two has a usual meaning. Beside `F`, `T` is not tails.
fn guess_heads<'a>(coins: &[&'a str], first: &'a str) -> &'a str {
    match *coins {
        [one, other] if !is_coin("f", coins) => match (face_word(one), face_word(other)) {
            (Some(true), _) | (_, Some(false)) => one,
            (Some(false), _) | (_, Some(true)) => other,
            _ => first,
        },
        _ => first,
    }
}
