//! Pupils' work on their homework, as their device keeps it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::format::{Contents, Format, Receipt, Unreadable, read_entries, write_entries};
use super::pupil_name::PupilName;
use crate::core::Bit;
use crate::model::links::homework::PROBLEMS;
use crate::model::view::working::{Column, Edit, RowName};

const VERSION: u64 = 1;
/// A shared computer keeps the work of this many pupils.
pub const MOST_PUPILS: usize = 200;

/// The work that was changed longest ago comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredHomework(Vec<PupilWork>);

impl StoredHomework {
    /// The work on the homework with that link, the latest first.
    pub fn on(&self, homework: &str) -> impl Iterator<Item = &PupilWork> {
        self.0.iter().rev().filter(move |work| work.homework == homework)
    }

    /// The work that must go if another pupil starts: finished work before any other.
    pub fn next_to_go(&self) -> Option<&PupilWork> {
        let oldest = self.0.iter().find(|work| work.is_finished()).or(self.0.first());
        if self.0.len() >= MOST_PUPILS { oldest } else { None }
    }
}

impl Format for StoredHomework {
    const NAME: &'static str = "homework";
    const COPY_PREFIX: &'static str = "homework-kept";
    /// One pupil's work as it now stands.
    type Change = PupilWork;

    /// First answers never change, so work that disagrees with what another tab has stored is dropped.
    fn apply(&mut self, work: &PupilWork) {
        let is_same = |other: &&PupilWork| other.homework == work.homework && other.is_by(&work.name);
        let replaced = match self.0.iter().find(is_same) {
            Some(earlier) if !work.follows_from(earlier) => return,
            Some(earlier) => Some(earlier.clone()),
            None => self.next_to_go().cloned(),
        };
        self.0.retain(|other| Some(other) != replaced.as_ref());
        self.0.push(work.clone());
    }

    fn read(text: &str) -> Result<Contents<Self>, Unreadable> {
        let work = |_, json| serde_json::from_value(json).ok().filter(PupilWork::is_possible);
        Ok(read_entries(text, VERSION, work)?.map(Self))
    }

    fn write(&self, receipts: &[Receipt]) -> String {
        write_entries(VERSION, self.0.iter().map(|work| json!(work)), receipts)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct PupilWork {
    /// The homework's link.
    pub homework: String,
    pub name: PupilName,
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

impl PupilWork {
    /// The problem on screen, from 0. It is past the last when the homework is finished.
    pub fn place(&self) -> usize {
        self.answers.len().saturating_sub(self.is_reviewing.into()).min(PROBLEMS)
    }

    pub fn new(homework: String, name: PupilName) -> Self {
        Self { homework, name, answers: Vec::new(), is_reviewing: false, draft: Draft::default() }
    }

    pub fn is_by(&self, name: &PupilName) -> bool {
        self.name.folded() == name.folded()
    }

    pub fn is_finished(&self) -> bool {
        self.place() == PROBLEMS
    }

    fn is_possible(&self) -> bool {
        (usize::from(self.is_reviewing)..=PROBLEMS).contains(&self.answers.len())
    }

    fn follows_from(&self, earlier: &Self) -> bool {
        self.answers.starts_with(&earlier.answers) && self.place() >= earlier.place()
    }
}
