//! What a teacher keeps: the homework that was set, and the result codes that came back.

use serde_json::{Value, json};

use super::format::{Contents, EntryLists, Format, Receipt, Scope, Unreadable};
use super::pupil_name::PupilName;
use super::result_code::HandIn;
use crate::model::links::address::Address;
use crate::model::links::homework::Assignment;
use crate::model::links::route::Route;
use crate::model::links::teach::TeachRoute;

/// Version 1 had bare codes for entries. Versions 1 and 2 had no other list.
const VERSION: u64 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markbook {
    /// The last row is of the homework that is shown.
    rows: Vec<ResultRow>,
    /// The rows of the last clearing, and the last row that was removed. Either can be brought back.
    cleared: Vec<ResultRow>,
    removed: Vec<ResultRow>,
    /// The latest is last.
    set: Vec<SetHomework>,
}

/// Two pupils can hand in the same code, so a row is known by its code and its name together.
#[derive(Clone, Debug, PartialEq)]
pub struct ResultRow {
    pub hand_in: HandIn,
    /// What the teacher calls this pupil. The name in the code stays, since it seeds the problems.
    pub name: PupilName,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct SetHomework {
    assignment: Assignment,
    /// Whether its link was copied. If not, a change of its topics or size replaces it.
    is_copied: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MarkbookChange {
    Add(ResultRow),
    Rename(ResultRow, PupilName),
    Remove(ResultRow),
    UndoRemove,
    Show(Assignment),
    Clear(Assignment),
    UndoClear,
    Set {
        assignment: Assignment,
        is_copied: bool,
    },
    /// Deletes the stored texts that could not be read.
    DiscardUnreadable,
}

impl From<HandIn> for ResultRow {
    fn from(hand_in: HandIn) -> Self {
        Self { name: hand_in.name.clone(), hand_in }
    }
}

impl Markbook {
    pub fn rows(&self) -> &[ResultRow] {
        &self.rows
    }

    pub fn cleared(&self) -> &[ResultRow] {
        &self.cleared
    }

    pub fn removed(&self) -> Option<&ResultRow> {
        self.removed.first()
    }

    pub fn shown(&self) -> Option<Assignment> {
        self.rows.last().map(|row| row.hand_in.assignment)
    }

    /// Those that have results, in the order of their seeds, so that choosing one does not move it.
    pub fn assignments(&self) -> Vec<Assignment> {
        let mut all: Vec<Assignment> = self.rows.iter().map(|row| row.hand_in.assignment).collect();
        all.sort_by_key(|assignment| (assignment.seed, assignment.size.area(), assignment.topics.bits()));
        all.dedup();
        all
    }

    /// The homework that was set in this browser, the latest first.
    pub fn homework_set(&self) -> impl Iterator<Item = Assignment> {
        self.set.iter().rev().map(|set| set.assignment)
    }

    /// Every homework's results, as a file that Load reads back.
    pub fn export(&self) -> String {
        let file = json!({ "version": VERSION, "entries": written(&self.rows) });
        format!("{file:#}\n")
    }

    /// Whether text that cannot be read as a file seems to be what is left of one.
    pub fn resembles_export(text: &str) -> bool {
        text.contains(r#""entries""#)
    }

    fn add(&mut self, row: ResultRow) {
        if !self.rows.contains(&row) {
            self.rows.push(row);
        }
    }

    fn bring_back(&mut self, rows: Vec<ResultRow>) {
        for row in rows {
            let assignment = row.hand_in.assignment;
            self.add(row);
            self.show(assignment);
        }
    }

    fn show(&mut self, assignment: Assignment) {
        if let Some(place) = self.rows.iter().rposition(|row| row.hand_in.assignment == assignment) {
            self.rows[place..].rotate_left(1);
        }
    }

    fn note_set(&mut self, assignment: Assignment, is_copied: bool) {
        let was_copied = self.set.contains(&SetHomework { assignment, is_copied: true });
        let is_its_draft = |set: &SetHomework| set.assignment.seed == assignment.seed && !set.is_copied;
        self.set.retain(|set| set.assignment != assignment && !is_its_draft(set));
        self.set.push(SetHomework { assignment, is_copied: is_copied || was_copied });
    }
}

impl Format for Markbook {
    const NAME: &'static str = "results";
    const COPY_PREFIX: &'static str = "results-kept";

    type Change = MarkbookChange;

    fn apply(&mut self, change: &MarkbookChange) {
        match change.clone() {
            MarkbookChange::Add(row) => self.add(row),
            MarkbookChange::Rename(row, name) => {
                if let Some(known) = self.rows.iter_mut().find(|known| **known == row) {
                    known.name = name;
                }
            }
            MarkbookChange::Remove(row) if self.rows.contains(&row) => {
                self.rows.retain(|known| *known != row);
                self.show(row.hand_in.assignment);
                self.removed = vec![row];
            }
            MarkbookChange::Clear(assignment) if self.assignments().contains(&assignment) => {
                self.cleared = self.rows.extract_if(.., |row| row.hand_in.assignment == assignment).collect();
            }
            MarkbookChange::UndoRemove => {
                let rows = std::mem::take(&mut self.removed);
                self.bring_back(rows);
            }
            MarkbookChange::UndoClear => {
                let rows = std::mem::take(&mut self.cleared);
                self.bring_back(rows);
            }
            MarkbookChange::Show(assignment) => self.show(assignment),
            MarkbookChange::Set { assignment, is_copied } => self.note_set(assignment, is_copied),
            MarkbookChange::Remove(_) | MarkbookChange::Clear(_) | MarkbookChange::DiscardUnreadable => {}
        }
    }

    fn read(text: &str) -> Result<Contents<Self>, Unreadable> {
        let mut lists = EntryLists::read(text, VERSION)?;
        let read_entry = if lists.version == 1 { read_bare_code } else { read_row };
        let markbook = Self {
            rows: lists.take("entries", read_entry),
            cleared: lists.take("cleared", read_row),
            removed: lists.take("removed", read_row),
            set: lists.take("set", read_set_homework),
        };
        Ok(lists.finish(markbook))
    }

    fn write(&self, receipts: &[Receipt]) -> String {
        let set =
            |set: &SetHomework| json!({ "link": set.assignment.for_pupils().to_string(), "copied": set.is_copied });
        let file = json!({
            "version": VERSION,
            "entries": written(&self.rows),
            "cleared": written(&self.cleared),
            "removed": written(&self.removed),
            "set": Vec::from_iter(self.set.iter().map(set)),
            "tabs": receipts,
        });
        file.to_string()
    }

    fn holds_work(&self) -> bool {
        !self.rows.is_empty()
    }

    fn scope(change: &MarkbookChange) -> Scope {
        if *change == MarkbookChange::DiscardUnreadable { Scope::AllAndCopies } else { Scope::Part }
    }
}

fn written(rows: &[ResultRow]) -> Vec<Value> {
    rows.iter().map(|row| json!({ "code": row.hand_in.to_string(), "name": row.name })).collect()
}

fn read_bare_code(json: &Value) -> Option<ResultRow> {
    HandIn::from_code(json.as_str()?).map(ResultRow::from)
}

fn read_row(json: &Value) -> Option<ResultRow> {
    let hand_in = HandIn::from_code(json["code"].as_str()?)?;
    Some(ResultRow { hand_in, name: PupilName::new(json["name"].as_str()?).ok()? })
}

fn read_set_homework(json: &Value) -> Option<SetHomework> {
    let Route::Teach(TeachRoute::Homework(link)) = Address::parse(json["link"].as_str()?).route else { return None };
    Some(SetHomework { assignment: link.seeded()?, is_copied: json["copied"].as_bool()? })
}
