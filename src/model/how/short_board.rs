//! A board with its last squares taken away, on which XOR may ask for a coin that is not there.

use crate::core::{Basis, Board, Dice, Size, Square, SquareSet};
use crate::model::basics::message::{Message, messages};
use crate::model::view::layers::Layers;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShortBoard {
    board: Board,
    /// The squares that are there.
    present: SquareSet,
    key: Option<Square>,
}

messages! {
    enum ShortMessage {
        Flip { pointed: Square, key: Square, flip: Square, is_there: bool } = "what-if-short-flip",
    }
}

impl ShortBoard {
    /// Its coins point at its last square. Then some key is out of reach, unless `squares` is a power of two.
    pub fn new(squares: u32) -> Self {
        let size = Size::SQUARE.into_iter().find(|size| size.area() >= squares as usize).unwrap_or(Size::SIXTEEN);
        let present = size.select(&|square| u32::from(square.number()) < squares);
        let dealt = Board::new(size, Dice::new(1).board(size).heads() & present);
        let basis = Basis::quadrant(size);
        let changes = basis.value(&dealt) ^ basis.code(present.last().unwrap_or_default());
        let board = changes.ones().fold(dealt, |board, bit| board.flipped(Square::new(bit.weight())));
        Self { board, present, key: None }
    }

    pub fn six_by_six() -> Self {
        Self { key: Some(Square::new(13)), ..Self::new(36) }
    }

    pub fn move_key(&mut self, square: Square) {
        if self.present.contains(square) {
            self.key = Some(square);
        }
    }

    fn flip_for(&self, key: Square) -> Square {
        Basis::quadrant(self.board.size()).flip_for(&self.board, key)
    }

    fn pointed(&self) -> Square {
        Basis::quadrant(self.board.size()).pointed(&self.board)
    }

    pub fn layers(&self) -> Layers {
        Layers {
            missing: self.board.size().all() - self.present,
            unreachable: self.present.iter().filter(|&key| !self.present.contains(self.flip_for(key))).collect(),
            key: self.key,
            pointer: self.key.map(|_| self.pointed()),
            flips: self.key.map(|key| self.flip_for(key)).into(),
            ..Layers::new(self.board)
        }
    }

    pub fn finding(&self) -> Option<Message> {
        let key = self.key?;
        let flip = self.flip_for(key);
        Some(ShortMessage::Flip { pointed: self.pointed(), key, flip, is_there: self.present.contains(flip) }.into())
    }
}

#[test]
fn some_key_is_out_of_reach_unless_the_size_is_a_power_of_two() {
    for squares in 2..=128 {
        let layers = ShortBoard::new(squares).layers();
        assert_eq!(layers.unreachable.is_empty(), squares.is_power_of_two(), "{squares}");
        assert!(layers.board.heads().is_disjoint(&layers.missing));
    }
}
