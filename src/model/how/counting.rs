//! The guesser's job with the lamps dark: count for each lamp in turn, and then find the square.

use crate::core::{Basis, Bit, Board, Code, Square};
use crate::model::basics::message::{Message, Parity, messages};
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::highlight::Highlight;
use crate::model::view::hue::Hue;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::pairing::Pairing;
use crate::model::view::settings::Look;
use crate::model::view::stripes::{LampFact, Stripes, colours_of};
use crate::model::view::working::{Row, WorkingTable};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counting {
    board: Board,
    /// The lamps that have been counted for.
    known: Code,
    /// Whether the last count was wrong.
    has_miscounted: bool,
    guess: Option<Square>,
}

#[derive(Clone, Copy, Debug)]
pub enum CountingAction {
    Say(Parity),
    Press(Square),
}

messages! {
    enum CountingMessage {
        Count { hue: Hue } = "reason-guess-count",
        Press = "reason-guess-press",
        Missed { hue: Hue, is_on: bool } = "reason-guess-missed",
        Found = "reason-guess-found",
    }
}

impl Counting {
    pub fn new(board: Board) -> Self {
        Self { board, known: Code::default(), has_miscounted: false, guess: None }
    }

    fn basis(&self) -> Basis {
        Basis::quadrant(self.board.size())
    }

    fn hue(&self, bit: Bit) -> Hue {
        Hue::of(bit, self.board.size().bit_count())
    }

    /// The lamp to count for now.
    pub fn asked(&self) -> Option<Bit> {
        self.board.size().bits().find(|&bit| !self.known.has(bit))
    }

    pub fn is_solved(&self) -> bool {
        self.guess == Some(self.basis().pointed(&self.board))
    }

    pub fn apply(&mut self, action: CountingAction) {
        match (action, self.asked()) {
            (CountingAction::Say(parity), Some(bit)) => {
                self.has_miscounted = parity != Parity::of(self.basis().masks().count(&self.board, bit));
                if !self.has_miscounted {
                    self.known = self.known.toggled(bit);
                }
            }
            (CountingAction::Press(square), None) if !self.is_solved() => {
                self.guess = self.board.size().square(square.number().into());
            }
            _ => {}
        }
    }

    fn stripes(&self) -> Stripes {
        Stripes { line: self.guess, ..Stripes::of(&self.board).knowing(self.known) }
    }

    pub fn layers(&self) -> Layers {
        let mask = self.asked().map(|bit| Overlay::mask(self.basis().masks(), bit));
        let found = self.guess.filter(|_| self.is_solved());
        Layers {
            masks: Vec::from_iter(mask),
            pairing: mask.filter(|_| self.has_miscounted).map(|mask| Pairing::under(mask, &self.board)),
            key: found,
            lifted: found.into(),
            wrong: self.guess.filter(|_| found.is_none()).into(),
            ..Layers::unnumbered(self.board).with_stripes(self.stripes())
        }
    }

    pub fn working(&self) -> WorkingTable {
        let size = self.board.size();
        let masks = Highlight { held: self.asked(), ..Highlight::default() }.mask_row(self.basis().masks());
        WorkingTable { size, masks: Some(masks), rows: vec![Row::lamps(size, self.stripes()).with_badge(None)] }
    }

    pub fn task(&self) -> Message {
        self.asked().map_or(CountingMessage::Press, |bit| CountingMessage::Count { hue: self.hue(bit) }).into()
    }

    pub fn feedback(&self) -> Option<Feedback> {
        if let (Some(bit), true) = (self.asked(), self.has_miscounted) {
            return Some(Feedback::new(Tone::Wrong, [LampFact::count(&self.board, bit, Look::Coins)]));
        }
        let lit = self.stripes().lit;
        Some(match (colours_of(self.guess?) ^ lit).ones().next() {
            Some(bit) => {
                Feedback::new(Tone::Wrong, [CountingMessage::Missed { hue: self.hue(bit), is_on: lit.has(bit) }])
            }
            None => Feedback::new(Tone::Right, [CountingMessage::Found]),
        })
    }
}
