//! The written working, as far as the player may see it. One bit is one column, from its mask to the flip.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr};

use super::layers::{Badge, odd_lines_along};
use super::settings::Look;
use super::stripes::{Stripes, colours_of};
use crate::core::{Axis, Basis, Bit, Board, Code, Masks, Size, Square, SquareSet, reading};
use crate::model::basics::bad_input::BadInput;
use crate::model::basics::message::{Message, Parity, messages};
use crate::model::basics::named::Labelled;
use crate::model::basics::number::whole_number;

#[derive(Clone, Debug, PartialEq)]
pub struct WorkingTable {
    pub size: Size,
    pub masks: Option<MaskRow>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MaskRow {
    pub masks: Masks,
    pub held: Code,
    /// The masks that cover the square being pointed at.
    pub covering: Code,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub name: RowName,
    pub label: Message,
    /// The mark on the board that the row is about.
    pub badge: Option<Badge>,
    /// The last may be a [`Column::Total`].
    pub cells: Vec<WorkingCell>,
}

/// `value`, `key` and `flip` are the readouts of the public contract.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum RowName {
    #[strum(message = "row-weights")]
    Weights,
    #[strum(message = "row-heads")]
    Heads,
    #[strum(message = "row-rows")]
    Rows,
    #[strum(message = "row-columns")]
    Columns,
    /// The running XOR under the odd rows or columns.
    #[strum(message = "row-running")]
    Running,
    #[strum(message = "row-value")]
    Value,
    #[strum(message = "row-key")]
    Key,
    #[strum(message = "row-flip")]
    Flip,
    /// The value once a coin has been turned.
    #[strum(message = "row-now")]
    Now,
    /// The squares that narrowing has left.
    #[strum(message = "row-squares-left")]
    Left,
    #[strum(message = "row-switch")]
    Switch,
    /// A term of a sum that is about no board.
    #[strum(message = "row-number")]
    Number,
    /// What such a sum comes to. It is ruled off, as the flip is.
    #[strum(message = "row-result")]
    Result,
    /// What the player gave, beside the right answer.
    #[strum(message = "row-yours")]
    Yours,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Column {
    Bit(Bit),
    Line(Axis, u8),
    /// The row, or the column, of a square.
    Along(Axis),
    Total,
}

messages! {
    enum CellName {
        Bit { row: Message, bit: Bit } = "cell-of-bit",
        Line { row: Message, axis: Axis, line: u8 } = "cell-of-line",
        Axis { row: Message, axis: Axis } = "cell-of-axis",
        Total { row: Message } = "cell-of-total",
        OddLine { axis: Axis } = "row-odd-line",
    }
}

impl WorkingTable {
    pub fn has_lamps(&self) -> bool {
        let mut contents = self.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.content);
        contents.any(|content| matches!(content, Content::Lamp(_) | Content::Entry(Entry::Lamp, _)))
    }

    /// The numbers of the odd rows or columns, one under another and added without carry.
    pub fn line_sum(board: &Board, axis: Axis, shows_total: bool) -> Self {
        let size = board.size();
        // A row's bits are the high ones of a square's number, and have their colours.
        let shift = if axis == Axis::Row { size.bits_along(Axis::Column) } else { 0 };
        let row = |name, number: u8| {
            let digit = |index| (Column::Bit(Bit::new(index + shift)), Content::Number(number >> index & 1));
            Row::new(name, (0..size.bits_along(axis)).rev().map(digit)).with_total(Content::Number(number))
        };
        let lines = odd_lines_along(board, axis);
        let total = row(RowName::Result, lines.iter().fold(0, |total, line| total ^ line));
        let total = total.map(|_, content| if shows_total { content } else { Content::Unknown });
        let terms = lines.into_iter().map(|line| row(RowName::Number, line).labelled(CellName::OddLine { axis }));
        Self { size, masks: None, rows: terms.chain([total]).collect() }
    }
}

impl Column {
    /// The name of a cell in this column.
    pub fn in_row(self, row: Message) -> Message {
        Message::from(match self {
            Self::Bit(bit) => CellName::Bit { row, bit },
            Self::Line(axis, line) => CellName::Line { row, axis, line },
            Self::Along(axis) => CellName::Axis { row, axis },
            Self::Total => CellName::Total { row },
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkingCell {
    pub column: Column,
    pub content: Content,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Blank,
    /// Something that the player does not know yet.
    Unknown,
    Number(u8),
    /// A number of heads, with odd or even under it.
    Count(usize),
    Parity(Parity),
    /// Line 0, which adds nothing.
    Skipped,
    Squares(SquareSet),
    /// On, it changes its lamp.
    Switch(bool),
    /// Absent if the player does not know whether it is on.
    Lamp(Option<bool>),
    /// A cell for the player to fill in, with what it holds so far.
    Entry(Entry, Option<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Bit,
    /// Held as 0 for even and 1 for odd.
    OddOrEven,
    /// Held as 0 for off and 1 for on.
    Lamp,
    Number,
}

impl Entry {
    /// What was typed into a cell that takes a number. An empty cell holds nothing.
    pub fn read_number(typed: &str, size: Size) -> Result<Option<u8>, BadInput> {
        if typed.trim().is_empty() {
            return Ok(None);
        }
        whole_number(typed, 0, size.last().number().into()).map(|number| Some(number as u8))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Emphasis {
    #[default]
    Plain,
    Picked,
    Wrong,
}

/// What the player has put in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub row: RowName,
    pub column: Column,
    pub value: Option<u8>,
}

impl Row {
    pub fn new(name: RowName, cells: impl IntoIterator<Item = (Column, Content)>) -> Self {
        let cell = |(column, content)| WorkingCell { column, content, emphasis: Emphasis::Plain };
        let badge = match name {
            RowName::Value | RowName::Now => Some(Badge::Pointer),
            RowName::Key => Some(Badge::Key),
            RowName::Flip => Some(Badge::Flip),
            _ => None,
        };
        Self { name, label: name.label(), badge, cells: cells.into_iter().map(cell).collect() }
    }

    pub fn by_bit(name: RowName, size: Size, content: impl Fn(Bit) -> Content) -> Self {
        Self::new(name, size.bits().map(|bit| (Column::Bit(bit), content(bit))))
    }

    pub fn weights(size: Size) -> Self {
        Self::by_bit(RowName::Weights, size, |bit| Content::Number(bit.weight()))
    }

    pub fn counts(masks: &Masks, board: &Board, look: Look) -> Self {
        let row = Self::by_bit(RowName::Heads, masks.size(), |bit| Content::Count(masks.count(board, bit)));
        if look == Look::Pieces { row.labelled(look.label()) } else { row }
    }

    /// The lamps as the frame has them.
    pub fn lamps(size: Size, stripes: Stripes) -> Self {
        let row = Self::by_bit(RowName::Value, size, |bit| Content::Lamp(stripes.lamp(bit)));
        let is_wrong = |column| matches!(column, Column::Bit(bit) if stripes.wrong.has(bit));
        row.labelled(Message::new("row-lamps")).emphasised(Emphasis::Wrong, is_wrong)
    }

    /// The lamps that would put the pointer on the key.
    pub fn key_lamps(size: Size, key: Square) -> Self {
        let lamp = |bit| Content::Lamp(Some(colours_of(key).has(bit)));
        Self::by_bit(RowName::Key, size, lamp).labelled(Message::new("row-key-needs"))
    }

    pub fn switches(size: Size, changes: Code) -> Self {
        Self::by_bit(RowName::Switch, size, |bit| Content::Switch(changes.has(bit)))
    }

    /// The squares that are left after each bit of a code.
    pub fn halvings(basis: &Basis, code: Code) -> Self {
        let size = basis.masks().size();
        let bits_known = |bit: Bit| usize::from(size.bit_count() - bit.index());
        Self::by_bit(RowName::Left, size, |bit| Content::Squares(basis.narrowed(code, bits_known(bit))))
    }

    /// A code as bits, and as a number.
    pub fn bits(name: RowName, size: Size, code: Code) -> Self {
        Self::by_bit(name, size, |bit| Content::Number(code.has(bit).into())).with_total(Content::Number(code.number()))
    }

    /// A square as a row and a column, and as a number.
    pub fn place(name: RowName, size: Size, square: Square) -> Self {
        let along = |axis| (Column::Along(axis), Content::Number(size.line_of(axis, square)));
        Self::new(name, Axis::BOTH.map(along)).with_total(Content::Number(square.number()))
    }

    /// Odd or even for each row or column, and then the running XOR under the odd ones.
    pub fn lines(board: &Board, axis: Axis) -> [Self; 2] {
        let lines = reading::lines(board, axis);
        let row = |name, content: fn(&reading::Line) -> Content| {
            Self::new(name, lines.iter().map(|line| (Column::Line(axis, line.number), content(line))))
        };
        [
            row(if axis == Axis::Row { RowName::Rows } else { RowName::Columns }, |line| match line.number {
                0 => Content::Skipped,
                _ => Content::Parity(Parity::of(line.heads)),
            }),
            row(RowName::Running, |line| {
                if line.number > 0 && line.is_odd() { Content::Number(line.total) } else { Content::Blank }
            }),
        ]
    }

    #[must_use]
    pub fn with_total(mut self, content: Content) -> Self {
        self.cells.push(WorkingCell { column: Column::Total, content, emphasis: Emphasis::Plain });
        self
    }

    #[must_use]
    pub fn labelled(self, label: impl Into<Message>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// For a board whose squares do not go by their codes.
    #[must_use]
    pub fn called_code_if(self, is_code: bool) -> Self {
        match self.name {
            RowName::Key if is_code => self.labelled(Message::new("explore-row-key-code")),
            RowName::Flip if is_code => self.labelled(Message::new("explore-row-flip-code")),
            _ => self,
        }
    }

    /// For the value as it was, once a coin on screen has been turned.
    #[must_use]
    pub fn before_the_flip(self) -> Self {
        self.labelled(Message::new("row-before")).with_badge(None)
    }

    #[must_use]
    pub fn with_badge(self, badge: Option<Badge>) -> Self {
        Self { badge, ..self }
    }

    /// The same row with other contents: to hide what is not known yet, or to ask for it.
    #[must_use]
    pub fn map(mut self, content: impl Fn(Column, Content) -> Content) -> Self {
        self.cells.iter_mut().for_each(|cell| cell.content = content(cell.column, cell.content));
        self
    }

    #[must_use]
    pub fn emphasised(mut self, emphasis: Emphasis, applies: impl Fn(Column) -> bool) -> Self {
        self.cells.iter_mut().filter(|cell| applies(cell.column)).for_each(|cell| cell.emphasis = emphasis);
        self
    }

    /// Draws the eye to the bits that are 1 in `bits`.
    #[must_use]
    pub fn picking(self, bits: Code) -> Self {
        self.emphasised(Emphasis::Picked, |column| matches!(column, Column::Bit(bit) if bits.has(bit)))
    }

    /// The digit or the count in one bit's column.
    pub fn number_at(&self, bit: Bit) -> usize {
        match self.cells.iter().find(|cell| cell.column == Column::Bit(bit)).map(|cell| cell.content) {
            Some(Content::Number(digit)) => digit.into(),
            Some(Content::Count(heads)) => heads,
            _ => 0,
        }
    }

    /// Its `data-number`, for the three rows that have one.
    pub fn readout(&self) -> Option<u8> {
        if matches!(self.name, RowName::Value | RowName::Key | RowName::Flip) { self.total() } else { None }
    }

    /// The number that the row comes to, if the player is shown it.
    pub fn total(&self) -> Option<u8> {
        match self.cells.last()? {
            WorkingCell { column: Column::Total, content: Content::Number(total), .. } => Some(*total),
            _ => None,
        }
    }
}
