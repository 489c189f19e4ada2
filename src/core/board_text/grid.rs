//! Rows of coins. A few readings of the text are tried in turn, the plainest first.

use super::error::excerpt;
use super::sheet::is_plain_word;
use super::tally::{self, is_among, ranked, usual_length};
use super::tokens::{TextLine, face_word, symbols};
use super::{ReadBoard, Remark, TextError, margins};
use crate::core::{Face, Size};

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Plain,
    /// `H`, `heads` and `1` in one board.
    MixedNames,
    /// The margins of a 2×2 board, which look like coins.
    ShortMargins,
    /// `-` or `_` as a coin, so that a row can look like a ruled line.
    DashesAreCoins,
    /// A line such as `Round: 0111` is no row.
    CaptionsAreTitles,
    /// The margins `000` to `111`, which look like coins.
    BinaryMargins,
    /// Whole words as coins, such as `yes` and `no`.
    Words,
}

struct CoinRow<'a> {
    line: TextLine<'a>,
    cells: Vec<&'a str>,
}

pub fn read(lines: &[TextLine<'_>]) -> Result<ReadBoard, TextError> {
    use Attempt::{BinaryMargins, CaptionsAreTitles, DashesAreCoins, MixedNames, Plain, ShortMargins, Words};
    attempt(lines, Plain).or_else(|plain_error| {
        let mut others = [MixedNames, ShortMargins, DashesAreCoins, CaptionsAreTitles].into_iter();
        // These two find no coins in text that is not of their kind, so any other error of theirs is the real one.
        let mut last = [BinaryMargins, Words].into_iter().map(|other| attempt(lines, other));
        let read = others.find_map(|other| attempt(lines, other).ok()).map(Ok);
        read.or_else(|| last.find(|read| *read != Err(TextError::NoCoins))).unwrap_or(Err(plain_error))
    })
}

fn attempt(all: &[TextLine<'_>], attempt: Attempt) -> Result<ReadBoard, TextError> {
    let mut lines = all.to_vec();
    lines.retain(|line| !line.words.is_empty() && (attempt == Attempt::DashesAreCoins || !margins::is_ruled(line)));
    if attempt == Attempt::CaptionsAreTitles {
        margins::trim_ends(&mut lines, |line| !line.caption.is_empty());
    }
    let shortest = if attempt == Attempt::ShortMargins { 2 } else { 3 };
    let is_binary = attempt == Attempt::BinaryMargins;
    let labels = margins::strip_labels(&mut lines, shortest + usize::from(is_binary), is_binary);
    let mut rows: Vec<CoinRow<'_>> =
        lines.into_iter().map(|line| CoinRow { cells: cells(&line.words, attempt), line }).collect();

    let coins = coin_symbols(&rows);
    if attempt == Attempt::Words && !are_words(&rows, &coins) || is_binary && labels.is_none() {
        return Err(TextError::NoCoins);
    }
    drop_titles(&mut rows, &coins);
    let size = check_shape(&rows, &coins)?;
    let headings = labels.as_deref().unwrap_or_default();
    let width = rows[0].cells.len();
    if let Some(&(_, needed)) = headings.iter().find(|(_, labels)| !(width..=width + 1).contains(labels)) {
        return Err(TextError::RowLength { line: rows[0].line.number, found: width, needed });
    }
    check_gaps(&rows, size)?;

    let mut remarks: Vec<Remark> = labels.iter().map(|_| Remark::Margins).collect();
    for line in all {
        let is_row = rows.iter().any(|row| row.line.number == line.number);
        let is_heading = headings.binary_search_by_key(&line.number, |heading| heading.0).is_ok();
        let is_blank = line.caption.is_empty() && margins::is_ruled(line);
        if is_row && margins::is_label(line.caption) {
            remarks.extend((!remarks.contains(&Remark::Margins)).then_some(Remark::Margins));
        } else if is_row && !line.caption.is_empty() {
            remarks.push(Remark::left_out(line.number, line.caption));
        } else if !is_row && !is_heading && !is_blank {
            remarks.push(Remark::left_out(line.number, line.text));
        }
    }
    let cells: Vec<&str> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    Ok(tally::board(size, &cells, remarks))
}

fn cells<'a>(words: &[&'a str], attempt: Attempt) -> Vec<&'a str> {
    let is_one_cell = |word| attempt == Attempt::Words || face_word(word).is_some() || ["-1", "−1"].contains(&word);
    let cells = words.iter().flat_map(|&word| if is_one_cell(word) { vec![word] } else { symbols(word) });
    let renamed = |cell| match face_word(cell) {
        Some(Face::Heads) if attempt == Attempt::MixedNames => "H",
        Some(Face::Tails) if attempt == Attempt::MixedNames => "T",
        _ => cell,
    };
    cells.map(renamed).collect()
}

/// The two commonest symbols. Lines with no more than two are asked first, so a title gets no vote.
fn coin_symbols<'a>(rows: &[CoinRow<'a>]) -> Vec<&'a str> {
    let is_pure = |row: &&CoinRow<'a>| row.cells.len() > 1 && ranked(&mut row.cells.iter().copied()).len() <= 2;
    let mut coins = ranked(&mut rows.iter().filter(is_pure).flat_map(|row| row.cells.iter().copied()));
    if coins.is_empty() {
        coins = ranked(&mut rows.iter().flat_map(|row| row.cells.iter().copied()));
    }
    coins.truncate(2);
    coins
}

fn are_words(rows: &[CoinRow<'_>], coins: &[&str]) -> bool {
    let count = rows.iter().flat_map(|row| &row.cells).filter(|cell| is_among(cell, coins)).count();
    coins.len() == 2 && coins.iter().all(|coin| is_plain_word(coin)) && count >= 4
}

fn drop_titles(rows: &mut Vec<CoinRow<'_>>, coins: &[&str]) {
    let coins_in = |cells: &[&str]| cells.iter().filter(|cell| is_among(cell, coins)).count();
    let is_mostly_coins = |row: &CoinRow<'_>| coins_in(&row.cells) * 2 > row.cells.len();
    let lengths: Vec<usize> = rows.iter().filter(|row| is_mostly_coins(row)).map(|row| row.cells.len()).collect();
    let width = usual_length(&lengths);
    // A scrap of coins, as in `Game: 1`, is a title only when there are rows enough without it.
    let has_spare_rows = lengths.len() > width || width > 16;
    let fits = |cells: &[&str]| cells.len() == width && coins_in(cells) > 0;
    let is_half_coins = |row: &CoinRow<'_>| lengths.len() > 1 && coins_in(&row.line.words) * 2 >= width;
    let is_broken_row = |row: &CoinRow<'_>| (fits(&row.cells) || is_half_coins(row)) && lengths.len() < width;
    margins::trim_ends(rows, |row| {
        !is_mostly_coins(row) && !is_broken_row(row) || has_spare_rows && row.cells.len() * 2 <= width
    });
}

fn check_shape(rows: &[CoinRow<'_>], coins: &[&str]) -> Result<Size, TextError> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Err(TextError::NoCoins) };
    let columns = usual_length(&rows.iter().map(|row| row.cells.len()).collect::<Vec<_>>());
    for CoinRow { line, cells } in rows {
        if let Some(stray) = cells.iter().find(|cell| !is_among(cell, coins)) {
            // Where each word is a coin, the whole word is wrong, and not just its first letter.
            let is_its_word =
                |word: &&&str| line.words.len() >= columns && word.contains(stray) && !is_among(word, coins);
            let stray = line.words.iter().find(is_its_word).unwrap_or(stray);
            return Err(TextError::Stray { line: line.number, symbol: excerpt(stray) });
        }
        if cells.len() != columns {
            return Err(TextError::RowLength { line: line.number, found: cells.len(), needed: columns });
        }
    }
    // One line, or a spreadsheet's single column, holds all the coins in reading order.
    let is_flat = rows.len() == 1 || columns == 1 && rows.len() >= 16;
    let (first_line, last_line) = (first.line.number, last.line.number);
    let size = if is_flat || rows.len() == columns { Size::with_area(rows.len() * columns) } else { None };
    size.ok_or(TextError::Shape { first_line, last_line, rows: rows.len(), columns })
}

/// A few heads set out with spaces, or down a column with empty lines, would close up into a smaller board.
fn check_gaps(rows: &[CoinRow<'_>], size: Size) -> Result<(), TextError> {
    let first = rows[0].cells[0];
    let is_one_symbol = rows.iter().flat_map(|row| &row.cells).all(|cell| tally::same(cell, first));
    if !is_one_symbol || face_word(first) == Some(Face::Tails) {
        return Ok(());
    }
    let is_spread = |CoinRow { line, .. }: &&CoinRow<'_>| {
        let gaps: Vec<&str> = line.words.windows(2).map(|pair| line.between(pair[0], pair[1])).collect();
        let is_wide = |gap: &&str| ["  ", "\t\t", ",,", ";;"].iter().any(|wide| gap.contains(wide));
        size.area() <= 16 && gaps.iter().any(is_wide) || rows.len() > 1 && gaps.iter().any(|gap| *gap != gaps[0])
    };
    let after_a_gap = rows
        .windows(2)
        .find(|pair| size.area() <= 16 && pair[0].cells.len() == 1 && pair[1].line.number > pair[0].line.number + 1);
    match rows.iter().find(is_spread).or(after_a_gap.map(|pair| &pair[1])) {
        Some(row) => Err(TextError::Gaps { line: row.line.number, symbol: excerpt(first) }),
        None => Ok(()),
    }
}
