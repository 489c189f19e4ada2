//! The result codes that a teacher has loaded, for any number of homeworks, one of which is shown.

use serde_json::{Value, json};

use super::format::{Contents, Format, Reach, Receipt, Unreadable, read_entries, write_entries};
use super::pupil_name::PupilName;
use super::result_code::HandIn;
use crate::model::links::homework::Assignment;

/// Version 1 had bare codes for entries, and no renaming.
const VERSION: u64 = 2;

/// The last row is of the homework that is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markbook(Vec<ResultRow>);

#[derive(Clone, Debug, PartialEq)]
pub struct ResultRow {
    pub hand_in: HandIn,
    /// What the teacher calls this pupil. The name in the code stays, since it seeds the problems.
    pub name: PupilName,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MarkbookChange {
    /// Adds a code, or renames its row.
    Put(ResultRow),
    Remove(HandIn),
    Show(Assignment),
    Clear,
}

impl From<HandIn> for ResultRow {
    fn from(hand_in: HandIn) -> Self {
        Self { name: hand_in.name.clone(), hand_in }
    }
}

impl Markbook {
    pub fn rows(&self) -> &[ResultRow] {
        &self.0
    }

    pub fn shown(&self) -> Option<Assignment> {
        self.0.last().map(|row| row.hand_in.assignment)
    }

    /// In the order of their seeds, so that choosing one does not move it.
    pub fn assignments(&self) -> Vec<Assignment> {
        let mut all: Vec<Assignment> = self.0.iter().map(|row| row.hand_in.assignment).collect();
        all.sort_by_key(|assignment| (assignment.seed, assignment.size.area(), assignment.topics.bits()));
        all.dedup();
        all
    }

    fn show(&mut self, assignment: Assignment) {
        if let Some(place) = self.0.iter().rposition(|row| row.hand_in.assignment == assignment) {
            self.0[place..].rotate_left(1);
        }
    }
}

impl Format for Markbook {
    const NAME: &'static str = "results";
    const COPY_PREFIX: &'static str = "results-kept";
    type Change = MarkbookChange;

    fn apply(&mut self, change: &MarkbookChange) {
        match change {
            MarkbookChange::Put(row) => match self.0.iter_mut().find(|known| known.hand_in == row.hand_in) {
                Some(known) => known.clone_from(row),
                None => self.0.push(row.clone()),
            },
            MarkbookChange::Remove(hand_in) => {
                self.0.retain(|row| row.hand_in != *hand_in);
                self.show(hand_in.assignment);
            }
            MarkbookChange::Show(assignment) => self.show(*assignment),
            MarkbookChange::Clear => self.0.clear(),
        }
    }

    fn read(text: &str) -> Result<Contents<Self>, Unreadable> {
        let row = |version, json: Value| match version {
            1 => HandIn::from_code(json.as_str()?).map(ResultRow::from),
            _ => Some(ResultRow {
                hand_in: HandIn::from_code(json["code"].as_str()?)?,
                name: PupilName::new(json["name"].as_str()?).ok()?,
            }),
        };
        Ok(read_entries(text, VERSION, row)?.map(Self))
    }

    fn write(&self, receipts: &[Receipt]) -> String {
        let entry = |row: &ResultRow| json!({ "code": row.hand_in.to_string(), "name": row.name });
        write_entries(VERSION, self.0.iter().map(entry), receipts)
    }

    fn reach(change: &MarkbookChange) -> Reach {
        if *change == MarkbookChange::Clear { Reach::AllAndCopies } else { Reach::Part }
    }
}
