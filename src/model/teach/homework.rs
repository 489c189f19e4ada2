//! A pupil's homework: a name, ten problems, and a code to hand in.

use std::rc::Rc;

use super::marking::MarkedAnswer;
use super::question::HomeworkQuestion;
use crate::core::Square;
use crate::model::basics::message::{Message, Parity};
use crate::model::contract::{Model, PageContext};
use crate::model::links::homework::{Assignment, HomeworkLink};
use crate::model::links::route::Route;
use crate::model::store::homework::{Draft, HomeworkChange, PupilWork, StoredHomework};
use crate::model::store::pupil_name::{PupilName, Spelling};
use crate::model::store::result_code::HandIn;
use crate::model::store::tab::Snapshot;
use crate::model::view::highlight::{Highlight, HighlightAction};
use crate::model::view::working::Edit;

#[derive(Clone, Debug)]
pub struct Homework {
    pub assignment: Assignment,
    pub typed_name: String,
    /// Why the last press was not accepted.
    pub complaint: Option<Message>,
    /// What the pupil must answer before anything else.
    pub query: Option<HomeworkQuery>,
    /// Who is at this tab.
    pupil: Option<PupilName>,
    stored: Rc<StoredHomework>,
    highlight: Highlight,
    spelling: Spelling,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkQuery {
    /// This device has work under the name that was typed.
    IsThisYou(PupilName),
    Remove,
}

#[derive(Debug)]
pub enum HomeworkAction {
    TypeName(String),
    Start,
    ChangeName,
    AskToRemove,
    /// Yes or no, to the query.
    Reply(bool),
    Type(String),
    Pick(Square),
    ChooseParity(Parity),
    Write(Edit),
    Highlight(HighlightAction),
    Check,
    Next,
}

pub enum HomeworkStage {
    Naming,
    Solving(PupilName, HomeworkQuestion),
    Finished(HandIn),
}

impl Homework {
    /// A reload keeps the tab's pupil. A new tab, or the link opened anew, asks who is there.
    pub fn open(link: HomeworkLink, spelling: Spelling, context: &mut PageContext<'_, StoredHomework>) -> Self {
        let assignment = link.assignment(&mut context.dice);
        Self {
            assignment,
            typed_name: String::new(),
            complaint: None,
            query: None,
            pupil: context.snapshot_on_return(&snapshot_name(assignment)).flatten(),
            stored: context.stored.clone(),
            highlight: Highlight::default(),
            spelling,
        }
    }

    fn link(&self) -> String {
        self.assignment.for_pupils().to_string()
    }

    fn work(&self) -> Option<PupilWork> {
        let (name, link) = (self.pupil.as_ref()?, self.link());
        let stored = self.stored.on(&link).find(|work| work.is_by(name)).cloned();
        Some(stored.unwrap_or_else(|| PupilWork::new(link, name.clone())))
    }

    pub fn stage(&self) -> HomeworkStage {
        let Some(work) = self.work() else { return HomeworkStage::Naming };
        let (assignment, place) = (self.assignment, work.place());
        if work.is_finished()
            && let Some(&answers) = work.answers.first_chunk()
        {
            return HomeworkStage::Finished(HandIn { assignment, name: work.name, answers });
        }
        let (problem, size) = (assignment.problems(&work.name).swap_remove(place), assignment.size);
        let marked = work.answers.get(place).map(|&given| MarkedAnswer { problem: problem.clone(), size, given });
        let question = HomeworkQuestion { place, problem, size, draft: work.draft, highlight: self.highlight, marked };
        HomeworkStage::Solving(work.name, question)
    }

    /// Earlier work keeps the spelling under which it was begun, since that chose its problems.
    fn start(&mut self) -> Result<Option<PupilWork>, Message> {
        let typed = PupilName::typed(&self.typed_name, self.spelling)?;
        let known: Vec<&PupilName> = self.stored.on(&self.link()).map(|work| &work.name).collect();
        let exact = known.iter().find(|name| name.folded() == typed.folded());
        match exact.or_else(|| known.iter().find(|name| self.spelling.is_same(name, &typed))) {
            Some(&earlier) => self.query = Some(HomeworkQuery::IsThisYou(earlier.clone())),
            None => self.pupil = Some(typed),
        }
        Ok(self.work())
    }

    fn reply(&mut self, is_yes: bool) -> Option<HomeworkChange> {
        match (self.query.take()?, is_yes) {
            (HomeworkQuery::IsThisYou(name), true) => self.pupil = Some(name),
            (HomeworkQuery::IsThisYou(_), false) => self.complaint = Some(Message::new("homework-name-taken")),
            (HomeworkQuery::Remove, true) => {
                let work = self.work();
                self.forget_pupil();
                return work.map(HomeworkChange::Remove);
            }
            (HomeworkQuery::Remove, false) => {}
        }
        None
    }

    fn forget_pupil(&mut self) {
        self.pupil = None;
        self.query = None;
        self.typed_name.clear();
        self.highlight = Highlight::default();
    }

    /// The work as an action leaves it, if the action fits.
    fn solve(&mut self, action: HomeworkAction) -> Result<Option<PupilWork>, Message> {
        let (HomeworkStage::Solving(_, question), Some(mut work)) = (self.stage(), self.work()) else {
            return Ok(None);
        };
        match action {
            HomeworkAction::Highlight(action) => {
                self.highlight.apply(action, question.size);
                return Ok(None);
            }
            HomeworkAction::Next if work.is_reviewing => {
                (work.is_reviewing, work.draft) = (false, Draft::default());
                self.highlight = Highlight::default();
            }
            _ if work.is_reviewing => return Ok(None),
            HomeworkAction::Type(text) => work.draft.typed = text.chars().take(20).collect(),
            HomeworkAction::ChooseParity(parity) => work.draft.picked = Some((parity == Parity::Odd).into()),
            HomeworkAction::Pick(square) if square <= question.size.last() => work.draft.picked = Some(square.number()),
            HomeworkAction::Write(edit) => work.draft.write(edit),
            HomeworkAction::Check => {
                work.answers.push(question.answer()?);
                (work.is_reviewing, self.highlight) = (true, Highlight::default());
            }
            _ => return Ok(None),
        }
        Ok(Some(work))
    }
}

fn snapshot_name(assignment: Assignment) -> String {
    format!("pupil {}", assignment.for_pupils())
}

impl Model for Homework {
    type Action = HomeworkAction;
    type Stored = StoredHomework;

    fn apply(&mut self, action: HomeworkAction) -> Vec<HomeworkChange> {
        self.complaint = None;
        let mut changed = Ok(None);
        match action {
            HomeworkAction::TypeName(text) => (self.typed_name, self.query) = (text, None),
            HomeworkAction::Start if self.pupil.is_none() => changed = self.start(),
            HomeworkAction::ChangeName => self.forget_pupil(),
            HomeworkAction::AskToRemove if self.pupil.is_some() => self.query = Some(HomeworkQuery::Remove),
            HomeworkAction::Reply(is_yes) => return Vec::from_iter(self.reply(is_yes)),
            action => changed = self.solve(action),
        }
        self.complaint = changed.clone().err();
        changed.into_iter().flatten().map(HomeworkChange::Save).collect()
    }

    fn follow(&mut self, stored: &Rc<StoredHomework>) {
        self.stored = stored.clone();
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(snapshot_name(self.assignment), &self.pupil))
    }

    fn route(&self) -> Option<Route> {
        Some(self.assignment.for_pupils())
    }
}
