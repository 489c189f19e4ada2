//! A round's written working: what is known is shown, and the rest is hidden or left to be filled in.

use super::{Response, Round};
use crate::core::{Axis, Code, reading};
use crate::model::basics::message::{Message, Parity};
use crate::model::basics::named::Labelled;
use crate::model::links::role::Help;
use crate::model::solution::Solution;
use crate::model::solution::steps::SolutionStep;
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::settings::Reading;
use crate::model::view::working::{Column, Content, Edit, Emphasis, Entry, Row, RowName, WorkingTable};

impl Round {
    pub(super) fn entry(&self, row: RowName, column: Column) -> Option<u8> {
        self.entries.iter().find(|entry| entry.row == row && entry.column == column)?.value
    }

    /// Value, key and flip in full.
    fn sum(&self) -> Vec<Row> {
        let before = |row: Row| if row.name == RowName::Value { row.before_the_flip() } else { row };
        match self.chosen.filter(|_| self.is_trying_a_flip()) {
            Some(turned) if self.knows_right_square() => self.solution.rows_after(turned),
            Some(_) => self.solution.sum_rows().into_iter().map(before).collect(),
            None => self.solution.sum_rows(),
        }
    }

    /// Whether the player may see a cell, given the steps that they know.
    fn may_see(&self, row: RowName, column: Column, known: &[SolutionStep]) -> bool {
        let is_read = |axis| self.solution.steps().iter().all(|step| step.axis() != Some(axis) || known.contains(step));
        let has_key = self.solution.key.is_some();
        match (row, column) {
            (RowName::Heads | RowName::Value, Column::Bit(bit)) => known.contains(&SolutionStep::Mask(bit)),
            // A coin that is being tried may have changed which lines are odd.
            (RowName::Running, Column::Line(axis, _)) if self.is_trying_a_flip() => is_read(axis),
            (RowName::Running, Column::Line(axis, line)) => {
                line == 0 || is_read(axis) || known.contains(&SolutionStep::Total(axis, line))
            }
            (_, Column::Line(axis, line)) => line == 0 || known.contains(&SolutionStep::Line(axis, line)),
            (RowName::Value, Column::Along(axis)) => is_read(axis),
            (RowName::Value, _) => known.contains(&SolutionStep::Value),
            (RowName::Key, Column::Bit(_)) => !has_key || known.contains(&SolutionStep::KeyBits),
            // Bits that are still being set do not equal the key.
            (RowName::Key, _) => self.asked() != Some(SolutionStep::KeyBits),
            (RowName::Flip, Column::Bit(_)) if has_key => known.contains(&SolutionStep::FlipBits),
            (RowName::Flip, Column::Along(axis)) if has_key => known.contains(&SolutionStep::FlipLine(axis)),
            _ => known.len() == self.solution.steps().len(),
        }
    }

    /// What stands in a cell that the player may not see.
    fn stand_in(&self, row: RowName, column: Column) -> Content {
        let written = self.entry(row, column);
        if self.asked().and_then(SolutionStep::row_of_bits) == Some(row) && matches!(column, Column::Bit(_)) {
            return Content::Entry(Entry::Bit, written.or(Some(0)));
        }
        match (self.help, row, column) {
            (Help::None, RowName::Heads, _) | (Help::Guide, RowName::Running, _) => Content::Blank,
            (Help::None, RowName::Rows | RowName::Columns, _) => Content::Entry(Entry::OddOrEven, written),
            (Help::None, _, Column::Bit(_)) => Content::Entry(Entry::Bit, written),
            (Help::None, ..) => Content::Entry(Entry::Number, written),
            _ => Content::Unknown,
        }
    }

    pub(super) fn working(&self) -> WorkingTable {
        if self.uses_lamps_only() {
            return self.lamp_working();
        }
        let (solution, board, known) = (&self.solution, self.board(), self.known_steps());
        let (size, masks) = (board.size(), solution.basis.masks());
        let row_asked = self.asked().and_then(SolutionStep::row_of_bits);
        // The counts are of the coins on screen. While a row of bits is asked for, they make way for it.
        let mut rows = match solution.reading {
            _ if row_asked.is_some() => vec![Row::weights(size)],
            Reading::Masks if self.help == Help::None && known.is_empty() => Vec::new(),
            // The new value follows from what was flipped, so its row stands in place of the counts.
            _ if self.is_trying_a_flip() && self.knows_right_square() => Vec::new(),
            _ => Solution { board, ..solution.clone() }.count_rows(),
        };
        rows.extend(self.sum().into_iter().filter(|row| row_asked != Some(RowName::Key) || row.name != RowName::Flip));
        let shown = |row: Row| {
            let name = row.name;
            let is_seen = |column| name == RowName::Weights || self.may_see(name, column, &known);
            let row = row.map(|column, content| if is_seen(column) { content } else { self.stand_in(name, column) });
            self.emphasised(row)
        };
        let mask_row =
            (solution.reading == Reading::Masks && row_asked.is_none()).then(|| self.highlight.mask_row(masks));
        WorkingTable { size, masks: mask_row, rows: rows.into_iter().map(shown).collect() }
    }

    fn emphasised(&self, row: Row) -> Row {
        let name = row.name;
        let asked = match (self.asked(), name) {
            (Some(SolutionStep::Mask(bit)), RowName::Heads) => Some(Column::Bit(bit)),
            (Some(SolutionStep::Line(axis, line)), RowName::Rows | RowName::Columns)
            | (Some(SolutionStep::Total(axis, line)), RowName::Running) => Some(Column::Line(axis, line)),
            (Some(SolutionStep::FlipLine(axis)), RowName::Flip) => Some(Column::Along(axis)),
            _ => None,
        };
        let slip = self.first_slip().map(|(slip, _)| (slip.row, slip.column));
        let wrong_bits = match self.response {
            Some(Response::On(step, Feedback { tone: Tone::Wrong, .. })) if step.row_of_bits() == Some(name) => {
                let right = Code::new(self.solution.answer(step));
                let is_wrong = |&bit: &_| (self.entry(name, Column::Bit(bit)) == Some(1)) != right.has(bit);
                self.solution.board.size().bits().filter(is_wrong).collect()
            }
            _ => Code::default(),
        };
        row.emphasised(Emphasis::Picked, |column| Some(column) == asked).emphasised(Emphasis::Wrong, |column| {
            slip == Some((name, column)) || matches!(column, Column::Bit(bit) if wrong_bits.has(bit))
        })
    }

    /// What a row is called on screen.
    pub(super) fn label_of(&self, name: RowName) -> Message {
        self.sum().into_iter().find(|row| row.name == name).map_or_else(|| name.label(), |row| row.label)
    }

    /// After a loss, the first cell of the scratchpad that was filled in wrongly, and what belonged in it.
    pub(super) fn first_slip(&self) -> Option<(Edit, u8)> {
        if !self.is_explaining || self.help != Help::None || self.played_by != self.solution.reading {
            return None;
        }
        let dealt = &self.solution.board;
        let axes: &[Axis] = if self.solution.reading == Reading::Lines { &Axis::BOTH } else { &[] };
        let strips = axes.iter().flat_map(|&axis| {
            let name = if axis == Axis::Row { RowName::Rows } else { RowName::Columns };
            reading::lines(dealt, axis).into_iter().flat_map(move |line| {
                let column = Column::Line(axis, line.number);
                [
                    (name, column, u8::from(Parity::of(line.heads) == Parity::Odd)),
                    (RowName::Running, column, line.total),
                ]
            })
        });
        let sum = self.solution.sum_rows().into_iter().flat_map(|row| {
            row.cells.into_iter().filter_map(move |cell| match cell.content {
                Content::Number(right) => Some((row.name, cell.column, right)),
                _ => None,
            })
        });
        // A hint replaces what was written in its cells, so the player went on from the hint.
        let hinted = &self.solution.steps()[..self.steps_done];
        let mut own = strips.chain(sum).filter(|&(row, column, _)| !self.may_see(row, column, hinted));
        own.find_map(|(row, column, right)| {
            let value = self.entry(row, column).filter(|&value| value != right);
            value.map(|_| (Edit { row, column, value }, right))
        })
    }
}
