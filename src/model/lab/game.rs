//! One game on a board with no letters or numbers.

use crate::core::checkerboard::{Checkerboard, Rule};
use crate::core::{Board, Dice, Size, Square, SquareSet, rotation};
use crate::model::old::named::Named;
use crate::model::query::{Query, link};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LabLink {
    pub board: Option<Board>,
    pub key: Option<Square>,
    pub rule: Rule,
}

impl LabLink {
    pub fn read(query: &mut Query<'_>) -> Self {
        let mut board = query.board();
        if let Some(unfit) = board.take_if(|board| Checkerboard::new(board).is_none()) {
            query.reject("board", &format!("it is {}, and the lab takes 4×4 or 8×8", unfit.size()));
        }
        let key = query.key(board.map_or(Size::EIGHT, |board| board.size()));
        Self { board, key, rule: query.get("rule", Rule::from_id).unwrap_or(Rule::Halves) }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Press(Square),
    PlaceKey(Square),
    UseKeyTool(bool),
    UseRule(Rule),
    /// A random game of that size.
    Deal(Size),
    Clear,
    ShowLoss,
    ShowSymmetric,
    Open(Board, Square, Rule),
    Try(Option<Square>),
}

pub struct Game {
    pub board: Board,
    pub key: Square,
    pub rule: Rule,
    pub places_key: bool,
    /// The flip after which the guesser's views are shown.
    pub tried: Option<Square>,
    dice: Dice,
}

fn checkerboard(board: &Board) -> Checkerboard {
    Checkerboard::new(board).expect("the lab holds only 4×4 and 8×8 boards")
}

impl Game {
    pub fn open(link: LabLink, mut dice: Dice) -> Self {
        let board = link.board.unwrap_or_else(|| dice.board(Size::EIGHT));
        let key = link.key.unwrap_or_else(|| dice.square(board.size()));
        Self { board, key, rule: link.rule, places_key: false, tried: None, dice }
    }

    pub fn fragment(&self) -> String {
        link(
            "explore/checkerboard",
            &[("board", Some(&self.board)), ("key", Some(&self.key)), ("rule", Some(&self.rule.id()))],
        )
    }

    pub fn apply(&mut self, action: Move) {
        let size = self.board.size();
        match action {
            Move::Try(flip) => return self.tried = flip,
            Move::UseKeyTool(on) => return self.places_key = on,
            Move::Press(square) if !self.places_key => self.board = self.board.flipped(square),
            Move::Press(square) | Move::PlaceKey(square) => self.key = square,
            Move::UseRule(rule) => self.rule = rule,
            Move::Deal(size) => (self.board, self.key) = (self.dice.board(size), self.dice.square(size)),
            Move::Clear => self.board = Board::tails(size),
            Move::Open(board, key, rule) => (self.board, self.key, self.rule) = (board, key, rule),
            Move::ShowSymmetric => {
                let coins = self.dice.board(size);
                self.board = Board::new(size, coins.heads() ^ rotation::turn_board(&coins, 2).heads());
            }
            // Every rule loses a fair share of the games with few heads, and those are the easiest to follow.
            Move::ShowLoss => loop {
                let heads = 1 + 2 * self.dice.below(3);
                (self.board, self.key) = (self.dice.board_with(size, heads), self.dice.square(size));
                if self.winning_flips().is_empty() {
                    break;
                }
            },
        }
        let shows_loss = matches!(action, Move::ShowLoss | Move::Open(..));
        self.tried = self.candidates().iter().next().filter(|_| shows_loss);
    }

    pub fn winning_flips(&self) -> SquareSet {
        checkerboard(&self.board).winning_flips(self.rule, self.key)
    }

    pub fn candidates(&self) -> SquareSet {
        checkerboard(&self.board).candidates(self.rule, self.key)
    }

    /// What the guesser sees after a flip, from the flipper's side and from the other.
    pub fn views(&self, flip: Option<Square>) -> [Checkerboard; 2] {
        let seen = checkerboard(&flip.map_or(self.board, |flip| self.board.flipped(flip)));
        [seen, seen.half_turned()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_has_a_real_loss_on_both_sizes() {
        for (rule, size) in Rule::all().flat_map(|rule| [(rule, Size::FOUR), (rule, Size::EIGHT)]) {
            let mut game =
                Game::open(LabLink { board: Some(Board::tails(size)), key: None, rule }, Dice::new(1));
            game.apply(Move::ShowLoss);
            let wins = |flip| {
                let [here, there] = game.views(Some(flip)).map(|view| view.guess(rule).square);
                here == game.key && there == size.opposite(game.key)
            };
            assert!(size.select(&wins).is_empty());
            game.apply(Move::ShowSymmetric);
            assert_eq!(game.views(None)[0], game.views(None)[1]);
        }
    }
}
