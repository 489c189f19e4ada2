//! The results page: the text being pasted, and what became of it.

use super::assignment::Assignment;
use super::markbook::{Loaded, Markbook, Refusal};
use crate::model::Model;
use crate::model::progress::Change;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub markbook: Markbook,
    pub pasted: String,
    pub report: Option<Result<Loaded, Refusal>>,
    /// Whether the device holds results that cannot be understood, and so must be left alone.
    pub is_unreadable: bool,
    /// What Undo brings back.
    pub cleared: Option<Markbook>,
}

pub enum Action {
    Paste(String),
    Load,
    Show(Assignment),
    Clear,
    Undo,
    /// What another tab has stored.
    Adopt(Option<String>),
}

impl Results {
    pub fn open(stored: Option<&str>) -> Self {
        let markbook = Markbook::read(stored);
        Self { is_unreadable: markbook.is_none(), markbook: markbook.unwrap_or_default(), ..Self::default() }
    }
}

impl Model for Results {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        match action {
            Action::Paste(text) => self.pasted = text,
            Action::Load => {
                let report = self.markbook.load(&self.pasted);
                if let Ok(loaded) = &report {
                    self.cleared = None;
                    // Remarks name lines of the text, so with any it stays.
                    if loaded.remarks.is_empty() {
                        self.pasted.clear();
                    }
                }
                self.report = Some(report);
            }
            Action::Show(assignment) => self.markbook.show(assignment),
            Action::Clear if self.cleared.is_some() => {}
            Action::Clear => *self = Self { cleared: Some(self.markbook.clone()), ..Self::default() },
            Action::Undo => self.cleared.take().into_iter().for_each(|cleared| self.markbook = cleared),
            Action::Adopt(stored) => {
                let markbook = Markbook::read(stored.as_deref());
                self.is_unreadable = markbook.is_none();
                if let Some(markbook) = markbook.filter(|markbook| *markbook != self.markbook) {
                    (self.markbook, self.cleared) = (markbook, None);
                }
            }
        }
        Vec::new()
    }
}
