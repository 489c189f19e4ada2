//! Finding a square by halves.

use super::{Basis, Code, SquareSet};

impl Basis {
    /// The squares that are left once the highest `bits` bits of a code are known. A 1 keeps the squares under
    /// its mask, and a 0 those outside, so after the last bit only the code's own square is left.
    ///
    /// ```
    /// # use impossible_chessboard::core::{Basis, Code, Size};
    /// let basis = Basis::quadrant(Size::FOUR);
    /// let left = |bits| basis.narrowed(Code::new(0b1001), bits).len();
    /// assert_eq!([0, 1, 2, 3, 4].map(left), [16, 8, 4, 2, 1]);
    /// ```
    pub fn narrowed(&self, code: Code, bits: usize) -> SquareSet {
        let size = self.masks().size();
        size.bits().take(bits).fold(size.all(), |left, bit| {
            let mask = self.masks().mask(bit);
            if code.has(bit) { left & mask } else { left - mask }
        })
    }
}
