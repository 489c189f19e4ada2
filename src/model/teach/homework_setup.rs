//! The teacher's choices for a homework, and the homework that was set before.

use std::rc::Rc;

use crate::core::{Dice, Size};
use crate::model::basics::message::Message;
use crate::model::contract::{Model, PageContext};
use crate::model::links::homework::{Assignment, HomeworkLink};
use crate::model::links::print::new_seed;
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::links::route::Route;
use crate::model::links::teach::TeachTab;
use crate::model::links::topic::Topic;
use crate::model::store::results::{Markbook, MarkbookChange};

#[derive(Clone, Debug, PartialEq)]
pub struct HomeworkSetup {
    pub assignment: Assignment,
    /// Why the last press changed nothing.
    pub refusal: Option<Message>,
    markbook: Rc<Markbook>,
    dice: Dice,
}

#[derive(Debug)]
pub enum HomeworkSetupAction {
    Topic(Topic),
    Size(Size),
    NewProblems,
    Copied,
}

impl HomeworkSetup {
    /// A link with no seed goes on with the homework that was last set.
    pub fn open(link: HomeworkLink, context: &mut PageContext<'_, Markbook>) -> Self {
        let is_bare = link == HomeworkLink::default() || Route::from(link) == TeachTab::Homework.route();
        let last = context.stored.homework_set().next().filter(|_| is_bare);
        Self {
            assignment: last.unwrap_or_else(|| link.assignment(&mut context.dice)),
            refusal: None,
            markbook: context.stored.clone(),
            dice: Dice::new(context.dice.word()),
        }
    }

    /// The latest first.
    pub fn set_before(&self) -> Vec<Assignment> {
        self.markbook.homework_set().filter(|&other| other != self.assignment).collect()
    }
}

impl Model for HomeworkSetup {
    type Action = HomeworkSetupAction;
    type Stored = Markbook;

    fn apply(&mut self, action: HomeworkSetupAction) -> Vec<MarkbookChange> {
        self.refusal = None;
        match action {
            HomeworkSetupAction::Topic(topic) => self.refusal = self.assignment.topics.toggle(topic).err(),
            HomeworkSetupAction::Size(size) if SMALL_OR_FULL.contains(&size) => self.assignment.size = size,
            HomeworkSetupAction::Size(_) => {}
            HomeworkSetupAction::NewProblems => self.assignment.seed = new_seed(&mut self.dice),
            HomeworkSetupAction::Copied => {
                return vec![MarkbookChange::Set { assignment: self.assignment, is_copied: true }];
            }
        }
        self.on_opening()
    }

    /// A class can scan the link without anything being pressed.
    fn on_opening(&self) -> Vec<MarkbookChange> {
        vec![MarkbookChange::Set { assignment: self.assignment, is_copied: false }]
    }

    fn follow(&mut self, markbook: &Rc<Markbook>) {
        self.markbook = markbook.clone();
    }

    fn route(&self) -> Option<Route> {
        Some(self.assignment.link().into())
    }
}
