//! The path to a real table: seven days, each with a goal of so many right answers in a row.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::deal;
use super::quiz::{Quiz, QuizAction, QuizEvent};
use crate::core::{Dice, Size};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Named;
use crate::model::contract::{Model, PageContext};
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::role::Role;
use crate::model::links::train::Day;
use crate::model::problem::Problem;
use crate::model::problem::odd_lines::OddLines;
use crate::model::solution::Deal;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::settings::{Look, Reading};

messages! {
    enum DayMessage {
        Goal { goal: usize } = "train-goal",
        Streak { streak: usize, goal: usize } = "train-streak",
        Met { met: usize, all: usize } = "train-path-met",
    }
}

/// What a day teaches before its questions, and what to try with a friend after them.
pub struct Briefing {
    pub idea: Message,
    pub method: Message,
    pub together: Message,
}

impl Day {
    pub fn following(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    pub fn first_unmet(progress: &Progress) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|day| !progress.has_met(day.id()))
    }

    pub fn how_many_met(progress: &Progress) -> Message {
        let met = Self::VARIANTS.iter().filter(|day| progress.has_met(day.id())).count();
        DayMessage::Met { met, all: Self::VARIANTS.len() }.into()
    }

    /// How many right answers in a row meet it.
    pub fn goal(self) -> usize {
        match self {
            Self::Triples => 10,
            Self::Totals | Self::Check => 5,
            Self::Corner => 4,
            Self::Read | Self::Flip => 2,
            Self::Rehearsal => Role::VARIANTS.len(),
        }
    }

    pub fn aim(self) -> Message {
        DayMessage::Goal { goal: self.goal() }.into()
    }

    pub fn has_hints(self) -> bool {
        self != Self::Rehearsal
    }

    pub fn briefing(self) -> Briefing {
        let [idea, method, together] = match self {
            Self::Triples => [
                Message::new("train-day-triples.idea"),
                Message::new("train-day-triples.method"),
                Message::new("train-day-triples.together"),
            ],
            Self::Totals => [
                Message::new("train-day-totals.idea"),
                Message::new("train-day-totals.method"),
                Message::new("train-day-totals.together"),
            ],
            Self::Corner => [
                Message::new("train-day-corner.idea"),
                Message::new("train-day-corner.method"),
                Message::new("train-day-corner.together"),
            ],
            Self::Read => [
                Message::new("train-day-read.idea"),
                Message::new("train-day-read.method"),
                Message::new("train-day-read.together"),
            ],
            Self::Check => [
                Message::new("train-day-check.idea"),
                Message::new("train-day-check.method"),
                Message::new("train-day-check.together"),
            ],
            Self::Flip => [
                Message::new("train-day-flip.idea"),
                Message::new("train-day-flip.method"),
                Message::new("train-day-flip.together"),
            ],
            Self::Rehearsal => [
                Message::new("train-day-rehearsal.idea"),
                Message::new("train-day-rehearsal.method"),
                Message::new("train-day-rehearsal.together"),
            ],
        };
        Briefing { idea, method, together }
    }

    /// The question that follows `streak` right answers, of which `last` was the latest.
    pub fn deal(self, streak: usize, last: Option<&Problem>, dice: &mut Dice) -> Problem {
        let size = Size::EIGHT;
        match (self, last) {
            (Self::Triples, _) => deal::question(Drill::new(Skill::Triples, None), &[], last, dice),
            (Self::Totals, _) => {
                let mut lines: Vec<u8> =
                    dice.shuffled(7)[..3 + streak / 2 % 3].iter().map(|&line| line as u8 + 1).collect();
                lines.sort_unstable();
                Problem::Total(lines)
            }
            (Self::Corner, _) => {
                let square = size.at(dice.between(1, 7), dice.between(1, 7));
                Problem::Corner { square, quarters: (streak % 4) as u8 }
            }
            (Self::Check, Some(&Problem::Check(board, count))) if streak > 0 && !count.passes_check() => {
                Problem::Recount(board, count.miscounted(&board)[0])
            }
            (Self::Check, _) => {
                // The goal is never met without one recount.
                let (board, is_miscounted) = (dice.board(size), streak == 1 || dice.below(2) == 1);
                let count = OddLines::of(&board);
                Problem::Check(board, if is_miscounted { count.toggled(deal::line(dice)) } else { count })
            }
            (Self::Read, _) => Problem::Whole(Deal::random(Role::Guesser, size, dice)),
            (Self::Flip, _) => Problem::Whole(Deal::random(Role::Flipper, size, dice)),
            (Self::Rehearsal, _) => {
                Problem::Whole(Deal::random(Role::VARIANTS[streak % Role::VARIANTS.len()], size, dice))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DayPhase {
    Briefing,
    Asking,
    Met,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayAction {
    Start,
    Quiz(QuizAction),
}

/// One go at a day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayAttempt {
    pub day: Day,
    pub phase: DayPhase,
    pub quiz: Quiz,
    pub streak: usize,
    dice: Dice,
}

impl DayAttempt {
    pub fn open(day: Day, context: &mut PageContext<'_, Progress>) -> Self {
        // Progress may have been reset since.
        let is_true = |earlier: &Self| earlier.phase != DayPhase::Met || context.stored.has_met(day.id());
        context
            .snapshot_on_return(day.id())
            .filter(is_true)
            .unwrap_or_else(|| Self::new(day, Dice::new(context.dice.word())))
    }

    pub fn new(day: Day, mut dice: Dice) -> Self {
        let quiz = Quiz::new(day.deal(0, None, &mut dice), Look::Table, Reading::Lines);
        Self { day, phase: DayPhase::Briefing, quiz, streak: 0, dice }
    }

    pub fn standing(&self) -> Message {
        match self.quiz.is_hinted {
            true => Message::new("train-streak-hinted"),
            false => DayMessage::Streak { streak: self.streak, goal: self.day.goal() }.into(),
        }
    }

    fn answer(&mut self, input: QuizAction) -> Vec<ProgressChange> {
        let Some(event) = self.quiz.apply(input) else { return Vec::new() };
        match event {
            QuizEvent::Right => self.streak += usize::from(!self.quiz.is_hinted),
            QuizEvent::Missed(_) => self.streak = 0,
            QuizEvent::Dismissed => {}
        }
        if self.streak == self.day.goal() {
            self.phase = DayPhase::Met;
            return vec![ProgressChange::Met(self.day.id())];
        }
        if event == QuizEvent::Dismissed || !self.quiz.is_held() {
            let question = self.day.deal(self.streak, Some(&self.quiz.question), &mut self.dice);
            self.quiz.ask(question);
        }
        Vec::new()
    }
}

impl Model for DayAttempt {
    type Action = DayAction;
    type Stored = Progress;

    fn apply(&mut self, action: DayAction) -> Vec<ProgressChange> {
        match (action, self.phase) {
            (DayAction::Start, DayPhase::Briefing) => self.phase = DayPhase::Asking,
            (DayAction::Start, DayPhase::Met) => {
                *self = Self { phase: DayPhase::Asking, ..Self::new(self.day, self.dice.clone()) };
            }
            (DayAction::Quiz(QuizAction::Hint), _) if !self.day.has_hints() => {}
            (DayAction::Quiz(input), DayPhase::Asking) => return self.answer(input),
            _ => {}
        }
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(self.day.id(), self))
    }
}
