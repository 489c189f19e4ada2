//! The results page: pasting codes, and renaming or removing the rows that they make.

use std::rc::Rc;

use super::class::Class;
use super::paste::{self, LoadReport, PasteRefusal};
use crate::model::basics::language::Language;
use crate::model::basics::message::Message;
use crate::model::contract::{Model, PageContext};
use crate::model::links::homework::Assignment;
use crate::model::store::pupil_name::{PupilName, Spelling};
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
    spelling: Spelling,
}

/// A row that is being renamed.
#[derive(Clone, Debug, PartialEq)]
pub struct RowEdit {
    pub row: ResultRow,
    pub typed: String,
    pub complaint: Option<Message>,
}

#[derive(Debug)]
pub enum ResultsAction {
    Paste(String),
    Load,
    /// The text of the file that was chosen, if it could be read.
    LoadFile(Option<String>),
    /// Adds a code that was left out for having another pupil's name.
    KeepBoth(HandIn),
    Show(Assignment),
    Edit(Option<ResultRow>),
    TypeName(String),
    Rename,
    Remove,
    UndoRemove,
    /// Clears the homework that is shown.
    Clear,
    UndoClear,
    DiscardUnreadable,
}

impl Results {
    pub fn open(spelling: Spelling, context: &mut PageContext<'_, Markbook>) -> Self {
        let (markbook, pasted) = (context.stored.clone(), context.tab.read(SNAPSHOT).unwrap_or_default());
        Self { markbook, pasted, report: None, editing: None, spelling }
    }

    /// The class whose homework is shown, in that language's alphabetical order.
    pub fn class(&self, language: Language) -> Option<Class> {
        let mut class = Class::new(self.markbook.shown()?, self.markbook.rows());
        let compare = self.spelling.compare;
        class.pupils.sort_by(|one, other| compare(one.row.name.as_str(), other.row.name.as_str(), language));
        Some(class)
    }

    fn load(&mut self, text: &str) -> Vec<MarkbookChange> {
        let (report, changes) = match paste::load(text, &self.markbook, self.spelling) {
            Ok((report, changes)) => (Ok(report), changes),
            Err(refusal) => (Err(refusal), Vec::new()),
        };
        self.report = Some(report);
        changes
    }

    fn load_pasted(&mut self) -> Vec<MarkbookChange> {
        let changes = self.load(&self.pasted.clone());
        // Remarks name lines of the text, so with any it stays.
        if matches!(&self.report, Some(Ok(report)) if report.remarks.is_empty()) {
            self.pasted.clear();
        }
        changes
    }

    fn is_taken(&self, name: &PupilName, assignment: Assignment) -> bool {
        let has_it = |row: &ResultRow| row.hand_in.assignment == assignment && self.spelling.is_same(&row.name, name);
        self.markbook.rows().iter().any(has_it)
    }

    /// The row is numbered, as in `Ana (2)`, until the teacher renames it.
    fn keep_both(&mut self, hand_in: HandIn) -> Option<MarkbookChange> {
        let report = self.report.as_mut()?.as_mut().ok()?;
        let place = report.remarks.iter().position(|(_, namesake)| namesake.as_ref() == Some(&hand_in))?;
        report.remarks.remove(place);
        report.added += 1;
        let mut names = (2..).map(|number| hand_in.name.numbered(number));
        let name = names.find(|name| !self.is_taken(name, hand_in.assignment))?;
        Some(MarkbookChange::Add(ResultRow { hand_in, name }))
    }

    fn rename(&mut self) -> Option<MarkbookChange> {
        let edit = self.editing.take()?;
        let is_anothers = |name: &PupilName| {
            !self.spelling.is_same(name, &edit.row.name) && self.is_taken(name, edit.row.hand_in.assignment)
        };
        let complaint = match PupilName::typed(&edit.typed, self.spelling) {
            Ok(name) if is_anothers(&name) => Message::new("teach-name-taken"),
            Ok(name) => return Some(MarkbookChange::Rename(edit.row, name)),
            Err(cause) => cause.into(),
        };
        self.editing = Some(RowEdit { complaint: Some(complaint), ..edit });
        None
    }
}

impl Model for Results {
    type Action = ResultsAction;
    type Stored = Markbook;

    fn apply(&mut self, action: ResultsAction) -> Vec<MarkbookChange> {
        let mut change = None;
        match action {
            ResultsAction::Paste(text) => self.pasted = text,
            ResultsAction::Load => return self.load_pasted(),
            ResultsAction::LoadFile(text) => return self.load(&text.unwrap_or_default()),
            ResultsAction::KeepBoth(hand_in) => change = self.keep_both(hand_in),
            ResultsAction::Show(assignment) => change = Some(MarkbookChange::Show(assignment)),
            ResultsAction::Edit(row) => {
                self.editing = row.map(|row| RowEdit { typed: row.name.to_string(), row, complaint: None });
            }
            ResultsAction::TypeName(typed) => {
                self.editing = self.editing.take().map(|edit| RowEdit { typed, complaint: None, ..edit });
            }
            ResultsAction::Rename => change = self.rename(),
            ResultsAction::Remove => change = self.editing.take().map(|edit| MarkbookChange::Remove(edit.row)),
            ResultsAction::UndoRemove => change = Some(MarkbookChange::UndoRemove),
            ResultsAction::Clear => {
                self.report = None;
                change = self.markbook.shown().map(MarkbookChange::Clear);
            }
            ResultsAction::UndoClear => change = Some(MarkbookChange::UndoClear),
            ResultsAction::DiscardUnreadable => change = Some(MarkbookChange::DiscardUnreadable),
        }
        Vec::from_iter(change)
    }

    fn follow(&mut self, stored: &Rc<Markbook>) {
        self.markbook = stored.clone();
        // Another tab may have renamed, removed or cleared it.
        self.editing.take_if(|edit| !stored.rows().contains(&edit.row));
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(SNAPSHOT, &self.pasted))
    }
}
