//! The short way to a performance on 4×4: three screens to read, a board for each part, and a script.

use std::rc::Rc;

use strum::VariantArray;

use super::pictures::WorkedBoard;
use super::quiz::{Quiz, QuizAction, QuizEvent};
use crate::core::{Dice, Size, Square};
use crate::model::basics::named::Named;
use crate::model::contract::{Model, PageContext};
use crate::model::links::role::Role;
use crate::model::links::train::{TONIGHT_ID, TonightScreen};
use crate::model::problem::Problem;
use crate::model::solution::Deal;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::layers::{Edges, Layers, Overlay};
use crate::model::view::settings::{Look, Reading};

const SIZE: Size = Size::FOUR;

impl TonightScreen {
    pub fn previous(self) -> Option<Self> {
        Some(Self::VARIANTS[(self as usize).checked_sub(1)?])
    }

    pub fn following(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    /// The part that the visitor plays on it.
    fn role(self) -> Option<Role> {
        match self {
            Self::Guesser => Some(Role::Guesser),
            Self::Flipper => Some(Role::Flipper),
            Self::Table | Self::Read | Self::Flip | Self::Guests => None,
        }
    }

    /// Stored once its task is solved.
    pub fn task_id(self) -> Option<&'static str> {
        self.role().map(|role| if role.flips() { "tonight-flipper" } else { "tonight-guesser" })
    }

    /// The board that it works through. The flip is found on the board that has just been read.
    pub fn example(self) -> WorkedBoard {
        WorkedBoard::new(if self == Self::Flip { Role::Flipper } else { Role::Guesser }, SIZE)
    }

    /// The board of a screen that asks nothing.
    pub fn picture(self) -> Layers {
        let worked = self.example().layers;
        let coins = Layers::unnumbered(worked.board);
        match self {
            Self::Table => {
                let corner = Overlay::plain(Square::new(0).into()).uncounted();
                Layers { edges: Edges::Numbers, masks: vec![corner], ..coins }
            }
            Self::Read | Self::Flip => worked,
            Self::Guesser | Self::Flipper | Self::Guests => Layers { look: Some(Look::Table), ..coins },
        }
    }

    fn snapshot_name(self) -> String {
        format!("tonight {}", self.id())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TonightAction {
    Quiz(QuizAction),
    AnotherBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TonightVisit {
    screen: TonightScreen,
    /// Only on the two screens that ask something.
    pub quiz: Option<Quiz>,
    is_other_task_solved: bool,
    dice: Dice,
}

fn deal(role: Role, dice: &mut Dice) -> Quiz {
    Quiz::new(Problem::Whole(Deal::random(role, SIZE, dice)), Look::Table, Reading::Lines)
}

impl TonightVisit {
    /// The tab's board comes back by a link too, as the screens are links, and one may go back to read the method.
    pub fn open(screen: TonightScreen, context: &mut PageContext<'_, Progress>) -> Self {
        let mut dice = Dice::new(context.dice.word());
        let earlier = context.tab.read(&screen.snapshot_name());
        let quiz = screen.role().map(|role| earlier.unwrap_or_else(|| deal(role, &mut dice)));
        Self { screen, quiz, is_other_task_solved: false, dice }
    }

    pub fn is_solved(&self) -> bool {
        self.quiz.as_ref().is_some_and(|quiz| quiz.given() == Some(quiz.question.answer()))
    }
}

impl Model for TonightVisit {
    type Action = TonightAction;
    type Stored = Progress;

    fn apply(&mut self, action: TonightAction) -> Vec<ProgressChange> {
        let is_solved = self.is_solved();
        if let (Some(quiz), Some(role)) = (&mut self.quiz, self.screen.role()) {
            let is_done = match action {
                TonightAction::Quiz(input) => quiz.apply(input) == Some(QuizEvent::Dismissed),
                TonightAction::AnotherBoard => is_solved,
            };
            if is_done {
                *quiz = deal(role, &mut self.dice);
            }
        }
        if is_solved || !self.is_solved() {
            return Vec::new();
        }
        let whole = self.is_other_task_solved.then_some(TONIGHT_ID);
        self.screen.task_id().into_iter().chain(whole).map(ProgressChange::Met).collect()
    }

    fn follow(&mut self, progress: &Rc<Progress>) {
        let others = TonightScreen::VARIANTS.iter().filter(|&&screen| screen != self.screen);
        self.is_other_task_solved = others.filter_map(|screen| screen.task_id()).any(|id| progress.has_met(id));
    }

    fn snapshot(&self) -> Option<Snapshot> {
        self.quiz.as_ref().map(|quiz| Snapshot::of(self.screen.snapshot_name(), quiz))
    }
}
