//! The teacher's choices for a homework.

use super::assignment::Assignment;
use super::route::TeachRoute;
use crate::core::Size;
use crate::model::Model;
use crate::model::message::Message;
use crate::model::print::topic::Topic;
use crate::model::progress::Change;
use crate::model::route::Route;

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub assignment: Assignment,
    /// Why the last press changed nothing.
    pub refusal: Option<Message>,
}

pub enum Action {
    Topic(Topic),
    Size(Size),
}

impl Model for Setting {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        self.refusal = match action {
            Action::Topic(topic) => self.assignment.topics.toggle(topic).err(),
            Action::Size(size) => {
                self.assignment.size = size;
                None
            }
        };
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Teach(TeachRoute::SetHomework(self.assignment.link())))
    }
}
