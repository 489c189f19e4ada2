//! One game on a board with no letters or numbers.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::Example;
use crate::core::checkerboard::{Checkerboard, Rule};
use crate::core::{Board, Dice, Size, Square, SquareSet};
use crate::model::layers::{Labels, Layers};
use crate::model::message::Message;

pub const SIZES: &[Size] = &[Size::FOUR, Size::EIGHT];

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleChoice {
    #[default]
    #[strum(message = "lab-rule-halves")]
    Halves,
    #[strum(message = "lab-rule-mismatch")]
    Mismatch,
    #[strum(message = "lab-rule-dominoes")]
    Dominoes,
}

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
pub enum Move {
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

#[derive(Clone, PartialEq)]
pub struct Game {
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

impl Game {
    pub fn new(Example { board, key, rule }: Example, has_numbers: bool) -> Self {
        Self { board, key, rule, places_key: false, has_numbers, tried: None }
    }

    pub fn apply(&mut self, action: Move, dice: &mut Dice) {
        let size = self.board.size();
        match action {
            Move::Press(square) | Move::PlaceKey(square) if square > size.last() => return,
            Move::Deal(size) if !SIZES.contains(&size) => return,
            Move::Try(flip) => {
                return self.tried = Some(flip).filter(|&flip| self.candidates().contains(flip));
            }
            Move::UseKeyTool(is_on) => return self.places_key = is_on,
            Move::ShowNumbers(is_on) => return self.has_numbers = is_on,
            Move::Press(square) if !self.places_key => self.board = self.board.flipped(square),
            Move::Press(square) | Move::PlaceKey(square) => self.key = square,
            Move::UseRule(rule) => self.rule = rule,
            Move::Deal(size) => (self.board, self.key) = (dice.board(size), dice.square(size)),
            Move::Clear => self.board = Board::tails(size),
            // Every rule loses a fair share of the games with few heads, and those are the easiest to follow.
            Move::ShowLoss => loop {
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
        Layers { labels: if self.has_numbers { Labels::Numbers } else { Labels::None }, ..Layers::new(board) }
    }
}
