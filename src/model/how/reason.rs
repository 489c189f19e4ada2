//! How?: why one flip was enough. The visitor makes every move, from two squares up to the board that they laid.

use std::rc::Rc;

use strum::{IntoStaticStr, VariantArray};

use super::counting::{Counting, CountingAction};
use crate::core::{Board, Size, Square};
use crate::model::basics::message::Message;
use crate::model::basics::named::Named;
use crate::model::contract::Model;
use crate::model::links::course::Lesson;
use crate::model::links::play::RoundLink;
use crate::model::links::role::{Help, Role};
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::switches::{Switches, SwitchesAction};

/// The screens, in order. The words of each are the attributes of `reason-<id>`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ReasonPoint {
    Two,
    Four,
    Stay,
    Guess,
    Flip,
    Yours,
}

/// What the visitor does on a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReasonTask {
    Flip(Switches),
    Guess(Counting),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// As the warden left it.
    board: Board,
    key: Square,
    /// Counts the screens, from 0.
    pub place: usize,
    pub task: ReasonTask,
    /// The lessons of the course that tell the same, and are not finished.
    open_lessons: Vec<Lesson>,
}

#[derive(Clone, Copy, Debug)]
pub enum ReasonAction {
    /// Goes on, or skips.
    Next,
    Back,
    Count(CountingAction),
    Switch(SwitchesAction),
}

impl ReasonPoint {
    fn task(self, laid: Board, key: Square) -> ReasonTask {
        let with_heads = |size, heads: &[u8]| Board::new(size, heads.iter().copied().map(Square::new).collect());
        let game = |board, key| ReasonTask::Flip(Switches::new(board, Some(Square::new(key))));
        // The answer is never the key's own coin, which would teach a wrong rule.
        match self {
            Self::Two => game(with_heads(Size::ONE_BY_TWO, &[1]), 0),
            Self::Four => game(with_heads(Size::TWO, &[1]), 2),
            Self::Stay => game(with_heads(Size::TWO, &[1, 3]), 2),
            Self::Guess => ReasonTask::Guess(Counting::new(with_heads(Size::FOUR, &[1, 4, 7, 10, 12, 14, 0]))),
            Self::Flip => game(with_heads(Size::FOUR, &[1, 4, 5, 7, 10, 13, 14]), 7),
            Self::Yours => game(laid, key.number()),
        }
    }
}

impl Reason {
    pub const SCREENS: usize = ReasonPoint::VARIANTS.len();

    pub fn new(board: Board, key: Square) -> Self {
        Self { board, key, place: 0, task: ReasonPoint::Two.task(board, key), open_lessons: Vec::new() }
    }

    pub fn point(&self) -> ReasonPoint {
        ReasonPoint::VARIANTS[self.place]
    }

    fn open(&mut self, place: usize) {
        self.place = place.min(Self::SCREENS - 1);
        self.task = self.point().task(self.board, self.key);
    }

    pub fn is_last(&self) -> bool {
        self.point() == ReasonPoint::Yours
    }

    pub fn is_solved(&self) -> bool {
        match self.task {
            ReasonTask::Flip(switches) => switches.has_reached_key(),
            ReasonTask::Guess(counting) => counting.is_solved(),
        }
    }

    /// On the smallest boards the frame says it all.
    pub fn has_table(&self) -> bool {
        matches!(self.point(), ReasonPoint::Guess | ReasonPoint::Flip | ReasonPoint::Yours)
    }

    fn line(&self, line: &str) -> Message {
        Message::new(format!("reason-{}.{line}", self.point().id()))
    }

    /// The title, the idea, and what to do.
    pub fn words(&self) -> [Message; 3] {
        let task = match self.task {
            ReasonTask::Flip(_) => self.line("task"),
            ReasonTask::Guess(counting) => counting.task(),
        };
        [self.line("title"), self.line("idea"), task]
    }

    pub fn feedback(&self) -> Option<Feedback> {
        match self.task {
            ReasonTask::Guess(counting) => counting.feedback(),
            ReasonTask::Flip(_) if self.is_solved() => Some(Feedback::new(Tone::Right, [self.line("done")])),
            ReasonTask::Flip(switches) => match switches.count() {
                Some(count) => Some(Feedback::new(Tone::Hint, [count])),
                None => {
                    // Screens with a table have no room to say the rule again.
                    let rule = (!self.has_table()).then(|| Message::new("reason-again"));
                    Some(Feedback::new(Tone::Wrong, [switches.miss()?].into_iter().chain(rule)))
                }
            },
        }
    }

    /// The round that follows.
    pub fn first_round() -> RoundLink {
        RoundLink { size: Some(Size::FOUR), help: Some(Help::Lamps), ..RoundLink::new(Role::Flipper) }
    }
}

impl Model for Reason {
    type Action = ReasonAction;
    type Stored = Progress;

    fn apply(&mut self, action: ReasonAction) -> Vec<ProgressChange> {
        let was_solved = self.is_solved();
        match (action, &mut self.task) {
            (ReasonAction::Next, _) => self.open(self.place + 1),
            (ReasonAction::Back, _) => self.open(self.place.saturating_sub(1)),
            _ if was_solved => {}
            (ReasonAction::Count(action), ReasonTask::Guess(counting)) => counting.apply(action),
            (ReasonAction::Switch(action), ReasonTask::Flip(switches)) => switches.apply(action),
            _ => {}
        }
        // Whoever gets this far has no need of the lessons that tell the same.
        let covered = self.open_lessons.iter().filter(|_| self.is_last() && self.is_solved() && !was_solved);
        covered.flat_map(|lesson| lesson.path()).map(ProgressChange::Step).collect()
    }

    fn follow(&mut self, progress: &Rc<Progress>) {
        let before_binary = Lesson::in_order().take_while(|&lesson| lesson != Lesson::Binary);
        self.open_lessons = before_binary.filter(|lesson| !progress.has_finished(lesson.id())).collect();
    }
}
