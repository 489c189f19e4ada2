//! The article's figures as they first stand. They are fixed, so that its prerendered page and the app agree.

use super::reader::BoardReader;
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::solution::Deal;
use crate::model::view::layers::Layers;
use crate::model::view::settings::Reading;
use crate::model::view::stripes::Stripes;
use crate::model::view::switches::Switches;
use crate::model::view::working::{Row, WorkingTable};

fn board(code: &str) -> Board {
    code.parse().expect("the examples are board codes")
}

fn chessboard() -> Board {
    board("e236bc8dce730133")
}

pub fn two_squares() -> BoardReader {
    BoardReader::new(Board::tails(Size::ONE_BY_TWO).flipped(Square::new(1)))
}

pub fn four_squares() -> BoardReader {
    BoardReader::new(board("d"))
}

pub fn six_stripes() -> BoardReader {
    BoardReader::new(chessboard())
}

pub fn switches() -> Switches {
    Switches::new(chessboard(), None).set_to(Square::new(28))
}

pub fn whole_game() -> Switches {
    Switches::new(board("b2d9"), Some(Square::new(4)))
}

/// Its switches are left for the reader to set.
pub fn another_game(dice: &mut Dice) -> Switches {
    let board = dice.board(Size::FOUR);
    Switches::new(board, Some(dice.square_besides(Size::FOUR, Basis::quadrant(Size::FOUR).pointed(&board))))
}

/// A chessboard on which the reader moves the key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HiddenKey(pub Square);

impl Default for HiddenKey {
    fn default() -> Self {
        Self(Square::new(53))
    }
}

impl HiddenKey {
    pub fn move_to(&mut self, square: Square) {
        self.0 = square;
    }

    fn flip(self) -> Square {
        Basis::quadrant(Size::EIGHT).flip_for(&chessboard(), self.0)
    }

    /// What the flipper knows as she leaves, and what the guesser sees.
    pub fn two_views(self) -> [Layers; 2] {
        let seen = Layers::unnumbered(chessboard().flipped(self.flip()));
        [Layers { key: Some(self.0), ..seen.clone() }.having_flipped(self.flip().into()), seen]
    }

    /// The board with digits on its stripes, and value XOR key worked in binary.
    pub fn in_numbers(self) -> (Layers, WorkingTable) {
        let solution = Deal::new(chessboard(), Some(self.0)).solved(Reading::Masks);
        let stripes = Stripes { line: Some(self.flip()), ..Stripes::of(&solution.board).with_digits() };
        let layers = Layers { key: Some(self.0), ..Layers::new(solution.board).with_stripes(stripes) };
        let rows = [vec![Row::weights(Size::EIGHT)], solution.sum_rows()].concat();
        (solution.marked_on(layers), WorkingTable { size: Size::EIGHT, masks: None, rows })
    }
}
