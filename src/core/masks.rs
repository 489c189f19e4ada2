use super::{Bit, Board, Code, Size, Square, SquareSet};

/// One mask for each bit, unchecked, as they are while someone edits them.
/// They become a [`Basis`](super::Basis) through `try_from`.
///
/// ```
/// # use impossible_chessboard::core::{Basis, Bit, Masks, NotABasis, Square};
/// // mask 2   mask 1
/// //  . .      . x
/// //  x x      . x
/// let mut masks: Masks = "3,5".parse()?;
/// assert_eq!(masks.code(Square::new(2)).binary(2), "10");
///
/// masks.toggle(Bit::new(0), Square::new(2));
/// assert_eq!(Basis::try_from(masks), Err(NotABasis(Square::new(2), Square::new(3))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Masks {
    size: Size,
    by_bit: [SquareSet; 8],
}

impl Masks {
    /// The masks that give each square the code that `code_of` names.
    pub fn from_codes(size: Size, code_of: &dyn Fn(Square) -> Code) -> Self {
        let mut masks = Self { size, by_bit: [SquareSet::EMPTY; 8] };
        for square in size.squares() {
            let code = code_of(square);
            size.bits().filter(|&bit| code.has(bit)).for_each(|bit| masks.toggle(bit, square));
        }
        masks
    }

    /// The board that they fit.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The squares that one mask covers.
    pub const fn mask(&self, bit: Bit) -> SquareSet {
        self.by_bit[bit.index() as usize]
    }

    /// Adds a square to a mask, or takes it out. A bit or square beyond the board changes nothing.
    pub fn toggle(&mut self, bit: Bit, square: Square) {
        if bit.index() < self.size.bit_count() && square <= self.size.last() {
            self.by_bit[bit.index() as usize].toggle(square);
        }
    }

    /// Which masks cover a square.
    pub fn code(&self, square: Square) -> Code {
        self.size.bits().filter(|&bit| self.by_bit[bit.index() as usize].contains(square)).collect()
    }

    /// How many heads one mask covers.
    pub fn count(&self, board: &Board, bit: Bit) -> usize {
        board.heads_under(&self.by_bit[bit.index() as usize])
    }

    /// The value of a board: a bit is 1 where its mask covers an odd number of heads.
    pub fn value(&self, board: &Board) -> Code {
        self.size.bits().filter(|&bit| self.count(board, bit) % 2 == 1).collect()
    }

    /// Each code that several squares share, with those squares. A basis has none.
    pub fn clashes(&self) -> Vec<(Code, SquareSet)> {
        let mut holders = vec![SquareSet::EMPTY; self.size.area()];
        for square in self.size.squares() {
            holders[self.code(square).number() as usize].insert(square);
        }
        let coded = holders.into_iter().enumerate().map(|(code, squares)| (Code::new(code as u8), squares));
        coded.filter(|(_, squares)| squares.len() > 1).collect()
    }
}
