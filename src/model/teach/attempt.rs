//! One pupil's work on one homework, as it is kept on their device.

use serde::{Deserialize, Serialize};

use super::assignment::PROBLEMS;
use super::name::Name;
use super::stored;
use crate::core::Bit;
use crate::model::written::{Column, Edit, RowName};

/// A shared computer keeps the work of this many pupils.
const MOST_KEPT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Attempt {
    /// The homework's link.
    pub homework: String,
    pub name: String,
    /// The first answers, which never change.
    pub answers: Vec<u8>,
    /// Whether the last answer is still on screen, with its explanation.
    pub is_reviewing: bool,
    pub draft: Draft,
}

/// What has been done on a problem, before Check.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Draft {
    pub typed: String,
    /// A square, or 1 for odd and 0 for even.
    pub picked: Option<u8>,
    /// The rows that can be written in, by the index of the bit.
    bits: [[Option<u8>; 6]; 3],
}

impl Draft {
    fn line_of(row: RowName) -> usize {
        match row {
            RowName::Key => 1,
            RowName::Flip => 2,
            _ => 0,
        }
    }

    pub fn bit(&self, row: RowName, bit: Bit) -> Option<u8> {
        *self.bits[Self::line_of(row)].get(usize::from(bit.index()))?
    }

    pub fn write(&mut self, Edit { row, column, value }: Edit) {
        if let Column::Bit(bit) = column
            && let Some(cell) = self.bits[Self::line_of(row)].get_mut(usize::from(bit.index()))
        {
            *cell = value;
        }
    }
}

impl Attempt {
    /// The problem on screen, from 0. It is past the last when the homework is finished.
    pub fn place(&self) -> usize {
        self.answers.len().saturating_sub(self.is_reviewing.into()).min(PROBLEMS)
    }

    pub fn is_by(&self, homework: &str, name: &Name) -> bool {
        self.homework == homework && Name::new(&self.name).is_ok_and(|own| own.folded() == name.folded())
    }

    /// The stored text with this attempt as its newest. Answers that another tab gave first are left alone.
    pub fn stored_in(&self, text: Option<&str>) -> Option<String> {
        let (mut all, name) = (stored::read::<Self>(text)?, Name::new(&self.name).ok()?);
        let earlier =
            all.iter().position(|other| other.is_by(&self.homework, &name)).map(|at| all.remove(at));
        all.push(
            earlier.filter(|earlier| !self.answers.starts_with(&earlier.answers)).unwrap_or(self.clone()),
        );
        Some(stored::write(all.split_off(all.len().saturating_sub(MOST_KEPT))))
    }
}
