//! A round's written working: what is known is shown, and the rest is hidden or left to be filled in.

use super::steps::Step;
use super::{Remark, Round};
use crate::core::{Axis, Code, Square, reading};
use crate::model::message::{Message, Parity};
use crate::model::play::role::Role;
use crate::model::settings::{Help, Reading};
use crate::model::voice::{Outcome, Tone};
use crate::model::written::{Column, Content, Edit, Emphasis, Entry, Row, RowName, Written};

impl Round {
    pub(super) fn entry(&self, row: RowName, column: Column) -> Option<u8> {
        self.entries.iter().find(|entry| entry.row == row && entry.column == column)?.value
    }

    fn line(&self, name: RowName, square: Square) -> Row {
        let size = self.working.board.size();
        match self.working.reading {
            Reading::Masks => Row::bits(name, size, self.working.basis.code(square)),
            Reading::Lines => Row::place(name, size, square),
        }
    }

    /// Value, key and flip in full.
    fn sum(&self) -> Vec<Row> {
        let working = &self.working;
        let (value, goal) =
            (self.line(RowName::Value, working.pointed()), self.line(RowName::Key, working.goal()));
        let flip = self.line(RowName::Flip, working.solution());
        let value = if self.is_trying() { value.before_the_flip() } else { value };
        match working.role {
            Role::Flipper => vec![value, goal, flip],
            Role::Assistant => vec![value, goal.labelled(Message::new("row-goal")), flip],
            Role::Guesser | Role::Magician => vec![value],
        }
    }

    /// Whether the player may see a cell, given the steps that they know.
    fn may_see(&self, row: RowName, column: Column, known: &[Step]) -> bool {
        let is_read =
            |axis| self.working.steps().iter().all(|step| step.axis() != Some(axis) || known.contains(step));
        let has_key = self.working.key.is_some();
        match (row, column) {
            (RowName::Heads | RowName::Value, Column::Bit(bit)) => known.contains(&Step::Mask(bit)),
            // A coin that is being tried may have changed which lines are odd.
            (RowName::Running, Column::Line(axis, _)) if self.is_trying() => is_read(axis),
            (RowName::Running, Column::Line(axis, line)) => {
                line == 0 || is_read(axis) || known.contains(&Step::Total(axis, line))
            }
            (_, Column::Line(axis, line)) => line == 0 || known.contains(&Step::Line(axis, line)),
            (RowName::Value, Column::Along(axis)) => is_read(axis),
            (RowName::Value, _) => known.contains(&Step::Value),
            (RowName::Key, Column::Bit(_)) => !has_key || known.contains(&Step::KeyBits),
            // Bits that are still being set do not equal the key.
            (RowName::Key, _) => self.asked() != Some(Step::KeyBits),
            (RowName::Flip, Column::Bit(_)) if has_key => known.contains(&Step::FlipBits),
            (RowName::Flip, Column::Along(axis)) if has_key => known.contains(&Step::FlipLine(axis)),
            _ => self.knows_solution(),
        }
    }

    /// What stands in a cell that the player may not see.
    fn stand_in(&self, row: RowName, column: Column) -> Content {
        let written = self.entry(row, column);
        if self.asked().and_then(Step::row_of_bits) == Some(row) && matches!(column, Column::Bit(_)) {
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

    pub(super) fn written(&self) -> Written {
        let (working, board, known) = (&self.working, self.board(), self.known_steps());
        let (size, masks) = (board.size(), working.basis.masks());
        let row_asked = self.asked().and_then(Step::row_of_bits);
        // The counts are of the coins on screen. While a row of bits is asked for, they make way for it.
        let mut rows = match working.reading {
            _ if row_asked.is_some() => vec![Row::weights(size)],
            Reading::Masks if self.help == Help::None && known.is_empty() => Vec::new(),
            Reading::Masks => vec![Row::counts(masks, &board, working.look)],
            Reading::Lines => Axis::BOTH.into_iter().flat_map(|axis| Row::lines(&board, axis)).collect(),
        };
        let counts = rows.len();
        rows.extend(
            self.sum().into_iter().filter(|row| row_asked != Some(RowName::Key) || row.name != RowName::Flip),
        );
        if self.is_trying() && self.knows_solution() {
            // The counts go with the value that they make.
            rows.rotate_left(counts);
            let changed = working.basis.value(&board) ^ working.basis.value(&working.board);
            rows.push(self.line(RowName::Now, working.basis.pointed(&board)).picking(changed));
        }
        let shown = |row: Row| {
            let name = row.name;
            let is_seen = |column| name == RowName::Weights || self.may_see(name, column, &known);
            let row = row
                .map(|column, content| if is_seen(column) { content } else { self.stand_in(name, column) });
            self.emphasised(row)
        };
        let mask_row =
            (working.reading == Reading::Masks && row_asked.is_none()).then(|| self.lens.mask_row(masks));
        Written { size, masks: mask_row, rows: rows.into_iter().map(shown).collect() }
    }

    fn emphasised(&self, row: Row) -> Row {
        let name = row.name;
        let asked = match (self.asked(), name) {
            (Some(Step::Mask(bit)), RowName::Heads) => Some(Column::Bit(bit)),
            (Some(Step::Line(axis, line)), RowName::Rows | RowName::Columns)
            | (Some(Step::Total(axis, line)), RowName::Running) => Some(Column::Line(axis, line)),
            (Some(Step::FlipLine(axis)), RowName::Flip) => Some(Column::Along(axis)),
            _ => None,
        };
        let slip = self.first_slip().map(|(slip, _)| (slip.row, slip.column));
        let wrong_bits = match self.remark {
            Some(Remark::On(step, Tone::Wrong, _)) if step.row_of_bits() == Some(name) => {
                let right = Code::new(self.working.answer(step));
                let is_wrong = |&bit: &_| (self.entry(name, Column::Bit(bit)) == Some(1)) != right.has(bit);
                self.working.board.size().bits().filter(is_wrong).collect()
            }
            _ => Code::default(),
        };
        row.emphasised(Emphasis::Picked, |column| Some(column) == asked).emphasised(
            Emphasis::Wrong,
            |column| {
                slip == Some((name, column)) || matches!(column, Column::Bit(bit) if wrong_bits.has(bit))
            },
        )
    }

    /// After a loss, the first cell of the scratchpad that was filled in wrongly, and what belonged in it.
    pub(super) fn first_slip(&self) -> Option<(Edit, u8)> {
        if self.outcome() != Some(Outcome::Lost) || self.help != Help::None {
            return None;
        }
        let dealt = &self.working.board;
        let strips =
            Axis::BOTH.into_iter().filter(|_| self.working.reading == Reading::Lines).flat_map(|axis| {
                let name = if axis == Axis::Row { RowName::Rows } else { RowName::Columns };
                reading::lines(dealt, axis).into_iter().flat_map(move |line| {
                    let column = Column::Line(axis, line.number);
                    [
                        (name, column, u8::from(Parity::of(line.heads) == Parity::Odd)),
                        (RowName::Running, column, line.total),
                    ]
                })
            });
        let sum = self.sum().into_iter().flat_map(|row| {
            row.cells.into_iter().filter_map(move |cell| match cell.content {
                Content::Number(right) => Some((row.name, cell.column, right)),
                _ => None,
            })
        });
        strips.chain(sum).find_map(|(row, column, right)| {
            let value = self.entry(row, column).filter(|&value| value != right);
            value.map(|_| (Edit { row, column, value }, right))
        })
    }
}
