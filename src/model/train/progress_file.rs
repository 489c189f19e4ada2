//! Importing and resetting progress. Each is confirmed first, as it cannot be undone.

use crate::model::basics::message::Message;
use crate::model::contract::Model;
use crate::model::store::progress::{Progress, ProgressChange};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProgressFile {
    /// What waits to be confirmed.
    pub request: Option<ProgressChange>,
    outcome: Option<FileOutcome>,
    /// Counts the actions, so that the same reply twice is shown twice.
    pub actions: u32,
}

#[derive(Clone, Debug, PartialEq)]
enum FileOutcome {
    Refused(Message),
    Downloaded(Message),
    Cancelled,
    Imported,
    Cleared,
}

pub enum ProgressFileAction {
    /// The text of the file that was chosen, if it could be read.
    Import(Option<String>),
    Reset,
    Confirm,
    Cancel,
    /// What to say about a download.
    Downloaded(Message),
}

impl ProgressFile {
    /// What became of the last action, as news or as an error.
    pub fn reply(&self, is_saving: bool) -> Option<Result<Message, Message>> {
        Some(match (self.outcome.clone()?, is_saving) {
            (FileOutcome::Refused(cause), _) => Err(cause),
            (FileOutcome::Downloaded(news), _) => Ok(news),
            (FileOutcome::Cancelled, _) => Ok(Message::new("progress-cancelled")),
            (FileOutcome::Imported, true) => Ok(Message::new("progress-imported")),
            (FileOutcome::Imported, false) => Err(Message::new("progress-imported-unsaved")),
            (FileOutcome::Cleared, true) => Ok(Message::new("progress-cleared")),
            (FileOutcome::Cleared, false) => Err(Message::new("progress-cleared-unsaved")),
        })
    }
}

impl Model for ProgressFile {
    type Action = ProgressFileAction;
    type Stored = Progress;

    fn apply(&mut self, action: ProgressFileAction) -> Vec<ProgressChange> {
        let (request, mut changes) = (self.request.take(), Vec::new());
        (self.request, self.outcome) = match action {
            ProgressFileAction::Import(text) => match text.as_deref().map(Progress::import) {
                Some(Ok(progress)) => (Some(ProgressChange::Import(progress.into())), None),
                Some(Err(cause)) => (None, Some(FileOutcome::Refused(cause.into()))),
                None => (None, Some(FileOutcome::Refused(Message::new("progress-unread")))),
            },
            ProgressFileAction::Reset => (Some(ProgressChange::Reset), None),
            ProgressFileAction::Confirm => {
                changes.extend(request);
                let done = |change| {
                    if change == &ProgressChange::Reset { FileOutcome::Cleared } else { FileOutcome::Imported }
                };
                (None, changes.first().map(done).or(self.outcome.take()))
            }
            ProgressFileAction::Cancel => (None, Some(FileOutcome::Cancelled)),
            ProgressFileAction::Downloaded(news) => (request, Some(FileOutcome::Downloaded(news))),
        };
        self.actions += 1;
        changes
    }
}
