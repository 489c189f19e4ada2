//! What the sandbox says about the board that is on it.

use super::position::{BasisKind, Position};
use super::sandbox::{Sandbox, Tool};
use crate::core::reading::Narrowing;
use crate::core::rotation::{Behaviour, behaviour};
use crate::core::{Basis, Bit, Size, Square};
use crate::model::old::words::{self, parity};

impl Sandbox {
    pub fn uses_chess_names(&self) -> bool {
        self.display.chess_names && self.now.board.size() == Size::EIGHT
    }

    pub fn name(&self, square: Square) -> String {
        words::square(square, self.uses_chess_names())
    }

    pub fn summary(&self) -> String {
        let Some(dot) = self.now.dot() else {
            return "These masks are no basis yet, so there is no dot.".into();
        };
        let at = self.name(dot);
        match (self.tool, self.now.key.zip(self.now.flip())) {
            (Tool::Mask, _) => format!("These masks are a basis. The dot is on {at}."),
            (_, None) => format!("The dot is on {at}. Place a key to see the flip."),
            (_, Some((key, flip))) if key == dot => {
                format!("The dot is on the key, {at}. Flip {} to stay.", self.name(flip))
            }
            (_, Some((key, flip))) => {
                format!("The dot is on {at}. Flip {} to reach {}.", self.name(flip), self.name(key))
            }
        }
    }

    /// What is written on the squares: shared codes, where each flip leads, or the zero square.
    pub fn notes(&self) -> Vec<(Square, String)> {
        let Position { board, plan, .. } = &self.now;
        let mut notes = Vec::new();
        match &plan.basis {
            None => {
                for (code, squares) in plan.masks.clashes() {
                    notes.extend(squares.iter().map(|square| (square, format!("={code}"))));
                }
            }
            Some(basis) if self.display.destinations => {
                notes.extend(
                    board.size().squares().map(|square| (square, self.name(basis.flip_for(board, square)))),
                );
            }
            Some(_) => {}
        }
        if let Some(basis) = plan.basis.as_ref().filter(|_| self.display.zero_square) {
            notes.push((basis.zero_square(), "zero".into()));
        }
        notes
    }

    pub fn basis_report(&self) -> String {
        let plan = &self.now.plan;
        let clashes = if plan.basis.is_some() { Vec::new() } else { plan.masks.clashes() };
        if let Some((code, squares)) = clashes.first() {
            let others = match clashes.len() - 1 {
                0 => String::new(),
                more => format!(", with {}", words::plural(more, "more shared code")),
            };
            return format!(
                "Squares {} share the code {code}{others}. Each needs its own.",
                words::squares(*squares)
            );
        }
        match plan.kind {
            BasisKind::Quadrant => "A basis gives each square its own code. Here the code is its number.",
            BasisKind::Spectrum => "Stripes of rising frequency. A code is no longer its square’s number.",
            BasisKind::Shuffled => "The codes are dealt at random. It wins too, but is hard to remember.",
            BasisKind::Own => "With Edit masks, choose a mask, then press squares to add or remove them.",
        }
        .into()
    }

    pub fn comparison(&self, ours: Square, theirs: Square) -> String {
        if ours == theirs {
            format!("Both point at {} for now. Flip a few coins to see whether that lasts.", self.name(ours))
        } else {
            let [ours, theirs] = [ours, theirs].map(|square| self.name(square));
            format!("The same coins point at {ours} or at {theirs}, so the pair must agree on one basis.")
        }
    }

    pub fn rotation_report(&self, basis: &Basis) -> String {
        let Position { board, plan, .. } = &self.now;
        let seen = behaviour(basis, board);
        let what = match seen {
            Behaviour::TurnsWithCoins => "The dot turns with the coins.",
            Behaviour::Swaps => "The dot does not turn: a quarter turn swaps its row and column.",
            Behaviour::Stays => "The dot stays put: a turn swaps its row and column, which are equal.",
            Behaviour::Scatters => "The dot does not turn with the coins.",
        };
        let size = board.size();
        let heads = self.display.look.count(board.heads().len());
        if *basis != Basis::quadrant(size) && *basis != Basis::spectrum(size) {
            let what = what.split_once(':').map_or(what.into(), |(start, _)| format!("{start}."));
            return format!(
                "{what} A {} basis need not follow any rule under a turn.",
                if plan.kind == BasisKind::Own { "home-made" } else { "shuffled" }
            );
        }
        let effect =
            if board.is_odd() { "one mirroring is left over" } else { "the mirrorings cancel in pairs" };
        format!(
            "{what} A turn mirrors every square, and with {heads} ({}) {effect}.",
            parity(board.heads().len())
        )
    }

    pub fn narrowing_report(&self, step: &Narrowing) -> String {
        let side = |(bit, heads): (Bit, usize), sides: [&str; 2]| {
            format!(
                "Mask {}: {}, {}, so **{}**.",
                words::bit(bit),
                self.display.look.count(heads),
                parity(heads),
                sides[heads % 2]
            )
        };
        format!("{} {}", side(step.down, ["top", "bottom"]), side(step.across, ["left", "right"]))
    }
}
