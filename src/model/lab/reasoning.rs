//! What the guesser makes of a game from each side. Squares are named only while the board shows its numbers.

use strum::EnumMessage;

use super::game::{CheckerboardGame, checkerboard};
use crate::core::checkerboard::{Checkerboard, Clue, Guess};
use crate::core::{Basis, Bit, Size, Square, SquareSet};
use crate::model::basics::message::messages;
use crate::model::links::lab::RuleChoice;
use crate::model::view::feedback::Outcome;
use crate::model::view::layers::{Layers, Overlay};

messages! {
    pub enum ReasoningMessage {
        Won { flips: usize } = "lab-won",
        WonBy { count: usize, flips: SquareSet, key: Square } = "lab-won-by",
        Lost { flips: usize } = "lab-lost",
        LostBy { flips: SquareSet, key: Square } = "lab-lost-by",
        NthFlip { nth: usize } = "lab-nth-flip",
        Flip { square: Square } = "lab-flip",
        Odd = "lab-clue-odd",
        Tie = "lab-clue-tie",
        Mask { inside: u32, outside: u32 } = "lab-clue-mask",
        NumberedMask { bit: Bit, inside: u32, outside: u32 } = "lab-clue-numbered-mask",
        DominoesMatch = "lab-clue-dominoes-match",
        Pair { turns: bool } = "lab-clue-pair",
        Domino { turns: bool } = "lab-clue-domino",
        Holds { turns: bool } = "lab-holds",
        Reads { value: u8 } = "lab-reads",
        Inverts { value: u8, inverted: Square } = "lab-inverts",
        Lands { square: Square, key: Square } = "lab-lands",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage)]
pub enum GuesserSide {
    #[strum(message = "lab-near-side")]
    Near,
    #[strum(message = "lab-far-side")]
    Far,
}

/// A board as the guesser finds it.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub side: GuesserSide,
    pub layers: Layers,
    /// Absent where there is no key to find.
    pub finds_key: Option<bool>,
    /// How they got there.
    pub words: Vec<ReasoningMessage>,
}

impl CheckerboardGame {
    pub fn verdict(&self) -> (Outcome, ReasoningMessage) {
        let (winners, key) = (self.winning_flips(), self.key);
        let message = match (winners.is_empty(), self.has_numbers) {
            (false, false) => ReasoningMessage::Won { flips: winners.len() },
            (false, true) => ReasoningMessage::WonBy { count: winners.len(), flips: winners, key },
            (true, false) => ReasoningMessage::Lost { flips: self.candidates().len() },
            (true, true) => ReasoningMessage::LostBy { flips: self.candidates(), key },
        };
        (Outcome::of(!winners.is_empty()), message)
    }

    /// The flips worth trying, each with its name.
    pub fn tries(&self) -> Vec<(Square, ReasoningMessage)> {
        let name = |(square, nth)| {
            (
                square,
                if self.has_numbers { ReasoningMessage::Flip { square } } else { ReasoningMessage::NthFlip { nth } },
            )
        };
        self.candidates().iter().zip(1..).map(name).collect()
    }

    pub fn views(&self) -> [GameView; 2] {
        [GuesserSide::Near, GuesserSide::Far].map(|side| self.view(side))
    }

    fn view(&self, side: GuesserSide) -> GameView {
        let (size, flip) = (self.board.size(), self.tried());
        let near = checkerboard(&self.board.flipped(flip));
        let (seen, key, flip) = match side {
            GuesserSide::Near => (near, self.key, flip),
            GuesserSide::Far => (near.half_turned(), size.opposite(self.key), size.opposite(flip)),
        };
        let guess = seen.guess(self.rule.into());
        let mut words = self.clue(seen, guess);
        if self.has_numbers {
            let held = if guess.turns { size.opposite(guess.square) } else { guess.square };
            let value = guess.value;
            words.push(if held.number() == value {
                ReasoningMessage::Reads { value }
            } else {
                ReasoningMessage::Inverts { value, inverted: held }
            });
            words.push(ReasoningMessage::Lands { square: guess.square, key });
        }
        let layers = Layers {
            key: Some(key),
            pointer: Some(guess.square),
            masks: deciding_squares(size, guess.clue).into_iter().collect(),
            ..self.plain(seen.board())
        };
        GameView { side, layers: layers.having_flipped(flip.into()), finds_key: Some(guess.square == key), words }
    }

    fn clue(&self, seen: Checkerboard, Guess { clue, turns, .. }: Guess) -> Vec<ReasoningMessage> {
        let holds = ReasoningMessage::Holds { turns };
        match clue {
            Clue::Odd => vec![ReasoningMessage::Odd],
            Clue::Tie => vec![ReasoningMessage::Tie],
            Clue::Mask(bit) => match seen.halves(bit) {
                (inside, outside) if self.has_numbers => {
                    vec![ReasoningMessage::NumberedMask { bit, inside, outside }, holds]
                }
                (inside, outside) => vec![ReasoningMessage::Mask { inside, outside }, holds],
            },
            Clue::Pair(_) if self.rule == RuleChoice::Dominoes => {
                vec![ReasoningMessage::DominoesMatch, ReasoningMessage::Pair { turns }, holds]
            }
            Clue::Pair(_) => vec![ReasoningMessage::Pair { turns }, holds],
            Clue::Domino(_) => vec![ReasoningMessage::Domino { turns }, holds],
        }
    }
}

fn deciding_squares(size: Size, clue: Clue) -> Option<Overlay> {
    let with_opposite = |square| SquareSet::from(square) | size.opposite(square).into();
    match clue {
        Clue::Mask(bit) => Some(Overlay::mask(Basis::quadrant(size).masks(), bit)),
        Clue::Pair(square) => Some(Overlay::plain(with_opposite(square)).uncounted()),
        Clue::Domino(square) => {
            Some(Overlay::plain(with_opposite(square) | with_opposite(Square::new(square.number() + 1))).uncounted())
        }
        Clue::Odd | Clue::Tie => None,
    }
}
