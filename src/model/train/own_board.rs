//! Checking an answer from a real board: copy its coins, commit to a square, and only then see the answer.

use serde::{Deserialize, Serialize};

use super::board_task::BoardTask;
use super::question::DrillQuestion;
use super::quiz::{Quiz, QuizAction, QuizEvent};
use crate::core::{Board, Size, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::contract::{Model, Opening};
use crate::model::links::role::Role;
use crate::model::links::route::Route;
use crate::model::links::train::{OwnBoardLink, TrainRoute};
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::layers::{Edges, Layers};
use crate::model::view::settings::{Look, Reading};
use crate::model::view::stroke::{Brush, Stroke};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OwnBoardPhase {
    Painting,
    /// A flipper says where the key is.
    Hiding,
    Answering(Box<Quiz>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnBoardAction {
    Paint(Stroke),
    Undo,
    Clear,
    SetRole(Role),
    Done,
    Hide(Square),
    Quiz(QuizAction),
    /// Back to the coins, as they were left.
    Edit,
}

messages! {
    enum OwnBoardMessage {
        Heads { heads: usize } = "train-own-heads",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnBoard {
    pub phase: OwnBoardPhase,
    pub role: Role,
    board: Board,
    /// The board before each stroke.
    earlier: Vec<Board>,
    #[serde(skip)]
    brush: Brush,
}

const SNAPSHOT: &str = "own-board";

impl OwnBoard {
    pub fn open(link: OwnBoardLink, opening: &mut Opening<'_, Progress>) -> Self {
        let own = Self::new(link);
        opening.snapshot_on_return(SNAPSHOT).filter(|earlier: &Self| earlier.route() == own.route()).unwrap_or(own)
    }

    pub fn new(link: OwnBoardLink) -> Self {
        let (board, role) = (link.board.unwrap_or(Board::tails(Size::EIGHT)), link.role.unwrap_or(Role::Guesser));
        Self { phase: OwnBoardPhase::Painting, role, board, earlier: Vec::new(), brush: Brush::default() }
    }

    /// Gold heads, so that the copy is easy to check against the table.
    pub fn layers(&self) -> Layers {
        Layers { edges: Edges::Numbers, ..Layers::unnumbered(self.board) }
    }

    pub fn heads(&self) -> Message {
        OwnBoardMessage::Heads { heads: self.board.heads().len() }.into()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_clear(&self) -> bool {
        !self.board.heads().is_empty()
    }

    fn ask(&mut self, key: Option<Square>) {
        let question = DrillQuestion::Whole(BoardTask { role: self.role, board: self.board, key });
        self.phase = OwnBoardPhase::Answering(Box::new(Quiz::new(question, Look::Coins, Reading::Lines)));
    }
}

impl Model for OwnBoard {
    type Action = OwnBoardAction;
    type Stored = Progress;

    fn apply(&mut self, action: OwnBoardAction) -> Vec<ProgressChange> {
        match (action, &mut self.phase) {
            (OwnBoardAction::Paint(stroke), OwnBoardPhase::Painting) => {
                self.earlier.extend(matches!(stroke, Stroke::Start(_)).then_some(self.board));
                self.board = self.brush.paint(self.board, stroke);
            }
            (OwnBoardAction::Undo, OwnBoardPhase::Painting) => self.board = self.earlier.pop().unwrap_or(self.board),
            (OwnBoardAction::Clear, OwnBoardPhase::Painting) => {
                self.earlier.push(self.board);
                self.board = Board::tails(self.board.size());
            }
            (OwnBoardAction::SetRole(role), OwnBoardPhase::Painting) => self.role = role,
            (OwnBoardAction::Done, OwnBoardPhase::Painting) if self.role == Role::Flipper => {
                self.phase = OwnBoardPhase::Hiding
            }
            (OwnBoardAction::Done, OwnBoardPhase::Painting) => self.ask(None),
            (OwnBoardAction::Hide(key), OwnBoardPhase::Hiding) if key <= self.board.size().last() => {
                self.ask(Some(key))
            }
            (OwnBoardAction::Quiz(input), OwnBoardPhase::Answering(quiz)) if input != QuizAction::Hint => {
                let event = quiz.apply(input);
                if event == Some(QuizEvent::Dismissed) {
                    self.phase = OwnBoardPhase::Painting;
                }
            }
            (OwnBoardAction::Edit, _) => self.phase = OwnBoardPhase::Painting,
            _ => {}
        }
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(SNAPSHOT, self))
    }

    fn route(&self) -> Option<Route> {
        let board = (self.board != Board::tails(Size::EIGHT)).then_some(self.board);
        Some(
            TrainRoute::OwnBoard(OwnBoardLink { board, role: (self.role != Role::Guesser).then_some(self.role) })
                .into(),
        )
    }
}
