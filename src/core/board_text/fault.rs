//! Why text that looks like a grid holds no board.

use std::collections::BTreeMap;

use super::TextError;
use super::error::excerpt;
use super::table::{Cell, Row};

/// Some rows, and the two spellings that are commonest in them.
struct Attempt<'a> {
    rows: Vec<Row<'a>>,
    coins: Vec<String>,
}

pub fn find(table: &[Row<'_>]) -> TextError {
    let by_words = Attempt::new(table.to_vec());
    let by_symbols = Attempt::new(table.iter().map(|row| row.taken_apart(|_| true)).collect());
    let has_rows_of_words = by_words.rows.iter().filter(|row| row.cells.len() > 2).count() * 2 > by_symbols.rows.len();
    let attempt = if has_rows_of_words { by_words } else { by_symbols };
    attempt.fault().unwrap_or(TextError::NoCoins)
}

/// From the commonest down. Of two that are as common, the one that was seen first comes first.
fn by_frequency<T: Ord + Clone>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut counts = BTreeMap::new();
    for (place, item) in items.enumerate() {
        counts.entry(item).or_insert((0_isize, place)).0 -= 1;
    }
    let mut ranked: Vec<_> = counts.into_iter().collect();
    ranked.sort_by_key(|&(_, rank)| rank);
    ranked.into_iter().map(|(item, _)| item).collect()
}

impl<'a> Attempt<'a> {
    fn new(rows: Vec<Row<'a>>) -> Self {
        let mut coins = by_frequency(rows.iter().flat_map(|row| &row.cells).map(|cell| cell.spelling.clone()));
        coins.truncate(2);
        let mut attempt = Self { rows: Vec::new(), coins };
        let is_of_coins = |row: &Row<'_>| match row.cells.len() {
            0 | 1 => false,
            // A title in a spreadsheet has blank cells after it.
            _ if row.cells[0].text.len() > 3 && row.cells[1..].iter().all(Cell::is_blank) => false,
            2 => attempt.coins_in(row) > 0,
            length => attempt.coins_in(row) * 2 > length,
        };
        attempt.rows = rows.into_iter().filter(is_of_coins).collect();
        attempt
    }

    fn is_coin(&self, cell: &Cell<'_>) -> bool {
        self.coins.contains(&cell.spelling)
    }

    fn coins_in(&self, row: &Row<'_>) -> usize {
        row.cells.iter().filter(|cell| self.is_coin(cell)).count()
    }

    fn count(&self) -> usize {
        self.rows.iter().map(|row| self.coins_in(row)).sum()
    }

    fn fault(&self) -> Option<TextError> {
        let first_line = self.rows.first().filter(|_| self.count() > 2)?.line.number;
        let last_line = self.rows.last()?.line.number;
        let length = by_frequency(self.rows.iter().map(|row| row.cells.len()))[0];
        // A column that is mostly something else holds labels or totals.
        let is_of_coins = |&column: &usize| {
            let coins = self.rows.iter().filter(|row| row.cells.get(column).is_some_and(|cell| self.is_coin(cell)));
            coins.count() * 2 > self.rows.len() || self.rows.len() <= 2
        };
        let columns: Vec<usize> = (0..length).filter(is_of_coins).collect();
        for Row { line, cells } in &self.rows {
            let line = line.number;
            let stray = columns.iter().filter_map(|&column| cells.get(column)).find(|cell| !self.is_coin(cell));
            match stray {
                Some(cell) if cell.is_blank() => return Some(TextError::EmptyCell { line }),
                Some(cell) if cell.face.is_some() && self.has_blanks() => return Some(TextError::EmptyCell { line }),
                Some(cell) => return Some(TextError::Stray { line, symbol: excerpt(cell.text) }),
                None if cells.len() == length => {}
                None => {
                    let found = (columns.len() + cells.len()).saturating_sub(length);
                    return Some(TextError::RowLength { line, found, needed: columns.len() });
                }
            }
        }
        let (rows, columns) = (self.rows.len(), columns.len());
        Some(match self.has_blanks() {
            true => TextError::UnclearEdges { line: first_line, rows, columns },
            false => TextError::Shape { first_line, last_line, rows, columns },
        })
    }

    fn has_blanks(&self) -> bool {
        self.coins.iter().any(String::is_empty)
    }
}
