//! Odd or even, by sight: some heads pair off, and one is left or none.

use super::layers::Overlay;
use crate::core::{Bit, Board, Square, SquareSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    pub pairs: Vec<[Square; 2]>,
    pub left_over: Option<Square>,
    /// Whose colour it has.
    pub bit: Option<Bit>,
}

impl Pairing {
    /// Pairs the heads under a mask, nearest first, so that the links stay short.
    pub fn under(mask: Overlay, board: &Board) -> Self {
        let mut unpaired = board.heads() & mask.squares;
        let distance = |&[one, other]: &[Square; 2]| {
            let ((row, column), (other_row, other_column)) =
                (board.size().place(one), board.size().place(other));
            u32::from(row.abs_diff(other_row)).pow(2) + u32::from(column.abs_diff(other_column)).pow(2)
        };
        let later = |one| unpaired.iter().filter(move |&other| other > one).map(move |other| [one, other]);
        let mut pairs: Vec<[Square; 2]> = unpaired.iter().flat_map(later).collect();
        pairs.sort_by_key(distance);
        pairs.retain(|pair| {
            let is_free = pair.iter().all(|&square| unpaired.contains(square));
            if is_free {
                unpaired -= pair.iter().copied().collect();
            }
            is_free
        });
        Self { pairs, left_over: unpaired.iter().next(), bit: mask.bit }
    }

    pub fn heads(&self) -> SquareSet {
        self.pairs.iter().flatten().copied().chain(self.left_over).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Basis, Dice, Size};

    #[test]
    fn one_head_is_left_over_just_when_the_bit_is_1() {
        let mut dice = Dice::new(1);
        for size in Size::SQUARE.repeat(5) {
            let (board, basis) = (dice.board(size), Basis::quadrant(size));
            for bit in size.bits() {
                let pairing = Pairing::under(Overlay::mask(basis.masks(), bit), &board);
                assert_eq!(pairing.heads(), board.heads() & basis.masks().mask(bit));
                assert_eq!(pairing.pairs.len(), pairing.heads().len() / 2);
                assert_eq!(pairing.left_over.is_some(), basis.value(&board).has(bit));
            }
        }
    }
}
