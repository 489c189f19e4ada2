//! One game on a board with no letters or numbers.

use serde::{Deserialize, Serialize};

use super::Example;
use crate::core::checkerboard::{Checkerboard, Rule};
use crate::core::{Board, Dice, Size, Square, SquareSet};
use crate::model::basics::message::Message;
use crate::model::links::lab::RuleChoice;
use crate::model::view::layers::Layers;

pub const SIZES: &[Size] = &[Size::FOUR, Size::EIGHT];

impl RuleChoice {
    pub fn description(self) -> Message {
        match self {
            Self::Halves => Message::new("lab-about-halves"),
            Self::Mismatch => Message::new("lab-about-mismatch"),
            Self::Dominoes => Message::new("lab-about-dominoes"),
        }
    }
}

impl From<RuleChoice> for Rule {
    fn from(choice: RuleChoice) -> Self {
        match choice {
            RuleChoice::Halves => Self::Halves,
            RuleChoice::Mismatch => Self::Mismatch,
            RuleChoice::Dominoes => Self::Dominoes,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum GameAction {
    Press(Square),
    PlaceKey(Square),
    UseKeyTool(bool),
    UseRule(RuleChoice),
    ShowNumbers(bool),
    /// A random game of that size.
    Deal(Size),
    Clear,
    ShowLoss,
    Try(Square),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CheckerboardGame {
    pub board: Board,
    pub key: Square,
    pub rule: RuleChoice,
    pub places_key: bool,
    pub has_numbers: bool,
    tried: Option<Square>,
}

pub(super) fn checkerboard(board: &Board) -> Checkerboard {
    Checkerboard::new(board).expect("the lab holds only 4×4 and 8×8 boards")
}

impl CheckerboardGame {
    pub fn new(Example { board, key, rule }: Example, has_numbers: bool) -> Self {
        Self { board, key, rule, places_key: false, has_numbers, tried: None }
    }

    pub fn apply(&mut self, action: GameAction, dice: &mut Dice) {
        let size = self.board.size();
        match action {
            GameAction::Press(square) | GameAction::PlaceKey(square) if square > size.last() => return,
            GameAction::Deal(size) if !SIZES.contains(&size) => return,
            GameAction::Try(flip) => {
                return self.tried = self.candidates().contains(flip).then_some(flip);
            }
            GameAction::UseKeyTool(is_on) => return self.places_key = is_on,
            GameAction::ShowNumbers(is_on) => return self.has_numbers = is_on,
            GameAction::Press(square) if !self.places_key => self.board = self.board.flipped(square),
            GameAction::Press(square) | GameAction::PlaceKey(square) => self.key = square,
            GameAction::UseRule(rule) => self.rule = rule,
            GameAction::Deal(size) => (self.board, self.key) = (dice.board(size), dice.square(size)),
            GameAction::Clear => self.board = Board::tails(size),
            // Every rule loses a fair share of the games with few heads, and those are the easiest to follow.
            GameAction::ShowLoss => loop {
                let heads = 1 + 2 * dice.below(3);
                (self.board, self.key) = (dice.board_with(size, heads), dice.square(size));
                if self.winning_flips().is_empty() {
                    break;
                }
            },
        }
        self.tried = None;
    }

    pub fn winning_flips(&self) -> SquareSet {
        checkerboard(&self.board).winning_flips(self.rule.into(), self.key)
    }

    /// The only flips that could win.
    pub fn candidates(&self) -> SquareSet {
        checkerboard(&self.board).candidates(self.rule.into(), self.key)
    }

    /// The flip after which the guesser is shown: the one asked for, or else the best.
    pub fn tried(&self) -> Square {
        let best = || self.winning_flips().first().or(self.candidates().first());
        self.tried.or_else(best).expect("every game has a flip worth trying")
    }

    pub fn layers(&self) -> Layers {
        let flips = self.winning_flips();
        let wrong = if flips.is_empty() { self.candidates() } else { SquareSet::EMPTY };
        Layers { key: Some(self.key), flips, wrong, ..self.plain(self.board) }
    }

    pub(super) fn plain(&self, board: Board) -> Layers {
        if self.has_numbers { Layers::new(board) } else { Layers::unnumbered(board) }
    }
}
