//! What lies on the table in a lesson.

use crate::core::{Board, Code, Size, Square};
use crate::model::view::lamp_sum::LampSum;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::switches::Switches;

/// The colour of each corner of a cube, or the meaning of each board of a plan.
pub type Colours = [Option<u8>; 8];

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Board(Box<Layers>),
    Switches(Switches),
    /// The four boards of two coins.
    Plan(TwoCoinPlan),
    /// A number of three digits, with the worth of the one at `picked` (0 for hundreds) spelt out.
    Tens {
        digits: [u8; 3],
        picked: Option<usize>,
    },
    /// Cards of dots. Those of `face_up` show. With `bits`, each has its digit and its power of two.
    Cards {
        size: Size,
        face_up: Code,
        bits: Option<Code>,
    },
    /// Two rows of four cards. Equal cards pair off, and the rest come down.
    Cancelling {
        rows: [Code; 2],
        is_paired: bool,
    },
    Lamps(LampSum),
    XorTable {
        pair: [u8; 2],
        is_hidden: bool,
    },
    Fano {
        lit: Vec<u8>,
    },
    Cube(Cube),
    /// That many boards, and how many of them each of the colours takes.
    Shares {
        boards: u32,
        colours: u32,
        each: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TwoCoinPlan {
    pub meanings: Colours,
    /// After a missed star: for each board that the learner got wrong, the square that they gave.
    pub mistaken: [Option<u8>; 4],
    /// A board on which the plan fails.
    pub at_fault: Option<usize>,
    /// The coin that turns out to carry the message.
    pub speaking: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cube {
    pub coins: u8,
    pub colours: Colours,
    /// Corners whose edges stand out.
    pub lit: Vec<usize>,
    pub at_fault: Vec<usize>,
}

impl From<Layers> for Figure {
    fn from(layers: Layers) -> Self {
        Self::Board(layers.into())
    }
}

impl TwoCoinPlan {
    /// One of its boards, with the pointer on the square that it names.
    pub fn layers(&self, corner: usize) -> Layers {
        let pointer = self.meanings[corner].map(Square::new);
        let wrong = if self.at_fault == Some(corner) { pointer } else { self.mistaken[corner].map(Square::new) };
        Layers {
            pointer,
            wrong: wrong.into(),
            masks: Vec::from_iter(self.speaking.map(|coin| Overlay::plain(Square::new(coin).into()).uncounted())),
            ..Layers::unnumbered(two_coins(corner))
        }
    }
}

/// The board at a corner of the square: its lowest bit is the first coin.
pub fn two_coins(corner: usize) -> Board {
    Board::new(Size::ONE_BY_TWO, Size::ONE_BY_TWO.select(&|square| corner >> square.number() & 1 == 1))
}
