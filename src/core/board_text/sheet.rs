//! A spreadsheet or a Markdown table with empty cells in it. An empty cell keeps its place.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::error::excerpt;
use super::tally::{self, is_among, ranked, usual_length};
use super::tokens::{TextLine, bare, face_word, is_padding, is_square_name, symbols};
use super::{ReadBoard, Remark, TextError, margins};
use crate::core::Size;

/// Far more than a board has, with its titles and margins.
const MAX_LINES: usize = 400;

/// `None` if the text is no such table, or if its empty cells are only padding round a full grid.
pub fn read(lines: &[TextLine<'_>]) -> Option<Result<ReadBoard, TextError>> {
    let is_code = |line: &TextLine<'_>| line.text.trim_start().starts_with(['[', '{', '(']);
    if lines.len() > MAX_LINES || lines.iter().any(is_code) {
        return None;
    }
    let count = |delimiter: &char| lines.iter().map(|line| line.text.matches(*delimiter).count()).sum::<usize>();
    let delimiter = [',', ';', '|', '\t'].into_iter().max_by_key(count)?;
    let records: Vec<StringRecord> = lines.iter().map(|line| record(line.text, delimiter)).collect();
    let mut rows: Vec<TextLine<'_>> = (lines.iter().zip(&records))
        .map(|(line, record)| TextLine { words: record.iter().map(cell).collect(), ..line.clone() })
        .filter(|row| is_empty(row) || !margins::is_ruled(row) || delimiter != '|')
        .collect();

    let mut remarks = Vec::new();
    let width = usual_length(&rows.iter().map(|row| row.words.len()).filter(|&cells| cells > 1).collect::<Vec<_>>());
    let commonest = ranked(&mut filled(&rows));
    let coin = commonest.first().copied().filter(|&coin| filled(&rows).filter(|&it| it == coin).count() > 1);
    let mut is_title = |row: &TextLine<'_>| {
        let is_coin = |word: &&str| face_word(word).is_some() || Some(*word) == coin;
        let is_long = |word: &&str| symbols(word).len() > 3 || row.text.starts_with("```");
        let is_title = !row.words.iter().any(is_coin) && row.words.iter().any(is_long);
        remarks.extend((is_title && !is_empty(row)).then(|| Remark::left_out(row.number, row.text)));
        is_title
    };
    // A line with no cells in it is no row, wherever it stands.
    rows.retain(|row| row.words.len() > 1 || !is_title(row) && !is_empty(row));
    margins::trim_ends(&mut rows, is_title);
    if [false, true].into_iter().any(|is_binary| margins::strip_labels(&mut rows, 4, is_binary).is_some()) {
        remarks.push(Remark::Margins);
    }

    let used = ranked(&mut filled(&rows));
    let is_place = |word: &&str| is_square_name(word) && face_word(word).is_none();
    let is_one_coin = |word: &&str| symbols(word).len() == 1 || face_word(word).is_some() || is_plain_word(word);
    if width < 2 || used.is_empty() {
        return None;
    }
    // In a table of a board's own shape, even a whole empty row is a row of it.
    let is_board = rows.len() == width && Size::with_area(width * width).is_some();
    let gap = first_gap(&rows).or(rows.iter().find(|row| is_board && row.words.contains(&"")).map(|row| row.number));
    let are_coins = used.len() <= 3 && !used.iter().take(2).any(is_place) && used.iter().all(is_one_coin);
    // A list repeats nothing, so these are coins and a stray. Read as a grid, their gaps would close up.
    let has_stray = coin.is_some_and(|coin| is_one_coin(&coin)) && (used.len() == 2 || is_board && used.len() > 2);
    if !are_coins && !has_stray {
        return None;
    }
    let is_one_face =
        used.len() == 1 || used.iter().all(|word| face_word(word).is_some_and(|face| Some(face) == face_word(used[0])));
    if !is_one_face {
        return gap.map(|line| Err(stray(&rows, &used).unwrap_or(TextError::EmptyCell { line })));
    }
    // A full block of one face with empty cells beside it could be any part of a board.
    let has_room = rows.iter().any(|row| row.words.iter().rev().skip(1).any(|word| word.is_empty()));
    let read = placed(&rows, used[0], remarks);
    let has_blanks = rows.iter().any(|row| row.words.contains(&""));
    (has_room || has_blanks && read.is_ok()).then_some(read)
}

fn record(text: &str, delimiter: char) -> StringRecord {
    let framed = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter as u8).trim(Trim::All).buffer_capacity(256);
    let mut record = StringRecord::new();
    let is_read = builder.from_reader(framed.unwrap_or(text).as_bytes()).read_record(&mut record);
    is_read.map(|_| record).unwrap_or_default()
}

fn cell(field: &str) -> &str {
    bare(field.trim_matches(is_padding))
}

/// A word such as `yes`, and not a run of coins such as `HTH`.
pub fn is_plain_word(word: &str) -> bool {
    word.chars().all(char::is_alphabetic) && word.contains(|letter| !"HTXOhtxo".contains(letter))
}

fn is_empty(row: &TextLine<'_>) -> bool {
    row.words.iter().all(|word| word.is_empty())
}

fn filled<'a>(rows: &[TextLine<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.words.iter().copied()).filter(|word| !word.is_empty())
}

/// The first line with an empty cell in a column where another line has a coin.
fn first_gap(rows: &[TextLine<'_>]) -> Option<usize> {
    let mut is_used = vec![false; rows.iter().map(|row| row.words.len()).max()?];
    for row in rows {
        is_used.iter_mut().zip(&row.words).for_each(|(is_used, word)| *is_used |= !word.is_empty());
    }
    let has_gap =
        |row: &&TextLine<'_>| row.words.iter().zip(&is_used).any(|(word, &is_used)| is_used && word.is_empty());
    // A heading over a 2×2 board has an empty corner.
    let is_heading = |row: &TextLine<'_>| row.number == rows[0].number && row.words.len() == 3;
    rows.iter().filter(|row| !is_empty(row) && !is_heading(row)).find(has_gap).map(|row| row.number)
}

/// A third symbol, or a second that is no usual face and is written only once.
fn stray(rows: &[TextLine<'_>], used: &[&str]) -> Option<TextError> {
    let is_lone = |word: &&&str| face_word(word).is_none() && filled(rows).filter(|it| it == *word).count() == 1;
    let symbol = used.get(2).or(used.get(1).filter(is_lone))?;
    let row = rows.iter().find(|row| is_among(symbol, &row.words))?;
    Some(TextError::Stray { line: row.number, symbol: excerpt(symbol) })
}

/// With only one face written, nothing but the table's own shape says where the board's edges are.
fn placed(rows: &[TextLine<'_>], coin: &str, remarks: Vec<Remark>) -> Result<ReadBoard, TextError> {
    let columns = usual_length(&rows.iter().map(|row| row.words.len()).collect::<Vec<_>>());
    if let Some(row) = rows.iter().find(|row| row.words.len() != columns) {
        return Err(TextError::RowLength { line: row.number, found: row.words.len(), needed: columns });
    }
    // Spare empty rows can go only if the coins leave no doubt which they are.
    let mut fitting = rows.windows(columns.max(1)).filter(|window| filled(window).count() == filled(rows).count());
    let rows = if let (Some(only), None) = (fitting.next(), fitting.next()) { only } else { rows };
    let is_flat = rows.len() == 1 && columns >= 16;
    let size = if is_flat || rows.len() == columns { Size::with_area(rows.len() * columns) } else { None };
    let size = size.ok_or(TextError::UnclearEdges { line: rows[0].number, rows: rows.len(), columns })?;
    let cells = rows.iter().flat_map(|row| &row.words).map(|word| if word.is_empty() { "" } else { coin });
    Ok(tally::board(size, &cells.collect::<Vec<_>>(), remarks))
}
