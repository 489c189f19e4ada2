//! Some bases for the chessboard that are worth a look.

use super::{Basis, Code, Dice, Masks, Size, Square};

const SIZE: Size = Size::EIGHT;

/// One way to deal the 64 codes.
///
/// ```
/// # use impossible_chessboard::core::gallery::Exhibit;
/// # use impossible_chessboard::core::{Code, Square};
/// // Down the right-hand edge, after the eight squares of the top row.
/// assert_eq!(Exhibit::Spiral.basis().code(Square::new(15)), Code::new(8));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exhibit {
    /// In reading order.
    Quadrant,
    /// By the signs of cosines.
    Spectrum,
    /// As in reading order, but with the row XORed into the column.
    Tartan,
    /// To and fro along the diagonals, as a JPEG orders its terms.
    Zigzag,
    /// Clockwise from the top left corner to the middle.
    Spiral,
    /// In reading order, starting from square 3.
    Shifted,
    /// In reading order, but for squares 9 and 43, which change places.
    Swapped,
    /// In one fixed random order.
    Shuffled,
}

impl Exhibit {
    /// The symmetric ones come first.
    pub const ALL: [Self; 8] = [
        Self::Quadrant,
        Self::Spectrum,
        Self::Tartan,
        Self::Zigzag,
        Self::Spiral,
        Self::Shifted,
        Self::Swapped,
        Self::Shuffled,
    ];

    /// Its basis.
    pub fn basis(self) -> Basis {
        match self {
            Self::Quadrant => Basis::quadrant(SIZE),
            Self::Spectrum => Basis::spectrum(SIZE),
            Self::Shuffled => Basis::shuffled(SIZE, &mut Dice::new(1)),
            Self::Tartan => in_order_of(|row, column| (row, row ^ column)),
            Self::Zigzag => {
                in_order_of(|row, column| (row + column, if (row + column) % 2 == 1 { row } else { column }))
            }
            Self::Spiral => in_order_of(|row, column| {
                let ring = row.min(column).min(7 - row).min(7 - column);
                (ring, if row <= column { row + column } else { 28 - row - column })
            }),
            Self::Shifted => in_order_of(|row, column| (0, (SIZE.at(row, column).number() + 61) % 64)),
            Self::Swapped => in_order_of(|row, column| match (row, column) {
                (1, 1) => (5, 3),
                (5, 3) => (1, 1),
                place => place,
            }),
        }
    }
}

/// Deals the codes in order of a rank, which no two squares share.
fn in_order_of(rank: fn(u8, u8) -> (u8, u8)) -> Basis {
    let rank = |square: Square| {
        let (row, column) = SIZE.place(square);
        rank(row, column)
    };
    let code = |square| Code::new(SIZE.squares().filter(|&other| rank(other) < rank(square)).count() as u8);
    Masks::from_codes(SIZE, &code).try_into().expect("no two squares share a rank")
}
