//! The rounds of the last lesson, and where they lead.

use crate::core::{Dice, Size};
use crate::model::basics::message::Message;
use crate::model::links::play::RoundLink;
use crate::model::links::role::{Help, Role};
use crate::model::play::round::{Round, RoundAction, RoundView};
use crate::model::view::feedback::{Feedback, Outcome, Tone};
use crate::model::view::layers::{Edges, Layers};

/// A round with no help.
#[derive(Clone, Debug)]
pub struct LadderRound {
    pub round: Round,
    /// Whether it was ended with nothing chosen, which would have thrown the round away.
    is_early: bool,
}

impl LadderRound {
    pub fn deal(role: Role, size: Size, dice: &mut Dice) -> Self {
        let (board, key) = RoundLink { size: Some(size), ..RoundLink::new(role) }.dealt(dice);
        Self { round: Round::new(role, board, key, Help::None), is_early: false }
    }

    pub fn apply(&mut self, action: RoundAction) {
        match action {
            RoundAction::Finish if self.round.would_only_show_the_answer() => self.is_early = true,
            // A round that is lost is followed by a new one, never by the same.
            RoundAction::Retry => {}
            action => {
                self.round.apply(action);
                self.is_early &= self.round.chosen.is_none();
            }
        }
    }

    /// The frame is bare, as the main path teaches masks and not rows and columns.
    pub fn view(&self) -> RoundView {
        let view = self.round.view();
        let reminder = self.is_early.then(|| Feedback::new(Tone::Hint, [Message::new("learn-choose-first")]));
        RoundView { layers: Layers { edges: Edges::None, ..view.layers }, feedback: reminder.or(view.feedback), ..view }
    }

    pub fn is_won(&self) -> bool {
        self.round.outcome() == Some(Outcome::Won) && !self.round.is_helped
    }

    /// The same kind of round, in Play.
    pub fn in_play(&self) -> RoundLink {
        let (role, size) = (self.round.solution.role, self.round.solution.board.size());
        RoundLink { size: Some(size), help: Some(Help::None), ..RoundLink::new(role) }
    }
}
