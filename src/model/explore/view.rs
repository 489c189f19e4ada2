//! What the sandbox draws: its board, its working, and the small boards beside them.

use std::rc::Rc;

use super::display::SandboxReading;
use super::position::{BasisKind, MaskSet, Position};
use super::sandbox::Sandbox;
use crate::core::reading::{self, Narrowing};
use crate::core::rotation::turn_board;
use crate::core::{Axis, Board, Code, Masks, Size, Square};
use crate::model::basics::message::{BareValue, Message, Verbatim, messages};
use crate::model::basics::named::Labelled;
use crate::model::links::play::{PlayRoute, RoundLink};
use crate::model::links::role::Role;
use crate::model::links::route::Route;
use crate::model::view::layers::{Edges, Labels, Layers, Overlay, odd_lines};
use crate::model::view::settings::Reading;
use crate::model::view::working::{Row, RowName, WorkingTable};
use crate::model::walk::Walk;

/// A small board, with where it points.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub name: Message,
    pub layers: Layers,
    pub caption: SketchCaption,
    pub masks: Option<Masks>,
}

messages! {
    pub enum SketchCaption {
        Dot { pointer: Verbatim } = "explore-sketch-dot",
        NoDot = "explore-sketch-no-dot",
        SharedCode { code: Code } = "explore-note-code",
    }
}

impl Sandbox {
    pub(super) fn labels(&self) -> Labels {
        if self.display.chess_names && self.size() == Size::EIGHT {
            Labels::Chess
        } else {
            Layers::new(self.now().board).labels
        }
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

    /// What is written on the squares: shared codes, where each flip leads, or the zero square.
    fn notes(&self) -> Vec<(Square, Message)> {
        let Position { board, mask_set, .. } = self.now();
        let Some(basis) = &mask_set.basis else {
            let clashes = mask_set.masks.clashes().into_iter();
            return clashes
                .flat_map(|(code, squares)| {
                    squares.iter().map(move |square| (square, SketchCaption::SharedCode { code }.into()))
                })
                .collect();
        };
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

    pub fn line_sums(&self) -> Vec<WorkingTable> {
        Axis::BOTH.map(|axis| WorkingTable::line_sum(&self.now().board, axis, true)).into()
    }

    fn sketch(&self, name: Message, board: Board, mask_set: &MaskSet) -> Sketch {
        let pointer = mask_set.pointer(&board);
        let caption =
            pointer.map_or(SketchCaption::NoDot, |pointer| SketchCaption::Dot { pointer: self.name(pointer) });
        let layers = Layers { pointer, look: Some(self.display.look), ..Layers::unnumbered(board) };
        Sketch { name, layers, caption, masks: None }
    }

    /// The same coins under the basis in use, and under its rival.
    pub fn compared(&self) -> Vec<Sketch> {
        let now = self.now();
        let mask_sets = self.rival().into_iter().flat_map(|rival| [now.mask_set.clone(), rival]);
        let sketch = |mask_set: Rc<MaskSet>| Sketch {
            masks: Some(mask_set.masks.clone()),
            ..self.sketch(mask_set.kind.label(), now.board, &mask_set)
        };
        mask_sets.map(sketch).collect()
    }

    /// The coins after each number of quarter turns clockwise.
    pub fn turns(&self) -> Vec<Sketch> {
        let Position { board, mask_set, .. } = self.now();
        let names = [
            Message::new("explore-turned-none"),
            Message::new("explore-turned-right"),
            Message::new("explore-turned-half"),
            Message::new("explore-turned-left"),
        ];
        names
            .into_iter()
            .zip(0..)
            .map(|(name, quarters)| self.sketch(name, turn_board(board, quarters), mask_set))
            .collect()
    }

    /// Masks that are no basis lead nowhere, so they have none.
    pub fn walk(&self) -> Option<Walk> {
        let Position { board, key, mask_set } = self.now();
        let reading = if self.way() == SandboxReading::Lines { Reading::Lines } else { Reading::Masks };
        let (look, labels) = (self.display.look, self.labels());
        Some(Walk { basis: mask_set.basis.clone()?, reading, look, labels, ..Walk::new(*board, *key) })
    }

    /// A round on these coins: the flipper's if there is a key, and else the guesser's.
    pub fn round(&self) -> Route {
        let Position { board, key, .. } = *self.now();
        let role = if key.is_some() { Role::Flipper } else { Role::Guesser };
        Route::Play(PlayRoute::Round(RoundLink { board: Some(board), key, ..RoundLink::new(role) }))
    }
}
