//! Painting coins by dragging over them.

use crate::core::{Board, Face, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Start(Square),
    Reach(Square),
}

/// A stroke turns its first coin, and gives the same face to each coin that it reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Brush(Option<Face>);

impl Brush {
    pub fn paint(&mut self, board: Board, stroke: Stroke) -> Board {
        match stroke {
            Stroke::Start(square) => {
                let painted = board.flipped(square);
                self.0 = Some(painted.face(square));
                painted
            }
            Stroke::Reach(square) if self.0.is_some_and(|face| face != board.face(square)) => board.flipped(square),
            Stroke::Reach(_) => board,
        }
    }
}
