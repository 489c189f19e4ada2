//! The teacher's choices for a homework.

use crate::core::Size;
use crate::model::basics::message::Message;
use crate::model::contract::{Model, Opening};
use crate::model::links::homework::{Assignment, HomeworkLink};
use crate::model::links::route::Route;
use crate::model::links::teach::TeachRoute;
use crate::model::links::topic::Topic;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeworkSetup {
    pub assignment: Assignment,
    /// Why the last press changed nothing.
    pub refusal: Option<Message>,
}

pub enum HomeworkSetupAction {
    Topic(Topic),
    Size(Size),
}

const SNAPSHOT: &str = "homework-setup";

impl HomeworkSetup {
    /// A link with no seed goes on with the homework that this tab last set.
    pub fn open(link: HomeworkLink, opening: &mut Opening<'_, Progress>) -> Self {
        let link = match opening.tab.route(SNAPSHOT) {
            Some(Route::Teach(TeachRoute::SetHomework(earlier))) if link == HomeworkLink::default() => earlier,
            _ => link,
        };
        Self { assignment: link.assignment(&mut opening.dice), refusal: None }
    }
}

impl Model for HomeworkSetup {
    type Action = HomeworkSetupAction;
    type Stored = Progress;

    fn apply(&mut self, action: HomeworkSetupAction) -> Vec<ProgressChange> {
        self.refusal = match action {
            HomeworkSetupAction::Topic(topic) => self.assignment.topics.toggle(topic).err(),
            HomeworkSetupAction::Size(size) => {
                self.assignment.size = size;
                None
            }
        };
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of_route(SNAPSHOT, &self.route()?))
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Teach(TeachRoute::SetHomework(self.assignment.link())))
    }
}
