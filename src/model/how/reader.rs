//! A board that is read as its coins are turned.

use crate::core::{Basis, Board, Code, Square};
use crate::model::basics::message::Message;
use crate::model::view::highlight::{Highlight, HighlightAction};
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::settings::Look;
use crate::model::view::working::{Row, WorkingTable};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardReader {
    pub board: Board,
    /// The coin that was turned last.
    pub turned: Option<Square>,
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

    #[must_use]
    pub fn with_first_mask_laid(self) -> Self {
        Self { highlight: Highlight { held: self.board.size().bits().next(), ..self.highlight }, ..self }
    }

    #[must_use]
    pub fn having_turned(self, square: Square) -> Self {
        Self { board: self.board.flipped(square), turned: Some(square), ..self }
    }

    pub fn apply(&mut self, action: ReaderAction) {
        let size = self.board.size();
        match action {
            ReaderAction::Turn(square) if square <= size.last() => *self = self.having_turned(square),
            ReaderAction::Turn(_) => {}
            ReaderAction::Highlight(action) => self.highlight.apply(action, size),
        }
    }

    fn basis(&self) -> Basis {
        Basis::quadrant(self.board.size())
    }

    /// The answers that the last coin changed.
    fn changed(&self) -> Code {
        self.turned.map(|square| self.basis().code(square)).unwrap_or_default()
    }

    fn counts(&self, board: &Board) -> Row {
        Row::counts(self.basis().masks(), board, Look::Coins).picking(self.changed())
    }

    fn table(&self, rows: Vec<Row>) -> WorkingTable {
        WorkingTable { size: self.board.size(), masks: Some(self.highlight.mask_row(self.basis().masks())), rows }
    }

    fn masked(&self) -> Layers {
        let mask = self.highlight.laid().map(|bit| Overlay::mask(self.basis().masks(), bit));
        Layers { masks: Vec::from_iter(mask), ..Layers::unnumbered(self.board) }
    }

    /// The board with its pointer, and how the answers narrow down to it.
    pub fn narrowing(&self) -> (Layers, WorkingTable) {
        let (basis, value) = (self.basis(), self.basis().value(&self.board));
        let left = Row::halvings(&basis, value);
        let table = self.table(vec![self.counts(&self.board), Row::sides(self.board.size(), value), left]);
        (Layers { pointer: Some(basis.square(value)), ..self.masked() }, table)
    }

    /// The board with its last coin marked, and the answers before and after that coin was turned.
    pub fn change(&self) -> (Layers, WorkingTable) {
        let before = self.turned.map_or(self.board, |square| self.board.flipped(square));
        let table = self.table(vec![
            Row::sides(self.board.size(), self.changed()).labelled(Message::new("row-coin-is")),
            self.counts(&before).labelled(Message::new("row-heads-before")),
            self.counts(&self.board).labelled(Message::new("row-heads-after")),
        ]);
        (self.masked().having_flipped(self.turned.into()), table)
    }
}
