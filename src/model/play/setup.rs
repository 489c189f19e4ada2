//! The warden's turn: the first press hides the key, and later ones turn coins.

use strum::{EnumMessage, VariantArray};

use crate::core::{Board, Dice, Face, Square};
use crate::model::layers::Layers;
use crate::model::message::{Message, messages};
use crate::model::stroke::{Brush, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, VariantArray)]
pub enum Tool {
    #[strum(message = "setup-tool-coins")]
    Coins,
    #[strum(message = "setup-tool-paint")]
    Paint,
    #[strum(message = "setup-tool-key")]
    Key,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub board: Board,
    pub key: Option<Square>,
    pub tool: Tool,
    /// What the last press did, for a screen reader.
    pub news: Option<News>,
    /// Whether Done was pressed too soon.
    pub lacks_key: bool,
    brush: Brush,
}

#[derive(Clone, Copy, Debug)]
pub enum SetupAction {
    Press(Square),
    PlaceKey(Square),
    Stroke(Stroke),
    Use(Tool),
    Mix(u64),
}

messages! {
    pub enum News {
        Key { key: Square } = "setup-key-is-under",
        Turned { square: Square, heads: bool } = "setup-turned",
        Mixed = "setup-mixed",
    }
}

impl Setup {
    pub fn new(board: Board, key: Option<Square>) -> Self {
        let tool = if key.is_some() { Tool::Coins } else { Tool::Key };
        Self { board, key, tool, news: None, lacks_key: false, brush: Brush::default() }
    }

    pub fn apply(&mut self, action: SetupAction) {
        let size = self.board.size();
        match action {
            SetupAction::Press(square) | SetupAction::PlaceKey(square) if square > size.last() => {}
            SetupAction::Press(square) if self.tool != Tool::Key => {
                self.board = self.board.flipped(square);
                self.news = Some(News::Turned { square, heads: self.board.face(square) == Face::Heads });
            }
            SetupAction::Press(key) | SetupAction::PlaceKey(key) => {
                *self = Self { news: Some(News::Key { key }), ..Self::new(self.board, Some(key)) };
            }
            SetupAction::Stroke(stroke) => {
                (self.board, self.news) = (self.brush.paint(self.board, stroke), None)
            }
            SetupAction::Use(tool) => self.tool = tool,
            SetupAction::Mix(seed) => {
                (self.board, self.news) = (Dice::new(seed).board(size), Some(News::Mixed))
            }
        }
    }

    /// Ends the turn, if the key is hidden.
    pub fn finish(&mut self) -> Option<Square> {
        self.lacks_key = self.key.is_none();
        self.key
    }

    pub fn title(&self) -> Message {
        match self.tool {
            Tool::Key => Message::new("setup-hide"),
            Tool::Coins | Tool::Paint => Message::new("setup-turn"),
        }
    }

    pub fn advice(&self) -> Message {
        match self.tool {
            Tool::Key => Message::new("setup-hide-advice"),
            Tool::Coins => Message::new("setup-turn-advice"),
            Tool::Paint => Message::new("setup-paint-advice"),
        }
    }

    pub fn layers(&self) -> Layers {
        Layers { key: self.key, ..Layers::unnumbered(self.board) }
    }
}
