//! Numbers as rows of lamps, large enough for the back of a room.

use crate::core::{Bit, Code};

/// Two rows have their XOR under them, and one row has its parity bit.
#[derive(Clone, Debug, PartialEq)]
pub struct LampSum {
    pub rows: Vec<Code>,
    /// How many bits a row has.
    pub width: u8,
    /// The XOR, or else the parity bit, as it is shown. It may be a learner's try.
    pub result: Code,
    /// The bits of the result that can be seen.
    pub shown: Code,
    /// The column whose case is lit in the truth table.
    pub column: Option<Bit>,
    pub has_truth_table: bool,
}

impl LampSum {
    /// With all of its result shown.
    pub fn of(rows: Vec<Code>, width: u8) -> Self {
        let result = match rows[..] {
            [one, other] => one ^ other,
            _ => Code::new(rows.iter().flat_map(|row| row.ones()).count() as u8 % 2),
        };
        Self { has_truth_table: rows.len() == 2, rows, width, result, shown: Code::new(u8::MAX), column: None }
    }

    /// From the highest.
    pub fn bits(&self) -> impl Iterator<Item = Bit> + use<> {
        (0..self.width).rev().map(Bit::new)
    }

    pub fn lamp(&self, bit: Bit) -> Option<bool> {
        self.shown.has(bit).then(|| self.result.has(bit))
    }

    /// The result as a number, once all of it can be seen.
    pub fn total(&self) -> Option<u8> {
        self.bits().all(|bit| self.shown.has(bit)).then(|| self.result.number())
    }

    /// The two digits of the column that is lit.
    pub fn case(&self) -> Option<Vec<bool>> {
        self.column.map(|bit| self.rows.iter().map(|row| row.has(bit)).collect())
    }
}
