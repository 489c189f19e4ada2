use super::{Basis, Board, Size, Square};

/// A common way to arrive at the wrong square, in the quadrant basis.
///
/// ```
/// # use impossible_chessboard::core::{Size, Slip};
/// let size = Size::EIGHT;
/// assert_eq!(Slip::of_guesser(size, size.at(1, 4), size.at(4, 1)), [Slip::Swapped]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// Row and column were swapped.
    Swapped,
    /// The squares were numbered from 1, which lands one square early.
    SquaresFromOne,
    /// The rows and the columns were numbered from 1, which lands one up and one to the left.
    LinesFromOne,
    /// The bits were read from the wrong end.
    Backwards,
    /// Value and key were added with carry, in place of XOR.
    Carried,
    /// The key's own square was flipped.
    FlippedKey,
    /// The square that the board pointed at was flipped.
    FlippedPointed,
}

impl Slip {
    /// The slips that lead a guesser from the `right` square to exactly the one `chosen`.
    pub fn of_guesser(size: Size, right: Square, chosen: Square) -> Vec<Self> {
        let (row, column) = size.place(right);
        let number = right.number();
        let leads_to = [
            (Self::Swapped, Some(size.at(column, row))),
            (Self::SquaresFromOne, number.checked_sub(1).map(Square::new)),
            (Self::LinesFromOne, (row > 0 && column > 0).then(|| size.at(row - 1, column - 1))),
            (Self::Backwards, Some(Square::new(number.reverse_bits() >> (8 - size.bit_count())))),
        ];
        let fits = |(slip, square)| (chosen != right && square == Some(chosen)).then_some(slip);
        leads_to.into_iter().filter_map(fits).collect()
    }

    /// The slips that lead a flipper to exactly the square `chosen`. The right flip has none.
    pub fn of_flipper(board: &Board, key: Square, chosen: Square) -> Vec<Self> {
        let size = board.size();
        let basis = Basis::quadrant(size);
        let (pointed, right) = (basis.pointed(board), basis.flip_for(board, key));
        // A carry out of the highest column has nowhere to go.
        let sum = Square::new(pointed.number().wrapping_add(key.number()) & size.last().number());
        let leads_to = [(Self::Carried, sum), (Self::FlippedKey, key), (Self::FlippedPointed, pointed)];
        let fits = |(slip, square)| (chosen != right && square == chosen).then_some(slip);
        let mut slips = Self::of_guesser(size, right, chosen);
        slips.extend(leads_to.into_iter().filter_map(fits));
        slips
    }
}
