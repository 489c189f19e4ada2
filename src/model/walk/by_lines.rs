//! One row or column a step, with the running total.

use super::{StepParts, Walk, WalkPhase};
use crate::core::{Axis, Size, reading};
use crate::model::basics::message::{Parity, Verbatim, messages};
use crate::model::view::facts::Fact;
use crate::model::view::layers::{Badge, Beat, Layers, Overlay, odd_lines};
use crate::model::view::pairing::Pairing;
use crate::model::view::working::{Column, Content, Emphasis, Row, RowName, WorkingTable};

messages! {
    pub enum LineWalkMessage {
        Plan = "walk-lines-plan",
        Total { parity: Parity, before: u8, line: u8, total: u8 } = "walk-total",
        Row { row: u8 } = "walk-row",
        Pointer { square: Verbatim } = "walk-column",
        Compares { axis: Axis, value: u8, key: u8 } = "walk-compares-lines",
        FlipLine { axis: Axis, value: u8, key: u8, line: u8 } = "walk-flip-line",
    }
}

/// The rows and then the columns, without line 0, which adds nothing.
pub fn in_order(size: Size) -> Vec<(Axis, u8)> {
    Axis::BOTH.into_iter().flat_map(|axis| (1..size.lines(axis)).map(move |line| (axis, line))).collect()
}

impl Walk {
    pub(super) fn read_line(&self, done: usize, layers: Layers) -> StepParts {
        let size = self.solution.board.size();
        let read = &in_order(size)[..done];
        let (axis, number) = read[done - 1];
        let line = reading::lines(&self.solution.board, axis)[usize::from(number)];
        let (row, _) = size.place(self.solution.basis.pointed(&self.solution.board));
        let total = LineWalkMessage::Total {
            parity: Parity::of(line.heads),
            before: line.total_before(),
            line: number,
            total: line.total,
        };
        let is_last_row = axis == Axis::Row && number + 1 == size.lines(axis);
        let (found, lit) = match layers.pointer {
            Some(pointer) => (Some(LineWalkMessage::Pointer { square: self.name(pointer) }), pointer.into()),
            None if is_last_row => (Some(LineWalkMessage::Row { row }), size.line(Axis::Row, row)),
            None if axis == Axis::Row => (None, size.all()),
            None => (None, size.line(Axis::Row, row)),
        };
        let beats = [(Beat::Pair, total.into())].into_iter().chain(found.map(|found| (Beat::Narrow, found.into())));
        let strip = Overlay::plain(size.line(axis, number));
        let layers = Layers {
            masks: vec![strip],
            seeking: Some(Badge::Pointer),
            pairing: Some(Pairing::under(strip, &self.solution.board)),
            odd_lines: odd_lines(&self.solution.board).into_iter().filter(|line| read.contains(line)).collect(),
            ..layers
        };
        (
            Fact::line_count(&self.solution.board, axis, number, self.solution.look).into(),
            beats.collect(),
            layers.narrowed_to(lit),
        )
    }

    pub(super) fn flip_line(&self, done: usize, layers: Layers) -> StepParts {
        let (size, axis) = (self.solution.board.size(), Axis::BOTH[done - 1]);
        let [value, key, line] = self.solution.lines_of(axis);
        let lit = if axis == Axis::Row { size.line(axis, line) } else { layers.flips };
        (
            LineWalkMessage::Compares { axis, value, key }.into(),
            vec![(Beat::Narrow, LineWalkMessage::FlipLine { axis, value, key, line }.into())],
            Layers { seeking: Some(Badge::Flip), ..layers }.narrowed_to(lit),
        )
    }

    pub(super) fn working_by_lines(&self, phase: WalkPhase) -> WorkingTable {
        let size = self.solution.board.size();
        let rows = match phase {
            WalkPhase::Reading(done) => {
                let read = &in_order(size)[..done];
                let is_read = |axis| read.contains(&(axis, size.lines(axis) - 1));
                let rows = self.solution.count_rows().into_iter();
                let so_far = |row: Row| {
                    let row = row.map(|column, content| match column {
                        Column::Line(axis, line) if line > 0 && !read.contains(&(axis, line)) => Content::Blank,
                        Column::Along(axis) if !is_read(axis) => Content::Unknown,
                        Column::Total if !is_read(Axis::Column) => Content::Unknown,
                        _ => content,
                    });
                    let current = read.last().map(|&(axis, line)| Column::Line(axis, line));
                    let is_count = row.name != RowName::Running;
                    row.emphasised(Emphasis::Picked, |column| is_count && Some(column) == current)
                };
                rows.chain([self.solution.sum_rows().remove(0)]).map(so_far).collect()
            }
            WalkPhase::Flipping(done) => {
                let is_found = |column| done == 2 || column == Column::Along(Axis::Row);
                let so_far = |row: Row| match row.name {
                    RowName::Flip => {
                        row.map(|column, content| if is_found(column) { content } else { Content::Unknown })
                    }
                    _ => row,
                };
                self.solution.sum_rows().into_iter().map(so_far).collect()
            }
            WalkPhase::Turned => self.solution.rows_after(self.solution.right_square()),
        };
        WorkingTable { size, masks: None, rows }
    }
}
