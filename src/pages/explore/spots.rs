//! The stencils that a flip changes. The page keeps them itself, so that it can fill them without Yew.

use crate::core::Code;
use crate::model::explore::sandbox::Sandbox;
use crate::ui::board::BoardView;
use crate::ui::stencil::Spot;
use crate::ui::text::Sentence;
use crate::ui::working::{Bits, Counts, EVERY_BIT, Readout};

#[derive(Default)]
pub struct Spots {
    pub summary: Spot,
    pub field: Spot,
    pub counts: Spot,
    /// One for each of [`readouts`].
    pub lines: [Spot; 3],
}

impl Spots {
    /// Returns whether they all kept their elements.
    pub fn fill(&self, sandbox: &Sandbox, board: BoardView) -> bool {
        let now = &sandbox.now;
        let counts =
            Counts::new(&now.plan.masks, &now.board, sandbox.display.look, EVERY_BIT, Code::default());
        let mut are_kept = self.summary.fill(Sentence(sandbox.summary()))
            & self.field.fill(board.field())
            & self.counts.fill(counts);
        for (spot, line) in self.lines.iter().zip(readouts(sandbox)) {
            are_kept &= line.is_none_or(|line| spot.fill(Bits(line, now.board.size())));
        }
        are_kept
    }
}

/// The value, and the key and the flip if there is a key.
pub fn readouts(sandbox: &Sandbox) -> [Option<Readout>; 3] {
    let (now, masks) = (&sandbox.now, &sandbox.now.plan.masks);
    let value = masks.value(&now.board);
    let key = now.key.map(|key| masks.code(key));
    [
        Some(Readout::new("value", "Value", value)),
        key.map(|key| Readout::new("key", "Key", key)),
        key.map(|key| Readout::new("flip", "Flip", key ^ value)),
    ]
}
