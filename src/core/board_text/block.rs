//! The board is the one block of cells, in a board's shape, that holds at most two symbols. A blank is one.
//! What surrounds it is left out, unless that looks like more coins.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::error::excerpt;
use super::table::{Cell, Row};
use super::words::{face_among, is_separator};
use super::{ReadBoard, Remark, TextError};
use crate::core::{Axis, Board, Face, Size, reading};

pub struct Block<'a> {
    table: &'a [Row<'a>],
    size: Size,
    top: usize,
    left: usize,
    /// One, for a board that is written on one line.
    height: usize,
    width: usize,
}

/// The board that is written as rows.
pub fn in_rows<'a>(tables: &'a [Vec<Row<'a>>]) -> Option<Block<'a>> {
    largest(tables, |size| size.width().into())
}

/// The board that is written on one line.
pub fn on_one_line<'a>(tables: &'a [Vec<Row<'a>>]) -> Option<Block<'a>> {
    largest(tables, |_| 1)
}

/// From the first of the tables that has the largest, unless two fit equally.
fn largest<'a>(tables: &'a [Vec<Row<'a>>], height: fn(Size) -> usize) -> Option<Block<'a>> {
    let in_each_table = |size| tables.iter().map(move |table| fitting(table, size, height(size)));
    let mut blocks = Size::SQUARE.into_iter().rev().flat_map(in_each_table).find(|blocks| !blocks.is_empty())?;
    blocks.sort_by_key(Block::plainness);
    let best = blocks.pop()?;
    let has_rival = blocks.last().is_some_and(|next| next.plainness() == best.plainness());
    (!has_rival).then_some(best)
}

fn fitting<'a>(table: &'a [Row<'a>], size: Size, height: usize) -> Vec<Block<'a>> {
    // In a table that could hold a larger board, a small block is a corner of that one, or its totals.
    let larger_side = 2 * usize::from(size.width());
    let is_wide = |row: &&Row<'_>| row.cells.iter().filter(|cell| !cell.is_blank()).count() * 4 >= larger_side * 3;
    if table.iter().filter(is_wide).count() >= larger_side {
        return Vec::new();
    }
    let width = size.area() / height;
    let corners = table.iter().enumerate().flat_map(|(top, row)| (0..row.cells.len()).map(move |left| (top, left)));
    corners.map(|(top, left)| Block { table, size, top, left, height, width }).filter(Block::fits).collect()
}

impl<'a> Block<'a> {
    fn rows(&self) -> &'a [Row<'a>] {
        &self.table[self.top..][..self.height]
    }

    fn cells(&self) -> impl Iterator<Item = &'a Cell<'a>> + use<'a, '_> {
        self.rows().iter().flat_map(|row| &row.cells[self.left..][..self.width])
    }

    /// In the order in which they are first seen.
    fn symbols(&self) -> (&'a Cell<'a>, Option<&'a Cell<'a>>) {
        let first = &self.rows()[0].cells[self.left];
        (first, self.cells().find(|cell| !cell.is_like(first)))
    }

    fn spellings(&self) -> BTreeSet<&'a str> {
        self.cells().map(|cell| cell.spelling.as_str()).collect()
    }

    fn fits(&self) -> bool {
        let is_in_table = self.top + self.height <= self.table.len()
            && self.rows().iter().all(|row| self.left + self.width <= row.cells.len());
        is_in_table && self.has_two_symbols() && self.fills_its_rows() && self.has_clear_sides() && self.has_all_coins()
    }

    /// Labels or totals can make a second block, which takes some of them for coins.
    fn plainness(&self) -> impl Ord + use<> {
        (self.is_numbered(), self.cells().all(|cell| cell.face.is_some()), Reverse(self.spellings().len()))
    }

    /// Beside it there are only a few labels. Where a blank is a coin, none is outside it.
    fn fills_its_rows(&self) -> bool {
        let has_blanks = self.cells().any(Cell::is_blank);
        self.rows().iter().all(|row| {
            let outside = || row.cells[..self.left].iter().chain(&row.cells[self.left + self.width..]);
            let has_many_labels = outside().filter(|cell| !cell.is_blank()).nth(self.width.min(8)).is_some();
            let has_unclear_edge = has_blanks && (self.height == 1 || outside().any(Cell::is_blank));
            !has_many_labels && !has_unclear_edge
        })
    }

    fn has_two_symbols(&self) -> bool {
        match self.symbols() {
            // A word that is repeated on one line could be anything.
            (only, None) => !only.is_blank() && (self.height > 1 || only.face.is_some()),
            (first, Some(second)) => self.cells().all(|cell| cell.is_like(first) || cell.is_like(second)),
        }
    }

    /// The cells of the block's rows that stand in one column of the table.
    fn column(&self, index: Option<usize>) -> Vec<&'a Cell<'a>> {
        self.rows().iter().filter_map(|row| row.cells.get(index?)).collect()
    }

    /// How many of some cells could be this board's coins, unless most of what is written there could not.
    fn coins_among(&self, cells: &[&Cell<'_>]) -> usize {
        let spellings = self.spellings();
        // Beside a block that has H and no T, a T is a coin too.
        let faces: Vec<Face> = self.cells().filter_map(|cell| cell.face).collect();
        let is_other_face = |face| !faces.is_empty() && !faces.contains(&face);
        let is_coin = |cell: &Cell<'_>| spellings.contains(&*cell.spelling) || cell.face.is_some_and(is_other_face);
        let written = || cells.iter().filter(|cell| !cell.is_blank());
        let is_mostly_coins = written().filter(|cell| is_coin(cell)).count() * 2 > written().count();
        if is_mostly_coins { cells.iter().filter(|cell| is_coin(cell)).count() } else { 0 }
    }

    fn has_clear_sides(&self) -> bool {
        let left = self.column(self.left.checked_sub(1));
        let right = self.column(Some(self.left + self.width));
        let is_left_clear = self.coins_among(&left) == 0 || self.is_numbered();
        is_left_clear && (self.coins_among(&right) == 0 || self.has_totals(&right, Axis::Row))
    }

    /// Whether no row above or below it looks like one more row of the board.
    fn has_all_coins(&self) -> bool {
        let below = self.top + self.height;
        let is_left_out = |(index, row): (usize, &Row<'_>)| {
            let cells: Vec<&Cell<'_>> = row.cells.iter().collect();
            let is_heading = index + 1 == self.top && self.is_numbered();
            let is_short = self.coins_among(&cells) * 2 <= self.width.min(16);
            is_short || is_heading || index == below && self.has_totals(&cells, Axis::Column)
        };
        self.table.iter().enumerate().filter(|(index, _)| !(self.top..below).contains(index)).all(is_left_out)
    }

    /// Only on 2×2 can labels pass for coins.
    fn is_numbered(&self) -> bool {
        let above = self.top.checked_sub(1).map(|index| &self.table[index].cells);
        let ends_in_0_1 = |cells: &Vec<Cell<'_>>| cells.iter().rev().map(|cell| cell.text).take(2).eq(["1", "0"]);
        let beside = self.column(self.left.checked_sub(1));
        self.left == 1 && beside.iter().map(|cell| cell.text).eq(["0", "1"]) && above.is_some_and(ends_in_0_1)
    }

    /// Whether some cells hold the count of heads in each of the block's rows, or in each of its columns.
    fn has_totals(&self, cells: &[&Cell<'_>], axis: Axis) -> bool {
        let totals: Vec<String> =
            reading::lines(&self.board(), axis).iter().map(|line| line.heads.to_string()).collect();
        let is_them = |window: &[&Cell<'_>]| window.iter().map(|cell| cell.text).eq(&totals);
        // They may have a label before them, and a grand total after.
        cells.windows(totals.len()).take(2).any(is_them)
    }

    /// What stands for heads, and for tails.
    fn faces(&self) -> [Option<&'a Cell<'a>>; 2] {
        let (first, second) = self.symbols();
        let is_t_and_f = self.spellings() == BTreeSet::from(["t", "f"]);
        let meaning = |cell: &Cell<'_>| match cell.spelling.as_str() {
            "t" if is_t_and_f => Some(Face::Heads),
            word => cell.face.or_else(|| face_among(word, "yes y sí si c ✓ ✔ ✅ ☑", "no n f ✗ ✘ ❌ ☐")),
        };
        let is_first_heads = match (meaning(first), second.and_then(meaning)) {
            (Some(face), _) => face == Face::Heads,
            (None, Some(face)) => face == Face::Tails,
            (None, None) => !first.is_blank(),
        };
        if is_first_heads { [Some(first), second] } else { [second, Some(first)] }
    }

    fn board(&self) -> Board {
        let [heads, _] = self.faces();
        let is_head = |cell: &Cell<'_>| heads.is_some_and(|heads| heads.is_like(cell));
        let squares = self.size.squares().zip(self.cells());
        Board::new(self.size, squares.filter(|(_, cell)| is_head(cell)).map(|(square, _)| square).collect())
    }

    pub fn read(&self) -> Result<ReadBoard, TextError> {
        self.check_spacing()?;
        let [heads, tails] = self.faces();
        let is_usual = |cell: Option<&Cell<'_>>, face| cell.is_none_or(|it| it.is_blank() || it.face == Some(face));
        let is_guess = !is_usual(heads, Face::Heads) || !is_usual(tails, Face::Tails);
        let blanks = [(heads, Face::Heads), (tails, Face::Tails)]
            .into_iter()
            .filter(|(cell, _)| cell.is_some_and(Cell::is_blank))
            .map(|(_, face)| Remark::Blanks(face));
        Ok(ReadBoard {
            taken_as_heads: heads.filter(|cell| is_guess && !cell.is_blank()).map(|cell| excerpt(cell.text)),
            symbols: [heads, tails].map(|cell| cell.map(|cell| cell.text.into())),
            ..ReadBoard::new(self.board(), blanks.chain(self.surroundings()).collect())
        })
    }

    /// Where one symbol is set out unevenly, the spaces may be the other.
    fn check_spacing(&self) -> Result<(), TextError> {
        let (symbol, None) = self.symbols() else { return Ok(()) };
        let is_bare = |row: &&Row<'_>| row.line.text.replace(symbol.text, "").chars().all(|rest| rest == ' ');
        let mut rows = self.rows().iter().filter(is_bare).map(|row| row.line);
        let Some(first) = rows.next() else { return Ok(()) };
        let gaps: BTreeSet<&str> = first.text.trim().split(symbol.text).filter(|gap| !gap.is_empty()).collect();
        if gaps.len() > 1 || rows.any(|line| line.text.trim_end() != first.text.trim_end()) {
            return Err(TextError::Gaps { line: first.number, symbol: excerpt(symbol.text) });
        }
        Ok(())
    }

    fn surroundings(&self) -> Vec<Remark> {
        let mut has_margins = false;
        let mut left_out = Vec::new();
        for (index, row) in self.table.iter().enumerate() {
            let written = row.cells.iter().filter(|cell| !cell.is_blank()).count();
            let is_beside = index + 1 == self.top || index == self.top + self.height;
            if (self.top..self.top + self.height).contains(&index) {
                let own = row.cells[self.left..][..self.width].iter().filter(|cell| !cell.is_blank());
                has_margins |= written > own.count();
            } else if is_beside && self.width > 2 && (self.width..self.width + 3).contains(&written) {
                has_margins = true;
            } else if row.line.text.contains(|symbol| !is_separator(symbol)) {
                left_out.push(Remark::left_out(row.line));
            }
        }
        has_margins.then_some(Remark::Margins).into_iter().chain(left_out).collect()
    }
}
