//! A pupil's homework: a name, ten problems, and a code to hand in.

use super::assignment::{Assignment, PROBLEMS};
use super::attempt::{Attempt, Draft};
use super::code::HandIn;
use super::marking::Marked;
use super::name::Name;
use super::question::Question;
use crate::core::Square;
use crate::model::Model;
use crate::model::lens::{Lens, LensAction};
use crate::model::message::{Message, Parity};
use crate::model::progress::Change;
use crate::model::route::Route;
use crate::model::written::Edit;

#[derive(Clone, Debug, PartialEq)]
pub struct Homework {
    pub assignment: Assignment,
    pub typed_name: String,
    /// Why the last press was not accepted.
    pub complaint: Option<Message>,
    current: Option<(Name, Attempt)>,
    /// Work on this device that a name can take up again, oldest first.
    others: Vec<Attempt>,
    lens: Lens,
}

pub enum Action {
    TypeName(String),
    Start,
    ChangeName,
    Type(String),
    Pick(Square),
    Say(Parity),
    Write(Edit),
    Look(LensAction),
    Check,
    Next,
}

pub enum Stage {
    Naming,
    Solving(Name, Question),
    Finished(HandIn),
}

impl Homework {
    /// It goes on with whoever last worked on this homework.
    pub fn open(assignment: Assignment, others: Vec<Attempt>) -> Self {
        let (typed_name, lens) = (String::new(), Lens::default());
        let mut homework = Self { assignment, typed_name, complaint: None, current: None, others, lens };
        let link = assignment.for_pupils().to_string();
        let last = homework.others.iter().rfind(|attempt| attempt.homework == link);
        if let Some(name) = last.and_then(|attempt| Name::new(&attempt.name).ok()) {
            homework.start(name);
        }
        homework
    }

    fn start(&mut self, name: Name) {
        let homework = self.assignment.for_pupils().to_string();
        let earlier = self.others.iter().rfind(|attempt| attempt.is_by(&homework, &name)).cloned();
        let attempt = Attempt { homework, name: name.to_string(), ..earlier.unwrap_or_default() };
        self.current = Some((name, attempt));
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.current.as_ref().map(|(_, attempt)| attempt)
    }

    pub fn stage(&self) -> Stage {
        let Some((name, attempt)) = self.current.clone() else { return Stage::Naming };
        let (assignment, place) = (self.assignment, attempt.place());
        if let Some(&answers) = attempt.answers.first_chunk().filter(|_| place == PROBLEMS) {
            return Stage::Finished(HandIn { assignment, name, answers });
        }
        let (problem, size) = (assignment.problems(&name)[place], assignment.size);
        let marked = attempt.answers.get(place).map(|&given| Marked { problem, size, given });
        Stage::Solving(name, Question { place, problem, size, draft: attempt.draft, lens: self.lens, marked })
    }

    fn solve(&mut self, action: Action) -> Result<(), Message> {
        let (Stage::Solving(_, question), Some((_, attempt))) = (self.stage(), &mut self.current) else {
            return Ok(());
        };
        match action {
            Action::Look(action) => self.lens.apply(action, question.size),
            Action::Next if question.marked.is_some() => {
                (attempt.is_reviewing, attempt.draft, self.lens) = (false, Draft::default(), Lens::default());
            }
            _ if question.marked.is_some() => {}
            Action::Type(text) => attempt.draft.typed = text.chars().take(20).collect(),
            Action::Say(parity) => attempt.draft.picked = Some((parity == Parity::Odd).into()),
            Action::Pick(square) if square <= question.size.last() => {
                attempt.draft.picked = Some(square.number());
            }
            Action::Write(edit) => attempt.draft.write(edit),
            Action::Check => {
                attempt.answers.push(question.answer()?);
                (attempt.is_reviewing, self.lens) = (true, Lens::default());
            }
            _ => {}
        }
        Ok(())
    }
}

impl Model for Homework {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        self.complaint = None;
        match action {
            Action::TypeName(text) => self.typed_name = text,
            Action::Start if self.current.is_none() => match Name::new(&self.typed_name) {
                Ok(name) => self.start(name),
                Err(cause) => self.complaint = Some(cause.into()),
            },
            Action::ChangeName => {
                self.others.extend(self.current.take().map(|(_, attempt)| attempt));
                (self.typed_name, self.lens) = (String::new(), Lens::default());
            }
            action => self.complaint = self.solve(action).err(),
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        Some(self.assignment.for_pupils())
    }
}
