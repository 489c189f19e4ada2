//! Undo and redo.

use super::position::Position;

pub const UNDO_STEPS: usize = 200;

/// Every position that undo and redo can reach, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    positions: Vec<Position>,
    place: usize,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], place: 0 }
    }

    pub fn resumed(positions: Vec<Position>, place: usize) -> Option<Self> {
        (place < positions.len()).then_some(Self { positions, place })
    }

    pub fn parts(&self) -> (&[Position], usize) {
        (&self.positions, self.place)
    }

    pub fn now(&self) -> &Position {
        &self.positions[self.place]
    }

    pub fn can_undo(&self) -> bool {
        self.place > 0
    }

    pub fn can_redo(&self) -> bool {
        self.place + 1 < self.positions.len()
    }

    pub fn undo(&mut self) {
        self.place -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.place += usize::from(self.can_redo());
    }

    /// Takes one more step, unless it would change nothing.
    pub fn go_to(&mut self, next: Position) {
        if next != *self.now() {
            self.positions.truncate(self.place + 1);
            self.positions.drain(..self.positions.len().saturating_sub(UNDO_STEPS));
            self.place = self.positions.len();
            self.positions.push(next);
        }
    }

    /// Makes the last step a longer one.
    pub fn amend(&mut self, next: Position) {
        self.positions[self.place] = next;
    }
}
