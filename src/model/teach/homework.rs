//! A pupil's homework: a name, ten problems, and a code to hand in.

use std::rc::Rc;

use super::marking::MarkedAnswer;
use super::question::HomeworkQuestion;
use crate::core::Square;
use crate::model::basics::message::{Message, Parity, messages};
use crate::model::contract::{Model, Opening};
use crate::model::links::homework::{Assignment, HomeworkLink};
use crate::model::links::route::Route;
use crate::model::store::homework::{Draft, MOST_PUPILS, PupilWork, StoredHomework};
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
    /// Says that someone's work was deleted to make room for this pupil's.
    pub notice: Option<Message>,
    /// Who is at this tab.
    pupil: Option<PupilName>,
    stored: Rc<StoredHomework>,
    highlight: Highlight,
    spelling: Spelling,
}

pub enum HomeworkAction {
    TypeName(String),
    Start,
    /// Takes up the work of a pupil whom this device knows.
    Resume(PupilName),
    ChangeName,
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

messages! {
    enum HomeworkNotice {
        MadeRoom { most: usize, name: PupilName, finished: bool } = "homework-made-room",
    }
}

impl Homework {
    /// A reload keeps the tab's pupil. A new tab, or the link opened anew, asks who is there.
    pub fn open(link: HomeworkLink, spelling: Spelling, opening: &mut Opening<'_, StoredHomework>) -> Self {
        let assignment = link.assignment(&mut opening.dice);
        Self {
            assignment,
            typed_name: String::new(),
            complaint: None,
            notice: None,
            pupil: opening.snapshot_on_return(&snapshot_name(assignment)).flatten(),
            stored: opening.stored.clone(),
            highlight: Highlight::default(),
            spelling,
        }
    }

    fn link(&self) -> String {
        self.assignment.for_pupils().to_string()
    }

    /// The pupils who have begun this homework on this device, the latest first.
    pub fn known_names(&self) -> Vec<PupilName> {
        self.stored.on(&self.link()).map(|work| work.name.clone()).collect()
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
        let (problem, size) = (assignment.problems(&work.name)[place], assignment.size);
        let marked = work.answers.get(place).map(|&given| MarkedAnswer { problem, size, given });
        let question = HomeworkQuestion { place, problem, size, draft: work.draft, highlight: self.highlight, marked };
        HomeworkStage::Solving(work.name, question)
    }

    /// Earlier work keeps the spelling under which it was begun, since that chose its problems.
    fn start(&mut self) -> Result<Option<PupilWork>, Message> {
        let (typed, known) = (PupilName::typed(&self.typed_name, self.spelling)?, self.known_names());
        let exact = known.iter().find(|name| name.folded() == typed.folded());
        let earlier = exact.or_else(|| known.iter().find(|name| self.spelling.is_same(name, &typed)));
        if let (None, Some(gone)) = (earlier, self.stored.next_to_go()) {
            let (name, finished) = (gone.name.clone(), gone.is_finished());
            self.notice = Some(HomeworkNotice::MadeRoom { most: MOST_PUPILS, name, finished }.into());
        }
        self.pupil = Some(earlier.cloned().unwrap_or(typed));
        Ok(self.work())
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
                (self.highlight, self.notice) = (Highlight::default(), None);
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

    fn apply(&mut self, action: HomeworkAction) -> Vec<PupilWork> {
        let mut changed = Ok(None);
        match action {
            HomeworkAction::TypeName(text) => self.typed_name = text,
            HomeworkAction::Start if self.pupil.is_none() => changed = self.start(),
            HomeworkAction::Resume(name) if self.pupil.is_none() => self.pupil = Some(name),
            HomeworkAction::ChangeName => {
                (self.pupil, self.notice) = (None, None);
                (self.typed_name, self.highlight) = (String::new(), Highlight::default());
            }
            action => changed = self.solve(action),
        }
        self.complaint = changed.clone().err();
        changed.into_iter().flatten().collect()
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
