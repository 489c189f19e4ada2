//! Why three squares have no plan: the reader chooses the layouts that name one square, and the flips never come out.

use crate::core::colouring::neighbours;
use crate::model::basics::message::{Message, messages};

pub const COINS: u8 = 3;

/// Each layout's bits are its coins. They are in order of heads, which keeps a layout near those one flip away.
pub const LAYOUTS: [usize; 8] = [0b000, 0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111];

messages! {
    enum TargetsMessage {
        Count { targets: u32, flips: u32 } = "article-targets-count",
    }
}

/// Which layouts name the first square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Targets([bool; LAYOUTS.len()]);

/// All tails and all heads, which come as near to a plan as any.
impl Default for Targets {
    fn default() -> Self {
        Self(std::array::from_fn(|layout| matches!(layout, 0b000 | 0b111)))
    }
}

impl Targets {
    pub fn toggle(&mut self, layout: usize) {
        self.0[layout] ^= true;
    }

    pub fn contains(self, layout: usize) -> bool {
        self.0[layout]
    }

    /// The targets that are one flip from a layout.
    pub fn reached_from(self, layout: usize) -> impl Iterator<Item = usize> {
        neighbours(layout, COINS).filter(move |&reached| self.contains(reached))
    }

    /// A second flip to a target would leave too few for the other squares.
    pub fn suits(self, layout: usize) -> bool {
        self.reached_from(layout).count() == 1
    }

    pub fn count(self) -> Message {
        let targets = self.0.into_iter().map(u32::from).sum();
        TargetsMessage::Count { targets, flips: targets * u32::from(COINS) }.into()
    }
}
