//! A board whose lamps and pointer follow its coins as they are turned.

use crate::core::{Basis, Board, Square};
use crate::model::basics::message::Message;
use crate::model::view::highlight::{Highlight, HighlightAction};
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::settings::Look;
use crate::model::view::stripes::{LampFact, Stripes};
use crate::model::view::working::{Row, WorkingTable};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardReader {
    pub board: Board,
    /// The coin that was turned last.
    turned: Option<Square>,
    highlight: Highlight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReaderAction {
    Turn(Square),
    Highlight(HighlightAction),
}

impl BoardReader {
    pub fn new(board: Board) -> Self {
        Self { board, turned: None, highlight: Highlight::default() }
    }

    pub fn apply(&mut self, action: ReaderAction) {
        let size = self.board.size();
        match action {
            ReaderAction::Turn(square) if square <= size.last() => {
                self.board = self.board.flipped(square);
                self.turned = Some(square);
            }
            ReaderAction::Turn(_) => {}
            ReaderAction::Highlight(action) => self.highlight.apply(action, size),
        }
    }

    pub fn layers(&self) -> Layers {
        let basis = Basis::quadrant(self.board.size());
        let stripes = Stripes { line: self.turned, ..Stripes::of(&self.board) };
        Layers {
            pointer: Some(basis.pointed(&self.board)),
            masks: Vec::from_iter(self.highlight.laid().map(|bit| Overlay::mask(basis.masks(), bit))),
            ..Layers::unnumbered(self.board).with_stripes(stripes)
        }
    }

    pub fn working(&self) -> WorkingTable {
        let size = self.board.size();
        let basis = Basis::quadrant(size);
        let rows =
            vec![Row::counts(basis.masks(), &self.board, Look::Coins), Row::lamps(size, Stripes::of(&self.board))];
        WorkingTable { size, masks: Some(self.highlight.mask_row(basis.masks())), rows }
    }

    /// The count of the mask that is laid.
    pub fn count(&self) -> Option<Message> {
        self.highlight.laid().map(|bit| LampFact::count(&self.board, bit, Look::Coins).into())
    }
}
