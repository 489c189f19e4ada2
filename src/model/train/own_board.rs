//! Checking an answer from a real board: copy its coins, commit to a square, and only then see the answer.

use super::position::{Part, Position};
use super::question::Question;
use super::quiz::{Event, Input, Quiz};
use super::route::TrainRoute;
use crate::core::{Board, Size, Square};
use crate::model::Model;
use crate::model::layers::{Edges, Layers};
use crate::model::message::{Message, messages};
use crate::model::progress::Change;
use crate::model::route::Route;
use crate::model::settings::{Look, Reading};
use crate::model::stroke::{Brush, Stroke};

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Painting,
    /// A flipper says where the key is.
    Hiding,
    Answering(Box<Quiz>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Paint(Stroke),
    Undo,
    Clear,
    Part(Part),
    Done,
    Hide(Square),
    Quiz(Input),
    /// Back to the coins, as they were left.
    Edit,
}

messages! {
    enum Said {
        Heads { heads: usize } = "train-own-heads",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnBoard {
    pub phase: Phase,
    pub part: Part,
    board: Board,
    /// The board before each stroke.
    earlier: Vec<Board>,
    brush: Brush,
}

impl OwnBoard {
    pub fn open(board: Option<Board>) -> Self {
        let board = board.unwrap_or(Board::tails(Size::EIGHT));
        Self {
            phase: Phase::Painting,
            part: Part::Guesser,
            board,
            earlier: Vec::new(),
            brush: Brush::default(),
        }
    }

    /// Gold heads, so that the copy is easy to check against the table.
    pub fn layers(&self) -> Layers {
        Layers { edges: Edges::Numbers, ..Layers::unnumbered(self.board) }
    }

    pub fn heads(&self) -> Message {
        Said::Heads { heads: self.board.heads().len() }.into()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_clear(&self) -> bool {
        !self.board.heads().is_empty()
    }

    fn ask(&mut self, key: Option<Square>) {
        let question = Question::Whole(Position { part: self.part, board: self.board, key });
        self.phase = Phase::Answering(Box::new(Quiz::new(question, Look::Coins, Reading::Lines)));
    }
}

impl Model for OwnBoard {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        match (action, &mut self.phase) {
            (Action::Paint(stroke), Phase::Painting) => {
                self.earlier.extend(matches!(stroke, Stroke::Start(_)).then_some(self.board));
                self.board = self.brush.paint(self.board, stroke);
            }
            (Action::Undo, Phase::Painting) => self.board = self.earlier.pop().unwrap_or(self.board),
            (Action::Clear, Phase::Painting) => {
                self.earlier.push(self.board);
                self.board = Board::tails(self.board.size());
            }
            (Action::Part(part), Phase::Painting) => self.part = part,
            (Action::Done, Phase::Painting) if self.part == Part::Flipper => self.phase = Phase::Hiding,
            (Action::Done, Phase::Painting) => self.ask(None),
            (Action::Hide(key), Phase::Hiding) if key <= self.board.size().last() => self.ask(Some(key)),
            (Action::Quiz(input), Phase::Answering(quiz)) if input != Input::Hint => {
                let event = quiz.apply(input);
                if event == Some(Event::Dismissed) {
                    self.phase = Phase::Painting;
                }
            }
            (Action::Edit, _) => self.phase = Phase::Painting,
            _ => {}
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        Some(TrainRoute::OwnBoard(self.can_clear().then_some(self.board)).into())
    }
}
