//! Pupils' work on their homework, as their device keeps it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::format::{Contents, EntryLists, Format, Receipt, Unreadable};
use super::pupil_name::PupilName;
use crate::core::Bit;
use crate::model::links::homework::PROBLEMS;
use crate::model::view::working::{Column, Edit, RowName};

const VERSION: u64 = 1;
/// The work that was changed longest ago comes first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredHomework(Vec<PupilWork>);

impl StoredHomework {
    /// The work on the homework with that link, the latest first.
    pub fn on(&self, homework: &str) -> impl Iterator<Item = &PupilWork> {
        self.0.iter().rev().filter(move |work| work.homework == homework)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkChange {
    /// One pupil's work as it now stands.
    Save(PupilWork),
    Remove(PupilWork),
}

impl Format for StoredHomework {
    const NAME: &'static str = "homework";
    const COPY_PREFIX: &'static str = "homework-kept";

    type Change = HomeworkChange;

    fn apply(&mut self, change: &HomeworkChange) {
        let (HomeworkChange::Save(work) | HomeworkChange::Remove(work)) = change;
        let is_same = |other: &PupilWork| other.homework == work.homework && other.is_by(&work.name);
        // First answers never change, so work that disagrees with what another tab has stored is dropped.
        let is_contradicted = self.0.iter().any(|earlier| is_same(earlier) && !work.follows_from(earlier));
        match change {
            HomeworkChange::Save(_) if is_contradicted => {}
            HomeworkChange::Save(_) => {
                self.0.retain(|other| !is_same(other));
                self.0.push(work.clone());
            }
            HomeworkChange::Remove(_) => self.0.retain(|other| !is_same(other)),
        }
    }

    fn read(text: &str) -> Result<Contents<Self>, Unreadable> {
        let mut lists = EntryLists::read(text, VERSION)?;
        let entries = lists.take("entries", |json| PupilWork::deserialize(json).ok().filter(PupilWork::is_possible));
        Ok(lists.finish(Self(entries)))
    }

    fn write(&self, receipts: &[Receipt]) -> String {
        json!({ "version": VERSION, "entries": self.0, "tabs": receipts }).to_string()
    }

    fn holds_work(&self) -> bool {
        !self.0.is_empty()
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
