//! A solved slide stays live: its coins and cards can go on being turned, and the picture follows.

use super::figure::Figure;
use super::scene::Scene;
use crate::core::{Basis, Board, Code, Square, SquareSet};
use crate::model::basics::message::{BitSum, Message, Parity, messages};
use crate::model::view::layers::Layers;
use crate::model::view::stripes::Stripes;

messages! {
    enum FreePlayMessage {
        Heads { heads: usize, parity: Parity } = "learn-free-heads",
        Dots { sum: BitSum } = "learn-free-dots",
    }
}

impl Scene {
    /// The board whose coins can be turned once it is solved.
    pub fn free_board(&self) -> Option<Layers> {
        let of_switches = self.switches().filter(|_| !self.stays_open).map(|switches| switches.layers());
        self.layers().cloned().or(of_switches).filter(|layers| layers.look.is_some() && self.is_right())
    }

    /// Turns those coins, or the cards with those numbers. The working was about the answer, so it goes.
    pub(super) fn turn_freely(&mut self, turned: SquareSet) {
        if let Some(solved) = self.free_board() {
            let board = Board::new(solved.board.size(), solved.board.heads() ^ turned);
            let follow = |stripes: Stripes| Stripes { has_digits: stripes.has_digits, ..Stripes::of(&board) };
            self.working = None;
            self.figure = Figure::from(Layers {
                labels: solved.labels,
                edges: solved.edges,
                key: solved.key,
                pointer: solved.stripes.map(|_| Basis::quadrant(board.size()).pointed(&board)),
                stripes: solved.stripes.map(follow),
                masks: solved.masks,
                ..Layers::unnumbered(board)
            });
        } else if let Figure::Cards { face_up, bits, .. } = &mut self.figure {
            *face_up = turned.iter().map(Square::number).map(Code::new).fold(*face_up, |cards, card| cards ^ card);
            *bits = Some(*face_up);
        }
    }

    /// What the figure now shows, if it has no lamps to say so.
    pub(super) fn free_caption(&self) -> Option<Message> {
        if let Figure::Cards { face_up, .. } = self.figure {
            return Some(FreePlayMessage::Dots { sum: BitSum(face_up) }.into());
        }
        let layers = self.layers()?;
        let heads = layers.board.heads_under(&layers.masks.first()?.squares);
        Some(FreePlayMessage::Heads { heads, parity: Parity::of(heads) }.into())
    }
}
