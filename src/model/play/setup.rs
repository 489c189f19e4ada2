//! The warden's turn: the first press hides the key, and later ones turn coins.

use strum::{EnumMessage, VariantArray};

use crate::core::{Board, Dice, Face, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::view::layers::Layers;
use crate::model::view::stroke::{Brush, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, VariantArray)]
pub enum SetupTool {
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
    pub tool: SetupTool,
    /// What the last press did, for a screen reader.
    pub news: Option<SetupNews>,
    /// Whether Done was pressed too soon.
    pub lacks_key: bool,
    brush: Brush,
    /// The coins before each press, stroke or mix.
    earlier: Vec<Board>,
}

#[derive(Clone, Copy, Debug)]
pub enum SetupAction {
    Press(Square),
    PlaceKey(Square),
    Stroke(Stroke),
    Use(SetupTool),
    Mix(u64),
    Undo,
}

messages! {
    pub enum SetupNews {
        Key { key: Square } = "setup-key-is-under",
        Turned { square: Square, heads: bool } = "setup-turned",
        Mixed = "setup-mixed",
    }
}

impl Setup {
    pub fn new(board: Board, key: Option<Square>) -> Self {
        let tool = if key.is_some() { SetupTool::Coins } else { SetupTool::Key };
        Self { board, key, tool, news: None, lacks_key: false, brush: Brush::default(), earlier: Vec::new() }
    }

    pub fn apply(&mut self, action: SetupAction) {
        let (before, size) = (self.board, self.board.size());
        match action {
            SetupAction::Undo => return (self.board, self.news) = (self.earlier.pop().unwrap_or(before), None),
            SetupAction::Press(square) | SetupAction::PlaceKey(square) if square > size.last() => {}
            SetupAction::Press(square) if self.tool != SetupTool::Key => {
                self.board = self.board.flipped(square);
                self.news = Some(SetupNews::Turned { square, heads: self.board.face(square) == Face::Heads });
            }
            SetupAction::Press(key) | SetupAction::PlaceKey(key) => {
                (self.key, self.news) = (Some(key), Some(SetupNews::Key { key }));
                (self.tool, self.lacks_key) = (SetupTool::Coins, false);
            }
            SetupAction::Stroke(stroke) => (self.board, self.news) = (self.brush.paint(self.board, stroke), None),
            SetupAction::Use(tool) => self.tool = tool,
            SetupAction::Mix(seed) => (self.board, self.news) = (Dice::new(seed).board(size), Some(SetupNews::Mixed)),
        }
        if self.board != before && !matches!(action, SetupAction::Stroke(Stroke::Reach(_))) {
            self.earlier.push(before);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Ends the turn, if the key is hidden.
    pub fn finish(&mut self) -> Option<Square> {
        self.lacks_key = self.key.is_none();
        self.key
    }

    pub fn title(&self) -> Message {
        match self.tool {
            SetupTool::Key => Message::new("setup-hide"),
            SetupTool::Coins | SetupTool::Paint => Message::new("setup-turn"),
        }
    }

    pub fn advice(&self) -> Message {
        match self.tool {
            SetupTool::Key => Message::new("setup-hide-advice"),
            SetupTool::Coins => Message::new("setup-turn-advice"),
            SetupTool::Paint => Message::new("setup-paint-advice"),
        }
    }

    pub fn layers(&self) -> Layers {
        Layers { key: self.key, ..Layers::unnumbered(self.board) }
    }
}
