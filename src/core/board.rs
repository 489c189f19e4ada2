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
        Self::new(self.size, self.heads ^ SquareSet([u64::MAX; 4]))
    }
}
