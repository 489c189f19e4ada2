//! The results page: pasting codes, and renaming or removing the rows that they make.

use std::rc::Rc;

use super::class::Class;
use super::paste::{self, LoadReport, PasteRefusal};
use crate::model::basics::language::Language;
use crate::model::contract::{Model, Opening};
use crate::model::links::homework::Assignment;
use crate::model::store::pupil_name::{BadName, PupilName, Spelling};
use crate::model::store::result_code::HandIn;
use crate::model::store::results::{Markbook, MarkbookChange, ResultRow};
use crate::model::store::tab::Snapshot;

const SNAPSHOT: &str = "pasted-codes";

#[derive(Clone, Debug)]
pub struct Results {
    pub markbook: Rc<Markbook>,
    pub pasted: String,
    pub report: Option<Result<LoadReport, PasteRefusal>>,
    pub editing: Option<RowEdit>,
    /// The rows that were last removed or cleared, which Undo brings back.
    pub removed: Vec<ResultRow>,
    spelling: Spelling,
}

/// A row that is being renamed.
#[derive(Clone, Debug, PartialEq)]
pub struct RowEdit {
    pub row: ResultRow,
    pub typed: String,
    pub complaint: Option<BadName>,
}

pub enum ResultsAction {
    Paste(String),
    Load,
    /// Adds a code that was left out for having another pupil's name.
    KeepBoth(HandIn),
    Show(Assignment),
    Edit(Option<ResultRow>),
    TypeName(String),
    Rename,
    Remove,
    Clear,
    Undo,
}

impl Results {
    pub fn open(spelling: Spelling, opening: &mut Opening<'_, Markbook>) -> Self {
        let (markbook, pasted) = (opening.stored.clone(), opening.tab.read(SNAPSHOT).unwrap_or_default());
        Self { markbook, pasted, report: None, editing: None, removed: Vec::new(), spelling }
    }

    /// The class whose homework is shown, in that language's alphabetical order.
    pub fn class(&self, language: Language) -> Option<Class> {
        let mut class = Class::new(self.markbook.shown()?, self.markbook.rows());
        let compare = self.spelling.compare;
        class.pupils.sort_by(|one, other| compare(one.row.name.as_str(), other.row.name.as_str(), language));
        Some(class)
    }

    fn load(&mut self) -> Vec<MarkbookChange> {
        let (report, changes) = match paste::load(&self.pasted, &self.markbook, self.spelling) {
            Ok((report, changes)) => (Ok(report), changes),
            Err(refusal) => (Err(refusal), Vec::new()),
        };
        // Remarks name lines of the text, so with any it stays.
        if report.as_ref().is_ok_and(|report| report.remarks.is_empty()) {
            self.pasted.clear();
        }
        self.report = Some(report);
        changes
    }

    /// The row is numbered, as in `Ana (2)`, until the teacher renames it.
    fn keep_both(&mut self, hand_in: HandIn) -> Vec<MarkbookChange> {
        if self.markbook.rows().iter().any(|row| row.hand_in == hand_in) {
            return Vec::new();
        }
        if let Some(Ok(report)) = &mut self.report {
            report.remarks.retain(|(_, namesake)| namesake.as_ref() != Some(&hand_in));
            report.added += 1;
        }
        let is_namesake = |row: &&ResultRow| {
            row.hand_in.assignment == hand_in.assignment && self.spelling.is_same(&row.hand_in.name, &hand_in.name)
        };
        let number = self.markbook.rows().iter().filter(is_namesake).count() + 1;
        let name = PupilName::new(&format!("{} ({number})", hand_in.name)).unwrap_or_else(|_| hand_in.name.clone());
        vec![MarkbookChange::Put(ResultRow { hand_in, name })]
    }

    fn rename(&mut self) -> Option<MarkbookChange> {
        let edit = self.editing.as_mut()?;
        let name = PupilName::typed(&edit.typed, self.spelling).map_err(|cause| edit.complaint = Some(cause)).ok()?;
        Some(MarkbookChange::Put(ResultRow { name, ..self.editing.take()?.row }))
    }
}

impl Model for Results {
    type Action = ResultsAction;
    type Stored = Markbook;

    fn apply(&mut self, action: ResultsAction) -> Vec<MarkbookChange> {
        match action {
            ResultsAction::Paste(text) => self.pasted = text,
            ResultsAction::Load => return self.load(),
            ResultsAction::KeepBoth(hand_in) => return self.keep_both(hand_in),
            ResultsAction::Show(assignment) => return vec![MarkbookChange::Show(assignment)],
            ResultsAction::Edit(row) => {
                self.editing = row.map(|row| RowEdit { typed: row.name.to_string(), row, complaint: None });
            }
            ResultsAction::TypeName(typed) => {
                self.editing = self.editing.take().map(|edit| RowEdit { typed, complaint: None, ..edit });
            }
            ResultsAction::Rename => return self.rename().into_iter().collect(),
            ResultsAction::Remove => {
                if let Some(RowEdit { row, .. }) = self.editing.take() {
                    self.removed = vec![row.clone()];
                    return vec![MarkbookChange::Remove(row.hand_in)];
                }
            }
            ResultsAction::Clear => {
                if !self.markbook.rows().is_empty() {
                    self.removed = self.markbook.rows().to_vec();
                }
                (self.pasted, self.report, self.editing) = (String::new(), None, None);
                return vec![MarkbookChange::Clear];
            }
            ResultsAction::Undo => return self.removed.drain(..).map(MarkbookChange::Put).collect(),
        }
        Vec::new()
    }

    fn follow(&mut self, stored: &Rc<Markbook>) {
        self.markbook = stored.clone();
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(SNAPSHOT, &self.pasted))
    }
}
