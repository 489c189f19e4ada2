//! How every round ends: the board narrows to the square that it points at, and a coin is lifted.

use serde::{Deserialize, Serialize};

use super::layers::Layers;
use crate::core::{Basis, Board, Square, SquareSet};

const NARROWING_MS: u32 = 1500;
const LIFT_MS: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum RevealBeat {
    /// This many bits have been read.
    Narrow(usize),
    Lift(Square),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reveal {
    /// The coins are all that the reading is given.
    board: Board,
    beats: Vec<RevealBeat>,
    /// How many beats have been played. After the last there is a pause, and then one more.
    played: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RevealAction {
    Advance,
    Finish,
}

impl Reveal {
    /// Narrows the board, and lifts nothing.
    pub fn of(board: Board) -> Self {
        Self { board, beats: (1..=board.size().bits().count()).map(RevealBeat::Narrow).collect(), played: 1 }
    }

    /// Starts by lifting a wrong guess.
    #[must_use]
    pub fn after_lifting(mut self, square: Square) -> Self {
        self.beats.insert(0, RevealBeat::Lift(square));
        self
    }

    #[must_use]
    pub fn then_lifting(mut self, square: Square) -> Self {
        if !self.beats.contains(&RevealBeat::Lift(square)) {
            self.beats.push(RevealBeat::Lift(square));
        }
        self
    }

    pub fn apply(&mut self, action: RevealAction) {
        self.played = match action {
            RevealAction::Advance => self.beats.len().min(self.played) + 1,
            RevealAction::Finish => self.beats.len() + 1,
        };
    }

    /// How many milliseconds the beat on screen lasts, unless the reveal is over.
    pub fn delay(&self) -> Option<u32> {
        self.beats.get(self.played - 1).map(|beat| match beat {
            RevealBeat::Narrow(_) => NARROWING_MS / u32::from(self.board.size().bit_count().max(4)),
            RevealBeat::Lift(_) => LIFT_MS,
        })
    }

    pub fn is_playing(&self) -> bool {
        self.delay().is_some()
    }

    pub fn lifted(&self) -> SquareSet {
        let lifted = |beat: &RevealBeat| if let RevealBeat::Lift(square) = *beat { Some(square) } else { None };
        self.beats.iter().take(self.played).filter_map(lifted).collect()
    }

    /// The squares that narrowing has left so far.
    pub fn left(&self) -> SquareSet {
        let bits = self.beats.iter().take(self.played).filter(|beat| matches!(beat, RevealBeat::Narrow(_))).count();
        let basis = Basis::quadrant(self.board.size());
        basis.narrowed(basis.value(&self.board), bits)
    }

    /// A board as this beat shows it.
    pub fn over(&self, layers: Layers) -> Layers {
        let lifted = self.lifted();
        let is_found = !self.is_playing() && layers.key.is_some() && lifted == layers.key.into();
        let layers = Layers { lifted, is_in_suspense: self.is_playing(), ..layers };
        // The board is bright again once the key is out.
        if is_found {
            Layers { is_won: layers.chosen.len() == 1, ..layers }
        } else {
            layers.narrowed_to(self.left() | lifted)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Dice, Size};

    #[test]
    fn the_longest_reveal_of_each_size_halves_the_board_and_takes_under_three_seconds() {
        for size in Size::SQUARE {
            let board = Dice::new(3).board(size);
            let pointed = Basis::quadrant(size).pointed(&board);
            let mut reveal = Reveal::of(board).then_lifting(pointed).then_lifting(size.opposite(pointed));
            let (mut millis, mut left) = (0, Vec::new());
            while let Some(delay) = reveal.delay() {
                millis += delay;
                left.push(reveal.left().len());
                reveal.apply(RevealAction::Advance);
            }
            let halves: Vec<usize> = size.bits().map(|bit| bit.weight().into()).chain([1, 1]).collect();
            assert_eq!((left, reveal.left()), (halves, pointed.into()));
            assert!(millis < 3000, "{size} takes {millis} ms");
        }
    }
}
