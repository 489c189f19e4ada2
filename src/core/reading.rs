//! Two more ways to read the value of a board. Both belong to the quadrant basis.

use super::{Axis, Basis, Bit, Board, Square, SquareSet};

/// XOR on 1 to 7: in each triple, any two give the third. They are the lines of the Fano plane.
pub const TRIPLES: [[u8; 3]; 7] = [[1, 2, 3], [1, 4, 5], [1, 6, 7], [2, 4, 6], [2, 5, 7], [3, 4, 7], [3, 5, 6]];

/// One row or column, as it is met when reading a board in one's head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Its number, from 0.
    pub number: u8,
    /// How many heads it has.
    pub heads: usize,
    /// The XOR of the numbers of the odd lines so far, this one included.
    pub total: u8,
}

impl Line {
    /// Whether its count of heads is odd.
    pub const fn is_odd(&self) -> bool {
        self.heads % 2 == 1
    }

    /// The running XOR before this line.
    pub const fn total_before(&self) -> u8 {
        if self.is_odd() { self.total ^ self.number } else { self.total }
    }
}

/// Every row, or every column, with the running XOR.
///
/// ```
/// # use impossible_chessboard::core::{Axis, reading};
/// // T T T T
/// // H T T T    odd: the total is 1
/// // H H T T
/// // T T T H    odd: 1 XOR 3 = 2
/// let rows = reading::lines(&"08c1".parse()?, Axis::Row);
/// assert_eq!(rows.iter().map(|row| row.total).collect::<Vec<_>>(), [0, 1, 1, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn lines(board: &Board, axis: Axis) -> Vec<Line> {
    let mut total = 0;
    let read = |number| {
        let heads = board.heads_under(&board.size().line(axis, number));
        total ^= number * (heads % 2) as u8;
        Line { number, heads, total }
    };
    (0..board.size().lines(axis)).map(read).collect()
}

/// The square where the last totals of the rows and of the columns meet.
pub fn by_lines(board: &Board) -> Square {
    let [row, column] = Axis::BOTH.map(|axis| lines(board, axis).last().map_or(0, |line| line.total));
    board.size().at(row, column)
}

/// One step from quadrant to block to square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Narrowing {
    /// The bit that chooses top or bottom, and the heads under its mask on the whole board.
    pub down: (Bit, usize),
    /// The bit that chooses left or right, and the heads under its mask on the whole board.
    pub across: (Bit, usize),
    /// The squares that are left after this step.
    pub region: SquareSet,
}

/// The steps that narrow an equal-sided board to one square, two bits at a time.
pub fn quadrants(board: &Board) -> Vec<Narrowing> {
    let size = board.size();
    let basis = Basis::quadrant(size);
    let mut region = size.all();
    let mut narrow = |index| {
        let bit = Bit::new(index);
        let heads = basis.masks().count(board, bit);
        let inside = region & basis.masks().mask(bit);
        region = if heads % 2 == 1 { inside } else { region - inside };
        ((bit, heads), region)
    };
    let step = |level| {
        let (down, _) = narrow(level + size.bits_along(Axis::Column));
        let (across, region) = narrow(level);
        Narrowing { down, across, region }
    };
    (0..size.bits_along(Axis::Row)).rev().map(step).collect()
}
