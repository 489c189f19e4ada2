//! One board to flip or to read, with its help. What is remembered of it is up to whoever holds it.

mod pad;
pub mod steps;
mod verdict;
mod view;

use strum::VariantArray;

use self::steps::{Step, Working};
pub use self::verdict::Verdict;
pub use self::view::{Asking, RoundView};
use super::role::Role;
use crate::core::{Board, Code, Face, Square, SquareSet};
use crate::model::lens::{Lens, LensAction};
use crate::model::message::Message;
use crate::model::number::whole_number;
use crate::model::query::Cause;
use crate::model::reveal::{Reveal, RevealAction};
use crate::model::settings::{Help, Look, Reading};
use crate::model::voice::{Outcome, Tone};
use crate::model::written::{Column, Edit};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Of the board as dealt.
    pub working: Working,
    pub help: Help,
    pub chosen: Option<Square>,
    /// Whether any of the working has been given away.
    pub is_helped: bool,
    /// Whether a person made the flip that a guesser reads, so that the key may be elsewhere.
    pub is_from_friend: bool,
    /// Present once the round is over.
    reveal: Option<Reveal>,
    lens: Lens,
    remark: Option<Remark>,
    /// How many steps of the working were entered or hinted.
    steps_done: usize,
    /// What the player has written in the working.
    entries: Vec<Edit>,
    /// The heads that are counted, while presses tick them off.
    ticked: Option<SquareSet>,
    is_walking: bool,
}

/// The reply to a hint or an entry.
#[derive(Clone, Debug, PartialEq)]
enum Remark {
    On(Step, Tone, Vec<Message>),
    NotANumber(Cause),
}

#[derive(Clone, Debug)]
pub enum RoundAction {
    Press(Square),
    Finish,
    Retry,
    Hint,
    /// The answer to Guide me's question.
    Answer(u8),
    Type(String),
    /// Guide me's row of bits is filled in.
    Check,
    Edit(Edit),
    Tick(bool),
    Walk(bool),
    SetHelp(Help),
    SetReading(Reading),
    SetLook(Look),
    Lens(LensAction),
    Reveal(RevealAction),
}

impl Round {
    /// Read by masks, with coins. Only a flipper has a key.
    pub fn new(role: Role, board: Board, key: Option<Square>, help: Help) -> Self {
        Self::of(Working::new(role, board, key), help)
    }

    pub fn of(working: Working, help: Help) -> Self {
        Self {
            working,
            help,
            chosen: None,
            is_helped: help != Help::None,
            is_from_friend: false,
            reveal: None,
            lens: Lens::default(),
            remark: None,
            steps_done: 0,
            entries: Vec::new(),
            ticked: None,
            is_walking: false,
        }
    }

    pub fn apply(&mut self, action: RoundAction) {
        let size = self.working.board.size();
        match action {
            RoundAction::Lens(action) => {
                self.lens.apply(action, size);
                // Each mask is counted afresh.
                if matches!(action, LensAction::Hold(_)) {
                    self.ticked = self.ticked.map(|_| SquareSet::EMPTY);
                }
            }
            RoundAction::Reveal(action) => self.reveal.iter_mut().for_each(|reveal| reveal.apply(action)),
            RoundAction::Walk(is_walking) => {
                self.is_walking = is_walking;
                self.is_helped |= is_walking && !self.is_over();
            }
            RoundAction::SetHelp(help) if help == self.help => {}
            RoundAction::SetHelp(help) => {
                self.help = help;
                self.is_helped |= !self.is_over();
                self.restart_working();
            }
            RoundAction::SetReading(reading) => {
                self.working.reading = reading;
                self.restart_working();
            }
            RoundAction::SetLook(look) => (self.working.look, self.remark) = (look, None),
            RoundAction::Retry if self.is_over() => {
                *self = Self {
                    is_helped: true,
                    is_from_friend: self.is_from_friend,
                    ..Self::of(self.working.clone(), self.help)
                };
            }
            _ if self.is_over() => {}
            RoundAction::Press(square) if square <= size.last() => self.press(square),
            // Someone who is still counting has not asked to see the answer.
            RoundAction::Finish if self.ticked.is_some() && self.chosen.is_none() => self.ticked = None,
            RoundAction::Finish => self.finish(),
            RoundAction::Hint => self.hint(),
            RoundAction::Answer(answer) => self.answer(answer),
            RoundAction::Type(text) => match whole_number(&text, 0, size.last().number().into()) {
                Ok(number) => self.answer(number as u8),
                Err(cause) => self.remark = Some(Remark::NotANumber(cause)),
            },
            RoundAction::Check => self.check_row(),
            RoundAction::Edit(edit) => {
                self.entries.retain(|entry| (entry.row, entry.column) != (edit.row, edit.column));
                self.entries.push(edit);
            }
            RoundAction::Tick(is_ticking) => self.ticked = is_ticking.then_some(SquareSet::EMPTY),
            RoundAction::Press(_) | RoundAction::Retry => {}
        }
    }

    /// The working is about the board as dealt, so a coin that is being tried goes back first.
    fn restart_working(&mut self) {
        if !self.is_over() {
            self.put_back();
            (self.steps_done, self.remark, self.lens, self.ticked) = (0, None, Lens::default(), None);
        }
    }

    fn put_back(&mut self) {
        self.chosen = self.chosen.filter(|_| !self.working.role.flips());
    }

    fn press(&mut self, square: Square) {
        let is_head = self.board().face(square) == Face::Heads;
        match &mut self.ticked {
            Some(ticked) if is_head => ticked.toggle(square),
            Some(_) => {}
            None => {
                self.chosen = (self.chosen != Some(square)).then_some(square);
                self.remark = None;
            }
        }
    }

    fn finish(&mut self) {
        let (board, working) = (self.board(), &self.working);
        let (pointed, reveal) = (working.basis.pointed(&board), Reveal::of(board));
        self.reveal = Some(match (working.role, self.chosen) {
            (Role::Flipper, Some(_)) => reveal.then_lifting(pointed).then_lifting(working.goal()),
            (Role::Guesser, _) if self.is_from_friend => reveal,
            (Role::Guesser, Some(guess)) if guess != pointed => {
                reveal.after_lifting(guess).then_lifting(pointed)
            }
            (Role::Guesser, _) => reveal.then_lifting(pointed),
            _ => reveal,
        });
        // With no coin turned, there is no friend to send in.
        if self.chosen.is_none() && working.role.flips() {
            self.apply(RoundAction::Reveal(RevealAction::Finish));
        }
        self.is_helped |= self.chosen.is_none();
        (self.remark, self.lens, self.ticked) = (None, Lens::default(), None);
    }

    fn hint(&mut self) {
        self.put_back();
        let (step, said, done) = match self.asked() {
            Some(step) => (step, self.working.explain(step), self.steps_done + 1),
            None => self.working.hint(self.steps_done),
        };
        (self.remark, self.steps_done) = (Some(Remark::On(step, Tone::Hint, vec![said])), done);
        (self.lens, self.is_helped) = (Lens::default(), true);
    }

    fn answer(&mut self, answer: u8) {
        let Some(step) = self.asked() else { return };
        let explanation = self.working.explain(step);
        self.lens = Lens::default();
        self.remark = Some(if answer == self.working.answer(step) {
            self.steps_done += 1;
            Remark::On(step, Tone::Right, vec![explanation])
        } else {
            Remark::On(step, Tone::Wrong, vec![Message::new("round-not-quite"), explanation])
        });
    }

    fn check_row(&mut self) {
        let Some(row) = self.asked().and_then(Step::row_of_bits) else { return };
        let bits = self.working.board.size().bits();
        let written: Code = bits.filter(|&bit| self.entry(row, Column::Bit(bit)) == Some(1)).collect();
        self.answer(written.number());
    }

    /// The looks on offer. The real table belongs to the trick, and to playing alone.
    pub fn looks(&self) -> &'static [Look] {
        match (self.working.role.is_trick(), self.help, self.working.look) {
            (true, ..) => Look::VARIANTS,
            (false, Help::None, _) | (false, _, Look::Table) => &[Look::Coins, Look::Table],
            _ => &[],
        }
    }

    pub fn is_over(&self) -> bool {
        self.reveal.is_some()
    }

    /// Absent until the round is over, and if nothing was chosen.
    pub fn outcome(&self) -> Option<Outcome> {
        self.chosen.filter(|_| self.is_over()).map(|chosen| Outcome::of(chosen == self.working.solution()))
    }

    /// The coins as they lie now, with a flipper's choice turned over.
    pub fn board(&self) -> Board {
        let dealt = self.working.board;
        self.chosen.filter(|_| self.working.role.flips()).map_or(dealt, |chosen| dealt.flipped(chosen))
    }

    fn is_trying(&self) -> bool {
        self.board() != self.working.board
    }

    /// The step that Guide me is waiting for. It asks nothing while a coin is turned.
    fn asked(&self) -> Option<Step> {
        let is_asking = self.help == Help::Guide && !self.is_over() && !self.is_trying();
        self.working.steps().get(self.steps_done).copied().filter(|_| is_asking)
    }

    /// The steps whose results the player may see.
    fn known_steps(&self) -> Vec<Step> {
        let mut steps = self.working.steps();
        if self.help != Help::Show && !self.is_over() {
            steps.truncate(self.steps_done);
        }
        steps
    }

    fn knows_solution(&self) -> bool {
        self.known_steps().len() == self.working.steps().len()
    }
}
