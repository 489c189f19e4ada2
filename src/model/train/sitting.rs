//! The path to a real table: seven sittings, each with a goal of so many right answers in a row.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::deal;
use super::drill::{Drill, Skill};
use super::odd_lines::OddLines;
use super::position::{Part, Position};
use super::question::Question;
use super::quiz::{Event, Input, Quiz};
use crate::core::{Dice, Size};
use crate::model::Model;
use crate::model::message::{Message, messages};
use crate::model::named::{Labelled, Named};
use crate::model::progress::{Change, Progress};
use crate::model::settings::{Look, Reading};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Sitting {
    #[strum(message = "train-sitting-triples")]
    Triples,
    #[strum(message = "train-sitting-totals")]
    Totals,
    #[strum(message = "train-sitting-corner")]
    Corner,
    #[strum(message = "train-sitting-read")]
    Read,
    #[strum(message = "train-sitting-check")]
    Check,
    #[strum(message = "train-sitting-flip")]
    Flip,
    #[strum(message = "train-sitting-rehearsal")]
    Rehearsal,
}

messages! {
    enum Said {
        Numbered { number: usize, title: Message } = "train-sitting-numbered",
        Goal { goal: usize } = "train-goal",
        Streak { streak: usize, goal: usize } = "train-streak",
        Met { met: usize, all: usize } = "train-path-met",
    }
}

/// What a sitting teaches before its questions, and what to try with a friend after them.
pub struct Briefing {
    pub idea: Message,
    pub method: Message,
    pub together: Message,
}

impl Sitting {
    fn index(self) -> usize {
        self as usize
    }

    pub fn title(self) -> Message {
        Said::Numbered { number: self.index() + 1, title: self.label() }.into()
    }

    pub fn following(self) -> Option<Self> {
        Self::VARIANTS.get(self.index() + 1).copied()
    }

    pub fn first_unmet(progress: &Progress) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|sitting| !progress.has_met(sitting.id()))
    }

    pub fn how_many_met(progress: &Progress) -> Message {
        let met = Self::VARIANTS.iter().filter(|sitting| progress.has_met(sitting.id())).count();
        Said::Met { met, all: Self::VARIANTS.len() }.into()
    }

    /// How many right answers in a row meet it.
    pub fn goal(self) -> usize {
        match self {
            Self::Triples => 10,
            Self::Totals | Self::Check => 5,
            Self::Corner => 4,
            Self::Read | Self::Flip => 2,
            Self::Rehearsal => Part::VARIANTS.len(),
        }
    }

    pub fn aim(self) -> Message {
        Said::Goal { goal: self.goal() }.into()
    }

    pub fn has_hints(self) -> bool {
        self != Self::Rehearsal
    }

    pub fn briefing(self) -> Briefing {
        let [idea, method, together] = match self {
            Self::Triples => [
                Message::new("train-sitting-triples.idea"),
                Message::new("train-sitting-triples.method"),
                Message::new("train-sitting-triples.together"),
            ],
            Self::Totals => [
                Message::new("train-sitting-totals.idea"),
                Message::new("train-sitting-totals.method"),
                Message::new("train-sitting-totals.together"),
            ],
            Self::Corner => [
                Message::new("train-sitting-corner.idea"),
                Message::new("train-sitting-corner.method"),
                Message::new("train-sitting-corner.together"),
            ],
            Self::Read => [
                Message::new("train-sitting-read.idea"),
                Message::new("train-sitting-read.method"),
                Message::new("train-sitting-read.together"),
            ],
            Self::Check => [
                Message::new("train-sitting-check.idea"),
                Message::new("train-sitting-check.method"),
                Message::new("train-sitting-check.together"),
            ],
            Self::Flip => [
                Message::new("train-sitting-flip.idea"),
                Message::new("train-sitting-flip.method"),
                Message::new("train-sitting-flip.together"),
            ],
            Self::Rehearsal => [
                Message::new("train-sitting-rehearsal.idea"),
                Message::new("train-sitting-rehearsal.method"),
                Message::new("train-sitting-rehearsal.together"),
            ],
        };
        Briefing { idea, method, together }
    }

    /// The question that follows `streak` right answers, of which `last` was the latest.
    pub fn deal(self, streak: usize, last: Option<&Question>, dice: &mut Dice) -> Question {
        let size = Size::EIGHT;
        match (self, last) {
            (Self::Triples, _) => deal::question(Drill::new(Skill::Triples, None), &[], last, dice),
            (Self::Totals, _) => {
                let mut lines: Vec<u8> =
                    dice.shuffled(7)[..3 + streak / 2 % 3].iter().map(|&line| line as u8 + 1).collect();
                lines.sort_unstable();
                Question::Total(lines)
            }
            (Self::Corner, _) => {
                let square = size.at(dice.between(1, 7), dice.between(1, 7));
                Question::Corner { square, quarters: (streak % 4) as u8 }
            }
            (Self::Check, Some(&Question::Check(board, count))) if streak > 0 && !count.passes_check() => {
                Question::Recount(board, count.miscounted(&board)[0])
            }
            (Self::Check, _) => {
                // The goal is never met without one recount.
                let (board, is_miscounted) = (dice.board(size), streak == 1 || dice.below(2) == 1);
                let count = OddLines::of(&board);
                Question::Check(board, if is_miscounted { count.toggled(deal::line(dice)) } else { count })
            }
            (Self::Read, _) => Question::Whole(Position::dealt(Part::Guesser, size, dice)),
            (Self::Flip, _) => Question::Whole(Position::dealt(Part::Flipper, size, dice)),
            (Self::Rehearsal, _) => {
                Question::Whole(Position::dealt(Part::VARIANTS[streak % Part::VARIANTS.len()], size, dice))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Briefing,
    Asking,
    Met,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Start,
    Quiz(Input),
}

/// One go at a sitting.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub sitting: Sitting,
    pub phase: Phase,
    pub quiz: Quiz,
    pub streak: usize,
    dice: Dice,
}

impl Attempt {
    pub fn open(sitting: Sitting, mut dice: Dice) -> Self {
        let quiz = Quiz::new(sitting.deal(0, None, &mut dice), Look::Table, Reading::Lines);
        Self { sitting, phase: Phase::Briefing, quiz, streak: 0, dice }
    }

    pub fn standing(&self) -> Message {
        match self.quiz.is_hinted {
            true => Message::new("train-streak-hinted"),
            false => Said::Streak { streak: self.streak, goal: self.sitting.goal() }.into(),
        }
    }

    fn answer(&mut self, input: Input) -> Vec<Change> {
        let Some(event) = self.quiz.apply(input) else { return Vec::new() };
        match event {
            Event::Right => self.streak += usize::from(!self.quiz.is_hinted),
            Event::Missed(_) => self.streak = 0,
            Event::Dismissed => {}
        }
        if self.streak == self.sitting.goal() {
            self.phase = Phase::Met;
            return vec![Change::Sitting(self.sitting.id())];
        }
        if event == Event::Dismissed || !self.quiz.is_held() {
            let question = self.sitting.deal(self.streak, Some(&self.quiz.question), &mut self.dice);
            self.quiz.ask(question);
        }
        Vec::new()
    }
}

impl Model for Attempt {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        match (action, self.phase) {
            (Action::Start, Phase::Briefing) => self.phase = Phase::Asking,
            (Action::Start, Phase::Met) => {
                *self = Self { phase: Phase::Asking, ..Self::open(self.sitting, self.dice.clone()) };
            }
            (Action::Quiz(Input::Hint), _) if !self.sitting.has_hints() => {}
            (Action::Quiz(input), Phase::Asking) => return self.answer(input),
            _ => {}
        }
        Vec::new()
    }
}
