//! What the sandbox draws: its board and its working.

use std::rc::Rc;

use super::position::{BasisKind, MaskSet, Position};
use super::sandbox::Sandbox;
use crate::core::reading::{self, Narrowing};
use crate::core::{Axis, Size, Square, SquareSet};
use crate::model::basics::message::Message;
use crate::model::links::explore::SandboxReading;
use crate::model::links::play::{PlayRoute, RoundLink};
use crate::model::links::route::Route;
use crate::model::solution::{Deal, Solution};
use crate::model::view::layers::{Edges, Labels, Layers, Overlay, odd_lines};
use crate::model::view::settings::{Look, Reading};
use crate::model::view::stripes::Stripes;
use crate::model::view::working::{Row, RowName, WorkingTable};
use crate::model::walk::Walk;

impl Sandbox {
    pub(super) fn labels(&self) -> Labels {
        if self.display.chess_names && self.size() == Size::EIGHT {
            Labels::Chess
        } else {
            Layers::new(self.now().board).labels
        }
    }

    /// Quadrants are read with the masks.
    pub(super) fn reading(&self) -> Reading {
        if self.way() == SandboxReading::Lines { Reading::Lines } else { Reading::Masks }
    }

    pub(super) fn narrowing(&self) -> Narrowing {
        let step = self.levels().iter().position(|&level| level == self.display.level).unwrap_or(0);
        reading::quadrants(&self.now().board)[step]
    }

    pub(super) fn rival(&self) -> Option<Rc<MaskSet>> {
        self.saved_masks.find(self.display.rival?, self.size())
    }

    pub fn layers(&self) -> Layers {
        let (now, labels) = (self.now(), self.labels());
        let layers = Layers {
            look: Some(self.display.look),
            labels,
            edges: if labels == Labels::Chess { Edges::Chess } else { Layers::new(now.board).edges },
            key: now.key,
            flips: now.flip().into(),
            pointer: now.pointer(),
            wrong: self.clashing_squares(),
            notes: self.notes(),
            leads: self.leads(),
            ..Layers::new(now.board)
        };
        let masks = self.highlight.laid().map(|bit| Overlay::mask(&now.mask_set.masks, bit)).into_iter().collect();
        let has_stripes = now.mask_set.kind == BasisKind::Quadrant && self.display.look != Look::Table;
        match self.way() {
            SandboxReading::Masks if has_stripes => Layers { masks, ..layers }.with_stripes(Stripes::of(&now.board)),
            SandboxReading::Masks => Layers { masks, ..layers },
            SandboxReading::Lines => Layers { edges: Edges::Binary, odd_lines: odd_lines(&now.board), ..layers },
            SandboxReading::Quadrants => Layers { masks, ..layers }.narrowed_to(self.narrowing().region),
        }
    }

    /// The squares that share a code with another.
    fn clashing_squares(&self) -> SquareSet {
        let MaskSet { masks, basis: None, .. } = &*self.now().mask_set else { return SquareSet::EMPTY };
        masks.clashes().into_iter().flat_map(|(_, squares)| squares).collect()
    }

    /// What is written on the zero square.
    fn notes(&self) -> Vec<(Square, Message)> {
        let basis = self.now().mask_set.basis.as_ref().filter(|_| self.display.zero_square);
        Vec::from_iter(basis.map(|basis| (basis.zero_square(), Message::new("explore-note-zero"))))
    }

    /// Where each flip would send the pointer.
    fn leads(&self) -> Vec<Square> {
        let Position { board, mask_set, .. } = self.now();
        let Some(basis) = mask_set.basis.as_ref().filter(|_| self.display.destinations) else { return Vec::new() };
        board.size().squares().map(|flip| basis.pointed(&board.flipped(flip))).collect()
    }

    /// Masks that are no basis have none.
    fn solution(&self) -> Option<Solution> {
        let Position { board, key, mask_set } = self.now();
        let in_quadrant_basis = Deal::new(*board, *key).solved(self.reading());
        Some(Solution { basis: mask_set.basis.clone()?, look: self.display.look, ..in_quadrant_basis })
    }

    pub fn working(&self) -> WorkingTable {
        let (now, size) = (self.now(), self.size());
        let (board, masks) = (&now.board, &now.mask_set.masks);
        let sum = match self.solution() {
            Some(solution) => solution.sum_rows(),
            None => {
                let key = now.key.map(|key| Row::bits(RowName::Key, size, masks.code(key)));
                [Row::bits(RowName::Value, size, masks.value(board))].into_iter().chain(key).collect()
            }
        };
        if self.way() == SandboxReading::Lines {
            return WorkingTable { size, masks: None, rows: sum };
        }
        // A number here could be taken for a square, which it is only where squares go by their codes.
        let are_codes = now.mask_set.kind != BasisKind::Quadrant || self.labels() == Labels::Chess;
        let sum = sum.into_iter().map(|row| row.called_code_if(are_codes));
        let rows = [Row::counts(masks, board, self.display.look)].into_iter().chain(sum).collect();
        WorkingTable { size, masks: Some(self.highlight.mask_row(masks)), rows }
    }

    /// There are none unless the board is read by rows and columns.
    pub fn line_sums(&self) -> Vec<WorkingTable> {
        if self.way() != SandboxReading::Lines {
            return Vec::new();
        }
        Axis::BOTH.map(|axis| WorkingTable::line_sum(&self.now().board, axis, true)).into()
    }

    pub fn walk(&self) -> Option<Walk> {
        Some(Walk { labels: self.labels(), ..Walk::new(self.solution()?) })
    }

    /// A round on these coins: the flipper's if there is a key, and else the guesser's.
    pub fn round(&self) -> Route {
        let Position { board, key, .. } = *self.now();
        let role = Deal::new(board, key).role;
        Route::Play(PlayRoute::Round(RoundLink { board: Some(board), key, ..RoundLink::new(role) }))
    }
}
