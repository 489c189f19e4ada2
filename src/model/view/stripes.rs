//! The masks as stripes on the board's frame. Each ends in a lamp, which is on when it covers an odd number of heads.

use super::hue::Hue;
use super::settings::Look;
use crate::core::{Basis, Bit, Board, Code, Size, Square};
use crate::model::basics::message::{Parity, messages};

/// One layer of a board. Only the quadrant basis is made of whole rows and columns, so only it has stripes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stripes {
    /// The lamps that are on.
    pub lit: Code,
    /// The lamps that the player may know. The others are drawn as open questions.
    pub known: Code,
    /// The lamps that get a cross.
    pub wrong: Code,
    /// The coin whose line is drawn to the frame, unless another is pointed at.
    pub line: Option<Square>,
    /// The coin whose row and column stay bright while the others are dimmed.
    pub crossing: Option<Square>,
    /// Whether a 1 is written on each colour, and a 0 on each gap.
    pub has_digits: bool,
}

messages! {
    pub enum LampFact {
        Count { hue: Hue, heads: usize, parity: Parity, look: Look } = "lamp-count",
        IsWrong { hue: Hue } = "lamp-is-wrong",
    }
}

impl Stripes {
    /// With every lamp as these coins light it.
    pub fn of(board: &Board) -> Self {
        Self::showing(Basis::quadrant(board.size()).value(board), board.size())
    }

    pub fn showing(lit: Code, size: Size) -> Self {
        Self { lit, known: size.bits().collect(), ..Self::default() }
    }

    #[must_use]
    pub fn knowing(self, known: Code) -> Self {
        Self { known, ..self }
    }

    #[must_use]
    pub fn with_digits(self) -> Self {
        Self { has_digits: true, ..self }
    }

    /// Whether that lamp is on, if the player may know.
    pub fn lamp(&self, bit: Bit) -> Option<bool> {
        self.known.has(bit).then(|| self.lit.has(bit))
    }

    /// The frame of 16×16 has no room for them.
    pub fn fit(size: Size) -> bool {
        size.area() <= Size::EIGHT.area()
    }
}

/// The stripes that are in line with a square.
pub fn colours_of(square: Square) -> Code {
    Code::new(square.number())
}

/// The one square that is in line with just those stripes.
pub fn square_with(colours: Code) -> Square {
    Square::new(colours.number())
}

impl LampFact {
    pub fn count(board: &Board, bit: Bit, look: Look) -> Self {
        let heads = Basis::quadrant(board.size()).masks().count(board, bit);
        Self::Count { hue: Hue::of(bit, board.size().bit_count()), heads, parity: Parity::of(heads), look }
    }

    /// About the first of those lamps.
    pub fn first_wrong(wrong: Code, size: Size) -> Option<Self> {
        wrong.ones().next().map(|bit| Self::IsWrong { hue: Hue::of(bit, size.bit_count()) })
    }
}
