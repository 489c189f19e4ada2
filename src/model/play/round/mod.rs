//! One board to flip or to read, with its help. It stores nothing: the page's model does that.

mod guide;
mod lamps;
mod verdict;
mod view;
mod working;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::core::{Axis, Board, Face, Square, SquareSet};
use crate::model::basics::message::Message;
use crate::model::links::role::{Help, Role};
use crate::model::solution::Solution;
use crate::model::solution::steps::SolutionStep;
use crate::model::view::feedback::{Feedback, Outcome};
use crate::model::view::highlight::{Highlight, HighlightAction};
use crate::model::view::reveal::{Reveal, RevealAction};
use crate::model::view::settings::{Look, Reading};
use crate::model::view::working::{Edit, RowName};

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
    /// Whether the level "Guide me" goes on from the lamps to binary.
    pub uses_numbers: bool,
    /// Present once the round is over.
    reveal: Option<Reveal>,
    highlight: Highlight,
    response: Option<Response>,
    /// The way of reading in which the round was played. Once it is over, it can be shown in the other.
    played_by: Reading,
    /// How many steps of the working were entered or hinted.
    steps_done: usize,
    /// What the player has written in the working.
    entries: Vec<Edit>,
    /// The heads that are counted, while presses tick them off.
    ticked: Option<SquareSet>,
    /// The row that has been typed, while its column is awaited.
    typed_row: Option<u8>,
    /// Whether the walk-through, which shows the reading step by step, is open.
    is_walking: bool,
    /// Whether the mask that explains a loss is laid.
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
    /// A row, and then a column, choose a square.
    Digit(u8),
    Finish,
    Retry,
    Hint,
    /// The answer to the question that "Guide me" asks.
    Answer(u8),
    Type(String),
    /// The row of bits that "Guide me" asks for is filled in.
    Check,
    Edit(Edit),
    /// Starts or stops counting heads by pressing them.
    Tick(bool),
    Walk(bool),
    /// Lays the mask that explains a loss, or lifts it again.
    Explain(bool),
    SetHelp(Help),
    SetReading(Reading),
    SetLook(Look),
    UseNumbers(bool),
    Highlight(HighlightAction),
    Reveal(RevealAction),
}

impl Round {
    /// Starts with the default reading and look. Only a flipper has a key.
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
            uses_numbers: true,
            reveal: None,
            highlight: Highlight::default(),
            response: None,
            steps_done: 0,
            entries: Vec::new(),
            ticked: None,
            typed_row: None,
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
        let is_highlight = matches!(action, RoundAction::Highlight(_));
        let typed_row = self.typed_row.take_if(|_| !is_highlight);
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
                self.is_explaining = is_explaining && self.outcome() == Some(Outcome::Lost) && !self.uses_lamps_only();
                self.highlight = Highlight::default();
                self.apply(RoundAction::Reveal(RevealAction::Finish));
            }
            RoundAction::SetHelp(help) if help == self.help => {}
            RoundAction::SetHelp(help) => {
                self.help = help;
                self.is_explaining = false;
                self.is_helped |= !self.is_over();
                self.restart_working();
            }
            RoundAction::SetReading(reading) => {
                self.solution.reading = reading;
                self.restart_working();
            }
            RoundAction::SetLook(look) => (self.solution.look, self.response) = (look, None),
            RoundAction::UseNumbers(uses_numbers) => {
                self.uses_numbers = uses_numbers;
                self.is_explaining = false;
                self.response = None;
            }
            RoundAction::Retry if self.is_over() => {
                *self = Self {
                    is_helped: true,
                    is_from_friend: self.is_from_friend,
                    uses_numbers: self.uses_numbers,
                    ..Self::of(self.solution.clone(), self.help)
                };
            }
            _ if self.is_over() => {}
            RoundAction::Press(square) if square <= size.last() => self.press(square),
            RoundAction::Digit(digit) => match typed_row {
                Some(row) if digit < size.width() => self.press(size.at(row, digit)),
                None if digit < size.lines(Axis::Row) => self.typed_row = Some(digit),
                _ => {}
            },
            // Someone who is still counting has not asked to see the answer.
            RoundAction::Finish if self.ticked.is_some() && self.chosen.is_none() => self.ticked = None,
            RoundAction::Finish => self.finish(),
            RoundAction::Hint => self.hint(),
            RoundAction::Answer(answer) => self.answer(answer),
            RoundAction::Type(text) => self.answer_typed(&text),
            RoundAction::Check => self.check_row(),
            RoundAction::Edit(edit) if edit.row == RowName::Switch => {
                self.put_back();
                self.response = None;
                self.write(edit);
            }
            RoundAction::Edit(edit) => self.write(edit),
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

    fn write(&mut self, edit: Edit) {
        self.entries.retain(|entry| (entry.row, entry.column) != (edit.row, edit.column));
        self.entries.push(edit);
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
        // With no coin turned, the guesser has nothing to read.
        if self.chosen.is_none() && solution.role.flips() {
            self.apply(RoundAction::Reveal(RevealAction::Finish));
        }
        self.is_helped |= self.chosen.is_none();
        (self.response, self.highlight, self.ticked) = (None, Highlight::default(), None);
    }

    /// The looks that the player can choose from. `Table` is coins of one metal, which are hard to tell apart,
    /// so it is for the party trick and for play with no help.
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

    fn is_revealing(&self) -> bool {
        self.reveal.as_ref().is_some_and(Reveal::is_playing)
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

    fn is_trying_a_flip(&self) -> bool {
        self.board() != self.solution.board
    }

    /// The step that "Guide me" is waiting for. It asks nothing while a coin is turned.
    fn asked(&self) -> Option<SolutionStep> {
        let is_asking = self.help == Help::Guide && !self.is_over() && !self.is_trying_a_flip();
        let step = self.solution.steps().get(self.steps_done).copied();
        step.filter(|step| is_asking && (matches!(step, SolutionStep::Mask(_)) || !self.uses_lamps_only()))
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
