//! The cosines whose signs are the stripes of the spectrum basis, as in a JPEG's transform.

use std::f64::consts::PI;

use super::{Axis, Bit, Size, SquareSet};

/// A cosine across the width of the chessboard.
///
/// ```
/// # use impossible_chessboard::core::waves::Wave;
/// # use impossible_chessboard::core::{Axis, Basis, Size};
/// for wave in Wave::ALL {
///     let mask = Basis::spectrum(Size::EIGHT).masks().mask(wave.bit(Axis::Column));
///     assert_eq!(wave.stripes(Axis::Column), mask);
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wave {
    doublings: u8,
}

impl Wave {
    /// The three of the spectrum basis, slowest first.
    pub const ALL: [Self; 3] = [Self { doublings: 0 }, Self { doublings: 1 }, Self { doublings: 2 }];

    /// How many half waves cross the board: 1, 2 or 4.
    pub const fn halves(self) -> u8 {
        1 << self.doublings
    }

    /// Its height at a distance from the edge, measured in squares.
    pub fn height(self, distance: f64) -> f64 {
        (PI * f64::from(self.halves()) * distance / 8.0).cos()
    }

    /// Its height at the middle of a row or column.
    pub fn sample(self, line: u8) -> f64 {
        self.height(f64::from(line) + 0.5)
    }

    /// Whether its sign on that row or column differs from its sign on the last.
    pub fn covers(self, line: u8) -> bool {
        self.sample(line) * self.sample(7) < 0.0
    }

    /// The rows, or the columns, that it covers.
    pub fn stripes(self, axis: Axis) -> SquareSet {
        Size::EIGHT.select(&|square| self.covers(Size::EIGHT.line_of(axis, square)))
    }

    /// The bit whose mask those stripes are.
    pub const fn bit(self, axis: Axis) -> Bit {
        Bit::new(if matches!(axis, Axis::Row) { 5 } else { 2 } - self.doublings)
    }
}
