//! One board to flip or to read, with its help. What is remembered of it is up to whoever holds it.

mod verdict;
mod view;
mod working;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::core::{Board, Code, Face, Square, SquareSet};
use crate::model::basics::message::Message;
use crate::model::basics::number::{looks_binary, whole_number};
use crate::model::links::role::{Help, Role};
use crate::model::solution::Solution;
use crate::model::solution::steps::SolutionStep;
use crate::model::view::feedback::{Feedback, Outcome, Tone};
use crate::model::view::highlight::{Highlight, HighlightAction};
use crate::model::view::reveal::{Reveal, RevealAction};
use crate::model::view::settings::{Look, Reading};
use crate::model::view::working::{Column, Edit};

pub use self::verdict::Verdict;
pub use self::view::{Asking, RoundView};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Of the board as dealt.
    pub solution: Solution,
    pub help: Help,
    pub chosen: Option<Square>,
    /// Whether any of the working has been given away.
    pub is_helped: bool,
    /// Whether a person made the flip that a guesser reads, so that the key may be elsewhere.
    pub is_from_friend: bool,
    /// Present once the round is over.
    reveal: Option<Reveal>,
    highlight: Highlight,
    response: Option<Response>,
    /// The way of reading in which the round was played. Once it is over, it can be shown in the other.
    played_by: Reading,
    /// How many steps of that working were entered or hinted.
    steps_done: usize,
    /// What the player has written in the working.
    entries: Vec<Edit>,
    /// The heads that are counted, while presses tick them off.
    ticked: Option<SquareSet>,
    is_walking: bool,
    /// Whether a loss has gone on from where it went wrong to why.
    is_explaining: bool,
}

/// The reply to a hint or an entry.
#[derive(Clone, Debug, PartialEq)]
enum Response {
    On(SolutionStep, Feedback),
    NotANumber(Message),
}

/// What a player has done in a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundSnapshot {
    entries: Vec<Edit>,
    played_by: Reading,
    steps_done: usize,
    is_helped: bool,
    chosen: Option<Square>,
    is_over: bool,
}

impl RoundSnapshot {
    /// The working alone, without the choice or the verdict.
    #[must_use]
    pub fn reopened(self) -> Self {
        Self { chosen: None, is_over: false, ..self }
    }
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
    /// Lays the mask that explains a loss, or lifts it again.
    Explain(bool),
    SetHelp(Help),
    SetReading(Reading),
    SetLook(Look),
    Highlight(HighlightAction),
    Reveal(RevealAction),
}

impl Round {
    /// Read by masks, with coins. Only a flipper has a key.
    pub fn new(role: Role, board: Board, key: Option<Square>, help: Help) -> Self {
        Self::of(Solution::new(role, board, key), help)
    }

    pub fn of(solution: Solution, help: Help) -> Self {
        Self {
            played_by: solution.reading,
            solution,
            help,
            chosen: None,
            is_helped: help != Help::None,
            is_from_friend: false,
            reveal: None,
            highlight: Highlight::default(),
            response: None,
            steps_done: 0,
            entries: Vec::new(),
            ticked: None,
            is_walking: false,
            is_explaining: false,
        }
    }

    pub fn to_snapshot(&self) -> RoundSnapshot {
        let Self { played_by, steps_done, is_helped, chosen, .. } = *self;
        RoundSnapshot {
            entries: self.entries.clone(),
            played_by,
            steps_done,
            is_helped,
            chosen,
            is_over: self.is_over(),
        }
    }

    pub fn resume(&mut self, work: RoundSnapshot) {
        self.solution.reading = work.played_by;
        self.played_by = work.played_by;
        self.steps_done = work.steps_done.min(self.solution.steps().len());
        self.entries = work.entries;
        self.is_helped |= work.is_helped;
        self.chosen = work.chosen.filter(|&square| square <= self.solution.board.size().last());
        if work.is_over {
            self.finish();
            self.apply(RoundAction::Reveal(RevealAction::Finish));
        }
    }

    /// Whether ending the round now would give the answer away, with nothing to judge.
    pub fn would_only_show_the_answer(&self) -> bool {
        self.chosen.is_none() && self.ticked.is_none() && !self.is_over()
    }

    pub fn apply(&mut self, action: RoundAction) {
        let size = self.solution.board.size();
        match action {
            RoundAction::Highlight(action) => {
                self.highlight.apply(action, size);
                // Each mask is counted afresh.
                if matches!(action, HighlightAction::Hold(_)) {
                    self.ticked = self.ticked.map(|_| SquareSet::EMPTY);
                }
            }
            RoundAction::Reveal(action) => self.reveal.iter_mut().for_each(|reveal| reveal.apply(action)),
            RoundAction::Walk(is_walking) => {
                self.is_walking = is_walking;
                self.is_helped |= is_walking && !self.is_over();
            }
            RoundAction::Explain(is_explaining) => {
                self.is_explaining = is_explaining && self.outcome() == Some(Outcome::Lost);
                self.highlight = Highlight::default();
                self.apply(RoundAction::Reveal(RevealAction::Finish));
            }
            RoundAction::SetHelp(help) if help == self.help => {}
            RoundAction::SetHelp(help) => {
                self.help = help;
                self.is_helped |= !self.is_over();
                self.restart_working();
            }
            RoundAction::SetReading(reading) => {
                self.solution.reading = reading;
                self.restart_working();
            }
            RoundAction::SetLook(look) => (self.solution.look, self.response) = (look, None),
            RoundAction::Retry if self.is_over() => {
                *self = Self {
                    is_helped: true,
                    is_from_friend: self.is_from_friend,
                    ..Self::of(self.solution.clone(), self.help)
                };
            }
            _ if self.is_over() => {}
            RoundAction::Press(square) if square <= size.last() => self.press(square),
            // Someone who is still counting has not asked to see the answer.
            RoundAction::Finish if self.ticked.is_some() && self.chosen.is_none() => self.ticked = None,
            RoundAction::Finish => self.finish(),
            RoundAction::Hint => self.hint(),
            RoundAction::Answer(answer) => self.answer(answer),
            RoundAction::Type(text) => self.answer_typed(&text),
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
            self.played_by = self.solution.reading;
            (self.steps_done, self.response, self.highlight, self.ticked) = (0, None, Highlight::default(), None);
        }
    }

    fn put_back(&mut self) {
        if self.solution.role.flips() {
            self.chosen = None;
        }
    }

    fn press(&mut self, square: Square) {
        let is_head = self.board().face(square) == Face::Heads;
        match &mut self.ticked {
            Some(ticked) if is_head => ticked.toggle(square),
            Some(_) => {}
            None => {
                self.chosen = (self.chosen != Some(square)).then_some(square);
                self.response = None;
            }
        }
    }

    fn finish(&mut self) {
        let (board, solution) = (self.board(), &self.solution);
        let (pointed, reveal) = (solution.basis.pointed(&board), Reveal::of(board));
        self.reveal = Some(match (solution.role, self.chosen) {
            (Role::Flipper, Some(_)) => reveal.then_lifting(pointed).then_lifting(solution.goal()),
            (Role::Guesser, _) if self.is_from_friend => reveal,
            (Role::Guesser, Some(guess)) if guess != pointed => reveal.after_lifting(guess).then_lifting(pointed),
            (Role::Guesser, _) => reveal.then_lifting(pointed),
            _ => reveal,
        });
        // With no coin turned, there is no friend to send in.
        if self.chosen.is_none() && solution.role.flips() {
            self.apply(RoundAction::Reveal(RevealAction::Finish));
        }
        self.is_helped |= self.chosen.is_none();
        (self.response, self.highlight, self.ticked) = (None, Highlight::default(), None);
    }

    fn hint(&mut self) {
        self.put_back();
        let (step, said, done) = match self.asked() {
            Some(step) => (step, self.solution.explain(step), self.steps_done + 1),
            None => self.solution.hint(self.steps_done),
        };
        (self.response, self.steps_done) = (Some(Response::On(step, Feedback::new(Tone::Hint, [said]))), done);
        (self.highlight, self.is_helped) = (Highlight::default(), true);
    }

    fn answer(&mut self, answer: u8) {
        let Some(step) = self.asked() else { return };
        let explanation = self.solution.explain(step);
        self.highlight = Highlight::default();
        self.response = Some(if answer == self.solution.answer(step) {
            self.steps_done += 1;
            Response::On(step, Feedback::new(Tone::Right, [explanation]))
        } else {
            Response::On(step, Feedback::new(Tone::Wrong, [Message::new("round-not-quite"), explanation]))
        });
    }

    fn answer_typed(&mut self, text: &str) {
        let Some(step) = self.asked() else { return };
        match whole_number(text, 0, self.solution.board.size().last().number().into()) {
            _ if looks_binary(text, self.solution.answer(step).into()) => {
                self.response = Some(Response::NotANumber(Message::new("looks-binary")));
            }
            Ok(number) => self.answer(number as u8),
            Err(cause) => self.response = Some(Response::NotANumber(cause.into())),
        }
    }

    fn check_row(&mut self) {
        let Some(row) = self.asked().and_then(SolutionStep::row_of_bits) else { return };
        let bits = self.solution.board.size().bits();
        let working: Code = bits.filter(|&bit| self.entry(row, Column::Bit(bit)) == Some(1)).collect();
        self.answer(working.number());
    }

    /// The looks on offer. The real table belongs to the trick, and to playing alone.
    pub fn looks(&self) -> &'static [Look] {
        match (self.solution.role.is_trick(), self.help, self.solution.look) {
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
        let chosen = self.chosen?;
        self.is_over().then(|| Outcome::of(chosen == self.solution.right_square()))
    }

    /// The coins as they lie now, with a flipper's choice turned over.
    pub fn board(&self) -> Board {
        let dealt = self.solution.board;
        match self.chosen {
            Some(chosen) if self.solution.role.flips() => dealt.flipped(chosen),
            _ => dealt,
        }
    }

    fn is_trying(&self) -> bool {
        self.board() != self.solution.board
    }

    /// The step that Guide me is waiting for. It asks nothing while a coin is turned.
    fn asked(&self) -> Option<SolutionStep> {
        let is_asking = self.help == Help::Guide && !self.is_over() && !self.is_trying();
        if is_asking { self.solution.steps().get(self.steps_done).copied() } else { None }
    }

    /// The steps whose results the player may see.
    fn known_steps(&self) -> Vec<SolutionStep> {
        let mut steps = self.solution.steps();
        if self.help != Help::Show && !self.is_over() {
            steps.truncate(self.steps_done);
        }
        steps
    }

    fn knows_right_square(&self) -> bool {
        self.known_steps().len() == self.solution.steps().len()
    }
}
