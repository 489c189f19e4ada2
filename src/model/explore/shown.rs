//! What the sandbox draws: its board, its working, and the small boards beside them.

use std::rc::Rc;

use super::display::Way;
use super::position::{BasisKind, Plan, Position};
use super::sandbox::Sandbox;
use crate::core::reading::{self, Narrowing};
use crate::core::rotation::turn_board;
use crate::core::{Axis, Bit, Board, Code, Masks, Size, Square};
use crate::model::layers::{Edges, Labels, Layers, Overlay, odd_lines};
use crate::model::message::{Bare, Message, Typed, messages};
use crate::model::named::Labelled;
use crate::model::play::role::Role;
use crate::model::play::route::{PlayRoute, RoundLink};
use crate::model::route::Route;
use crate::model::settings::Reading;
use crate::model::walk::Walk;
use crate::model::written::{Column, Content, Row, RowName, Written};

/// A small board, with where it points.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub name: Message,
    pub layers: Layers,
    pub caption: Label,
    pub masks: Option<Masks>,
}

messages! {
    pub enum Label {
        Dot { dot: Typed } = "explore-sketch-dot",
        NoDot = "explore-sketch-no-dot",
        SharedCode { code: Code } = "explore-note-code",
        OddLine { axis: Axis } = "explore-odd-line",
    }
}

impl Sandbox {
    pub(super) fn labels(&self) -> Labels {
        if self.display.chess_names && self.size() == Size::EIGHT { Labels::Chess } else { Labels::Numbers }
    }

    pub(super) fn narrowing(&self) -> Narrowing {
        let step = self.levels().iter().position(|&level| level == self.display.level).unwrap_or(0);
        reading::quadrants(&self.now().board)[step]
    }

    pub(super) fn rival(&self) -> Option<Rc<Plan>> {
        self.drawer.find(self.display.rival?, self.size())
    }

    pub fn layers(&self) -> Layers {
        let (now, labels) = (self.now(), self.labels());
        let layers = Layers {
            look: Some(self.display.look),
            labels,
            edges: if labels == Labels::Chess { Edges::Chess } else { Edges::Binary },
            key: now.key,
            flips: now.flip().into(),
            dot: now.dot(),
            notes: self.notes(),
            ..Layers::new(now.board)
        };
        let masks = self.lens.laid().map(|bit| Overlay::mask(&now.plan.masks, bit)).into_iter().collect();
        match self.way() {
            Way::Masks => Layers { masks, ..layers },
            Way::Lines => Layers { edges: Edges::Binary, odd_lines: odd_lines(&now.board), ..layers },
            Way::Quadrants => Layers { masks, ..layers }.narrowed_to(self.narrowing().region),
        }
    }

    /// What is written on the squares: shared codes, where each flip leads, or the zero square.
    fn notes(&self) -> Vec<(Square, Message)> {
        let Position { board, plan, .. } = self.now();
        let Some(basis) = &plan.basis else {
            let clashes = plan.masks.clashes().into_iter();
            return clashes
                .flat_map(|(code, squares)| {
                    squares.iter().map(move |square| (square, Label::SharedCode { code }.into()))
                })
                .collect();
        };
        let note = |square| {
            if self.display.zero_square && square == basis.zero_square() {
                Some((square, Message::new("explore-note-zero")))
            } else {
                self.display
                    .destinations
                    .then(|| (square, Bare::of(self.name(basis.flip_for(board, square)))))
            }
        };
        board.size().squares().filter_map(note).collect()
    }

    pub fn working(&self) -> Written {
        let (now, size) = (self.now(), self.size());
        let (board, masks) = (&now.board, &now.plan.masks);
        if self.way() == Way::Lines {
            let squares = [(RowName::Value, now.dot()), (RowName::Key, now.key), (RowName::Flip, now.flip())];
            let rows = squares.into_iter().filter_map(|(name, square)| Some(Row::place(name, size, square?)));
            return Written { size, masks: None, rows: rows.collect() };
        }
        // A number here could be taken for a square, which it is only where squares go by their codes.
        let are_codes = now.plan.kind != BasisKind::Quadrant || self.labels() == Labels::Chess;
        let code_row = |name, square: Option<Square>| {
            Some(Row::bits(name, size, masks.code(square?)).called_code_if(are_codes))
        };
        let mut rows = vec![
            Row::counts(masks, board, self.display.look),
            Row::bits(RowName::Value, size, masks.value(board)),
        ];
        rows.extend(code_row(RowName::Key, now.key));
        rows.extend(code_row(RowName::Flip, now.flip()));
        Written { size, masks: Some(self.lens.mask_row(masks)), rows }
    }

    /// The numbers of the odd rows, and of the odd columns, one under another and added without carry.
    pub fn stacks(&self) -> Vec<Written> {
        let (board, size) = (&self.now().board, self.size());
        let stack = |axis| {
            let shift = if axis == Axis::Row { size.bits_along(Axis::Column) } else { 0 };
            let row = |name, number: u8| {
                let digit =
                    |index| (Column::Bit(Bit::new(index + shift)), Content::Number(number >> index & 1));
                Row::new(name, (0..size.bits_along(axis)).rev().map(digit))
                    .with_total(Content::Number(number))
            };
            let odd = odd_lines(board).into_iter().filter(|line| line.0 == axis).map(|line| line.1);
            let total = odd.clone().fold(0, |total, line| total ^ line);
            let terms = odd.map(|line| row(RowName::Number, line).labelled(Label::OddLine { axis }));
            Written { size, masks: None, rows: terms.chain([row(RowName::Result, total)]).collect() }
        };
        if self.way() == Way::Lines { Axis::BOTH.map(stack).into() } else { Vec::new() }
    }

    fn sketch(&self, name: Message, board: Board, plan: &Plan) -> Sketch {
        let dot = plan.dot(&board);
        let caption = dot.map_or(Label::NoDot, |dot| Label::Dot { dot: self.name(dot) });
        let layers = Layers { dot, look: Some(self.display.look), ..Layers::unnumbered(board) };
        Sketch { name, layers, caption, masks: None }
    }

    /// The same coins under the basis in use, and under its rival.
    pub fn compared(&self) -> Vec<Sketch> {
        let now = self.now();
        let plans = self.rival().into_iter().flat_map(|rival| [now.plan.clone(), rival]);
        let sketch = |plan: Rc<Plan>| Sketch {
            masks: Some(plan.masks.clone()),
            ..self.sketch(plan.kind.label(), now.board, &plan)
        };
        plans.map(sketch).collect()
    }

    /// The coins after each number of quarter turns clockwise.
    pub fn turns(&self) -> Vec<Sketch> {
        let Position { board, plan, .. } = self.now();
        let names = [
            Message::new("explore-turned-none"),
            Message::new("explore-turned-right"),
            Message::new("explore-turned-half"),
            Message::new("explore-turned-left"),
        ];
        names
            .into_iter()
            .zip(0..)
            .map(|(name, quarters)| self.sketch(name, turn_board(board, quarters), plan))
            .collect()
    }

    /// Masks that are no basis lead nowhere, so they have none.
    pub fn walk(&self) -> Option<Walk> {
        let Position { board, key, plan } = self.now();
        let reading = if self.way() == Way::Lines { Reading::Lines } else { Reading::Masks };
        let (look, labels) = (self.display.look, self.labels());
        Some(Walk { basis: plan.basis.clone()?, reading, look, labels, ..Walk::new(*board, *key) })
    }

    /// A round on these coins: the flipper's if there is a key, and else the guesser's.
    pub fn round(&self) -> Route {
        let Position { board, key, .. } = *self.now();
        let role = if key.is_some() { Role::Flipper } else { Role::Guesser };
        Route::Play(PlayRoute::Round(RoundLink { board: Some(board), key, ..RoundLink::new(role) }))
    }
}
