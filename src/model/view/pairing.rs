//! Odd or even, by sight: some heads pair off, and one is left or none.

use super::layers::Overlay;
use crate::core::{Board, Size, Square, SquareSet};

/// How long the pairs take to fade, however many they are.
pub const PAIRING_MS: u32 = 1400;

#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    pub pairs: Vec<[Square; 2]>,
    pub left_over: Option<Square>,
}

/// The square of a link's length, so that two short links beat a shorter and a longer one.
fn cost(size: Size, [one, other]: [Square; 2]) -> u32 {
    let ((row, column), (other_row, other_column)) = (size.place(one), size.place(other));
    u32::from(row.abs_diff(other_row)).pow(2) + u32::from(column.abs_diff(other_column)).pow(2)
}

/// Lets two pairs swap partners, wherever that shortens their links. Says whether any did.
fn shorten(size: Size, pairs: &mut [[Square; 2]]) -> bool {
    let (count, mut has_changed) = (pairs.len(), false);
    for (first, second) in (0..count).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let ([a, b], [c, d]) = (pairs[first], pairs[second]);
        let ways = [[[a, b], [c, d]], [[a, c], [b, d]], [[a, d], [b, c]]];
        let best = ways.into_iter().min_by_key(|&[one, other]| cost(size, one) + cost(size, other)).unwrap_or(ways[0]);
        has_changed |= best != ways[0];
        [pairs[first], pairs[second]] = best;
    }
    has_changed
}

impl Pairing {
    /// Pairs the heads under a mask, with links as short as is easily done.
    pub fn under(mask: Overlay, board: &Board) -> Self {
        let size = board.size();
        let (mut unpaired, mut pairs, mut left_over) = (board.heads() & mask.squares, Vec::new(), None);
        while let Some(one) = unpaired.first() {
            unpaired.remove(one);
            match unpaired.iter().min_by_key(|&other| cost(size, [one, other])) {
                Some(other) => {
                    unpaired.remove(other);
                    pairs.push([one, other]);
                }
                None => left_over = Some(one),
            }
        }
        while shorten(size, &mut pairs) {}
        Self { pairs, left_over }
    }

    pub fn heads(&self) -> SquareSet {
        self.pairs.iter().flatten().copied().chain(self.left_over).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Basis, Dice};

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
