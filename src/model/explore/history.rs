//! Undo and redo.

use std::rc::Rc;

use super::position::Position;

pub const UNDO_STEPS: usize = 200;

/// Every position that undo and redo can reach, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    /// Shared, so that a copy of the sandbox for a hover copies none of them.
    positions: Rc<Vec<Position>>,
    place: usize,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { positions: Rc::new(vec![start]), place: 0 }
    }

    pub fn resumed(positions: Vec<Position>, place: usize) -> Option<Self> {
        (place < positions.len()).then_some(Self { positions: Rc::new(positions), place })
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
            let kept = &self.positions[(self.place + 1).saturating_sub(UNDO_STEPS)..=self.place];
            self.place = kept.len();
            self.positions = Rc::new([kept, &[next]].concat());
        }
    }

    /// Makes the last step a longer one.
    pub fn amend(&mut self, next: Position) {
        Rc::make_mut(&mut self.positions)[self.place] = next;
    }
}
