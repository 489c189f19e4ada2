//! What the sandbox draws: its board and its working.

use std::rc::Rc;

use super::position::{BasisKind, MaskSet, Position};
use super::sandbox::Sandbox;
use crate::core::reading::{self, Narrowing};
use crate::core::{Axis, Size, Square, SquareSet};
use crate::model::basics::message::{BareValue, Message};
use crate::model::links::explore::SandboxReading;
use crate::model::links::play::{PlayRoute, RoundLink};
use crate::model::links::role::Role;
use crate::model::links::route::Route;
use crate::model::view::layers::{Edges, Labels, Layers, Overlay, odd_lines};
use crate::model::view::settings::Reading;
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
            ..Layers::new(now.board)
        };
        let masks = self.highlight.laid().map(|bit| Overlay::mask(&now.mask_set.masks, bit)).into_iter().collect();
        match self.way() {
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

    /// What is written on the squares: where each flip leads, or the zero square.
    fn notes(&self) -> Vec<(Square, Message)> {
        let Position { board, mask_set, .. } = self.now();
        let Some(basis) = &mask_set.basis else { return Vec::new() };
        let note = |square| {
            if self.display.zero_square && square == basis.zero_square() {
                Some((square, Message::new("explore-note-zero")))
            } else {
                self.display.destinations.then(|| (square, BareValue::of(self.name(basis.flip_for(board, square)))))
            }
        };
        board.size().squares().filter_map(note).collect()
    }

    pub fn working(&self) -> WorkingTable {
        let (now, size) = (self.now(), self.size());
        let (board, masks) = (&now.board, &now.mask_set.masks);
        if self.way() == SandboxReading::Lines {
            let squares = [(RowName::Value, now.pointer()), (RowName::Key, now.key), (RowName::Flip, now.flip())];
            let rows = squares.into_iter().filter_map(|(name, square)| Some(Row::place(name, size, square?)));
            return WorkingTable { size, masks: None, rows: rows.collect() };
        }
        // A number here could be taken for a square, which it is only where squares go by their codes.
        let are_codes = now.mask_set.kind != BasisKind::Quadrant || self.labels() == Labels::Chess;
        let code_row =
            |name, square: Option<Square>| Some(Row::bits(name, size, masks.code(square?)).called_code_if(are_codes));
        let mut rows =
            vec![Row::counts(masks, board, self.display.look), Row::bits(RowName::Value, size, masks.value(board))];
        rows.extend(code_row(RowName::Key, now.key));
        rows.extend(code_row(RowName::Flip, now.flip()));
        WorkingTable { size, masks: Some(self.highlight.mask_row(masks)), rows }
    }

    /// There are none unless the board is read by rows and columns.
    pub fn line_sums(&self) -> Vec<WorkingTable> {
        if self.way() != SandboxReading::Lines {
            return Vec::new();
        }
        Axis::BOTH.map(|axis| WorkingTable::line_sum(&self.now().board, axis, true)).into()
    }

    /// Masks that are no basis lead nowhere, so they have none.
    pub fn walk(&self) -> Option<Walk> {
        let Position { board, key, mask_set } = self.now();
        let (reading, look, labels) = (self.reading(), self.display.look, self.labels());
        Some(Walk { basis: mask_set.basis.clone()?, reading, look, labels, ..Walk::new(*board, *key) })
    }

    /// A round on these coins: the flipper's if there is a key, and else the guesser's.
    pub fn round(&self) -> Route {
        let Position { board, key, .. } = *self.now();
        let role = if key.is_some() { Role::Flipper } else { Role::Guesser };
        Route::Play(PlayRoute::Round(RoundLink { board: Some(board), key, ..RoundLink::new(role) }))
    }
}
