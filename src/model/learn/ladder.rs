//! The rounds of the last lesson, and where they lead.

use crate::core::{Dice, Size};
use crate::model::basics::message::Message;
use crate::model::links::play::RoundLink;
use crate::model::links::role::{Help, Role};
use crate::model::play::round::{Round, RoundAction, RoundView};
use crate::model::view::feedback::{Feedback, Outcome, Tone};
use crate::model::view::working::Row;

/// A round with no help, but perhaps the counting.
#[derive(Clone, Debug)]
pub struct LadderRound {
    pub round: Round,
    /// Whether the heads under each mask are counted for the learner.
    pub is_counted: bool,
    /// Whether it was ended with nothing chosen, which would have thrown the round away.
    is_early: bool,
}

impl LadderRound {
    pub fn deal(role: Role, size: Size, is_counted: bool, dice: &mut Dice) -> Self {
        let (board, key) = RoundLink { size: Some(size), ..RoundLink::new(role) }.dealt(dice);
        Self { round: Round::new(role, board, key, Help::None), is_counted, is_early: false }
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

    pub fn view(&self) -> RoundView {
        let (mut view, solution) = (self.round.view(), &self.round.solution);
        if self.is_early {
            view.feedback = Some(Feedback::new(Tone::Hint, [Message::new("learn-choose-first")]));
        }
        if self.is_counted && !self.round.is_over() {
            view.working.rows.insert(0, Row::counts(solution.basis.masks(), &self.round.board(), solution.look));
            view.is_ticking = None;
            if self.round.awaits_working() {
                view.prompt = Some(Message::new("learn-counted"));
            }
            // A laid mask's caption would ask for a count that is already given.
            view.caption.take_if(|caption| caption.id == "lens-count");
        }
        view
    }

    pub fn is_won(&self) -> bool {
        self.round.outcome() == Some(Outcome::Won) && !self.round.is_helped
    }

    /// What ends the main path, once its last round is seen to be won.
    pub fn farewell(&self) -> Option<Feedback> {
        let is_seen = !self.round.view().layers.is_in_suspense;
        (self.is_counted && self.is_won() && is_seen)
            .then(|| Feedback::new(Tone::Right, [Message::new("learn-solved")]))
    }

    /// The same kind of round, in Play.
    pub fn in_play(&self) -> RoundLink {
        let (role, size) = (self.round.solution.role, self.round.solution.board.size());
        RoundLink { size: Some(size), help: Some(Help::None), ..RoundLink::new(role) }
    }
}
