//! Why Halves, which was published as losing 1 game in 4,096, loses 1 in 41.

use super::Example;
use super::game::CheckerboardGame;
use crate::core::simulation::Census;
use crate::core::{Basis, Bit, Board, Size, Square, SquareSet};
use crate::model::basics::message::messages;
use crate::model::links::lab::RuleChoice;
use crate::model::view::layers::{Layers, Overlay};

/// As one game in so many.
pub const PUBLISHED: u64 = 4096;
const PREDICTED_LOSSES: u64 = 100;

messages! {
    pub enum EstimateMessage {
        Games { games: u64, predicted: u64 } = "lab-census-games",
        Close { close: u64, one_in: u64 } = "lab-census-close",
        Lost { lost: u64, one_in: u64, overall: u64, tied: u64 } = "lab-census-lost",
    }
}

/// The simplest game that Halves loses with no tie.
pub fn example() -> Example {
    Example { board: Board::new(Size::EIGHT, Square::new(27).into()), key: Square::new(32), rule: RuleChoice::Halves }
}

/// That game with its two flips, and the mask that decides first.
pub fn layers() -> Layers {
    let game = CheckerboardGame::new(example(), false);
    let bottom_half = Overlay::mask(Basis::quadrant(Size::EIGHT).masks(), Bit::new(5));
    Layers { flips: game.candidates(), wrong: SquareSet::EMPTY, masks: vec![bottom_half], ..game.layers() }
}

/// Plays enough games to tell, and gives each count with its share of them all.
pub fn census() -> [(EstimateMessage, f64); 3] {
    let Census { games, close, lost, tied, .. } = Census::take(PUBLISHED * PREDICTED_LOSSES, 1);
    let one_in = |part: u64, whole: u64| (whole + part / 2) / part;
    [
        (EstimateMessage::Games { games, predicted: PREDICTED_LOSSES }, games),
        (EstimateMessage::Close { close, one_in: one_in(close, games) }, close),
        (EstimateMessage::Lost { lost, one_in: one_in(lost, close), overall: one_in(lost, games), tied }, lost),
    ]
    .map(|(counted, count)| (counted, count as f64 / games as f64))
}
