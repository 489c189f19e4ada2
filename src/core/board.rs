use super::{Size, Square, SquareSet};

/// The side of a coin that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// The side that is counted.
    Heads,
    /// The other side.
    Tails,
}

/// A coin on every square. It parses from, and displays as, a board code.
///
/// ```
/// # use impossible_chessboard::core::{Board, Face, Size, Square};
/// // H T T T
/// // T T T T
/// // T T T T
/// // T T H H
/// let board: Board = "8003".parse()?;
/// assert_eq!((board.size(), board.heads().len()), (Size::FOUR, 3));
///
/// let turned = board.flipped(Square::new(1));
/// assert_eq!(turned.face(Square::new(1)), Face::Heads);
/// assert_eq!(turned.to_string(), "c003");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Only the sizes in [`Size::SQUARE`] have a code. The other two display in the same way, but the text does
/// not say their shape: that of a 1×2 board parses as 2×2, and that of a 2×4 board is refused.
///
/// ```
/// # use impossible_chessboard::core::{Board, BoardCodeError, Size};
/// let parsed = |size| Board::tails(size).to_string().parse::<Board>();
/// assert_eq!(parsed(Size::ONE_BY_TWO), Ok(Board::tails(Size::TWO)));
/// assert_eq!(parsed(Size::TWO_BY_FOUR), Err(BoardCodeError::Length(2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    heads: SquareSet,
}

impl Board {
    /// Heads on those squares and tails elsewhere. Squares beyond the board are left out.
    pub fn new(size: Size, mut heads: SquareSet) -> Self {
        for (index, word) in heads.0.iter_mut().enumerate() {
            let squares_here = size.area().saturating_sub(index * 64);
            if squares_here < 64 {
                *word &= (1 << squares_here) - 1;
            }
        }
        Self { size, heads }
    }

    /// Tails everywhere.
    pub const fn tails(size: Size) -> Self {
        Self { size, heads: SquareSet::EMPTY }
    }

    /// Its shape.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The squares that show heads.
    pub const fn heads(&self) -> SquareSet {
        self.heads
    }

    /// The coin on a square.
    pub const fn face(&self, square: Square) -> Face {
        if self.heads.contains(square) { Face::Heads } else { Face::Tails }
    }

    /// How many heads a mask covers: one AND and one popcount, up to 8×8.
    pub fn heads_under(&self, mask: &SquareSet) -> usize {
        if self.size.area() <= 64 {
            (self.heads.0[0] & mask.0[0]).count_ones() as usize
        } else {
            (self.heads & *mask).len()
        }
    }

    /// Whether the whole board has an odd number of heads.
    pub fn is_odd(&self) -> bool {
        self.heads.len() % 2 == 1
    }

    /// The board with one coin turned over. A square beyond the board changes nothing.
    #[must_use]
    pub fn flipped(&self, square: Square) -> Self {
        Self::new(self.size, self.heads ^ square.into())
    }

    /// The board with every coin turned over.
    #[must_use]
    pub fn inverted(&self) -> Self {
        Self::new(self.size, !self.heads)
    }
}
