//! Checking an answer from a real board: copy its coins, commit to a square, and only then see the answer.

use serde::{Deserialize, Serialize};

use super::quiz::{Quiz, QuizAction, QuizEvent};
use crate::core::{Axis, Board, Size, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::contract::{Model, PageContext};
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::links::role::Role;
use crate::model::links::route::Route;
use crate::model::links::train::{OwnBoardLink, TrainRoute};
use crate::model::problem::Problem;
use crate::model::problem::odd_lines::LineId;
use crate::model::solution::Deal;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::layers::{Edges, Layers, Overlay};
use crate::model::view::settings::{Look, Reading};
use crate::model::view::stroke::{Brush, Stroke};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OwnBoardPhase {
    Painting,
    /// A flipper says where the key is, and may have given its row or its column so far.
    Hiding(Option<LineId>),
    Answering(Box<Quiz>),
    /// The app has played the part, for someone with no partner.
    Shown(Deal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnBoardAction {
    Paint(Stroke),
    Undo,
    Clear,
    SetRole(Role),
    SetSize(Size),
    Done,
    /// Places the key, or answers the question.
    Quiz(QuizAction),
    Show,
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
    pub fn open(link: OwnBoardLink, context: &mut PageContext<'_, Progress>) -> Self {
        let own = Self::new(link);
        context.snapshot_on_return(SNAPSHOT).filter(|earlier: &Self| earlier.route() == own.route()).unwrap_or(own)
    }

    pub fn new(link: OwnBoardLink) -> Self {
        let (board, role) = (link.board.unwrap_or(Board::tails(Size::EIGHT)), link.role.unwrap_or(Role::Guesser));
        Self { phase: OwnBoardPhase::Painting, role, board, earlier: Vec::new(), brush: Brush::default() }
    }

    /// Gold heads, so that the copy is easy to check against the table.
    pub fn layers(&self) -> Layers {
        let coins = Layers { edges: Edges::Numbers, ..Layers::unnumbered(self.board) };
        match self.phase {
            OwnBoardPhase::Hiding(Some(line)) => {
                Layers { masks: vec![Overlay::plain(line.squares(self.size())).uncounted()], ..coins }
            }
            OwnBoardPhase::Shown(deal) => deal.solved(Reading::Lines).marked_on(Layers { key: deal.key, ..coins }),
            _ => coins,
        }
    }

    pub fn size(&self) -> Size {
        self.board.size()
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

    /// Takes the key as a square, or as a row and a column. Of two digits, the row comes first.
    fn hide(&mut self, input: QuizAction, earlier: Option<LineId>) {
        let size = self.size();
        let line = match (input, earlier) {
            (QuizAction::Square(key), _) if key <= size.last() => return self.ask(Some(key)),
            (QuizAction::Line(line), _) => line,
            (QuizAction::Digit(number), Some(LineId { axis: Axis::Row, .. })) => LineId { axis: Axis::Column, number },
            (QuizAction::Digit(number), _) => LineId { axis: Axis::Row, number },
            (QuizAction::Erase, _) => {
                self.phase = OwnBoardPhase::Hiding(None);
                return;
            }
            _ => return,
        };
        match earlier {
            _ if !line.is_on(size) => {}
            Some(other) if other.axis != line.axis => self.ask((line.squares(size) & other.squares(size)).first()),
            _ => self.phase = OwnBoardPhase::Hiding(Some(line)),
        }
    }

    fn replace_with_tails(&mut self, size: Size) {
        self.earlier.push(self.board);
        self.board = Board::tails(size);
    }

    fn ask(&mut self, key: Option<Square>) {
        let question = Problem::Whole(Deal { role: self.role, board: self.board, key });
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
            (OwnBoardAction::Clear, OwnBoardPhase::Painting) => self.replace_with_tails(self.size()),
            (OwnBoardAction::SetSize(size), OwnBoardPhase::Painting)
                if size != self.board.size() && SMALL_OR_FULL.contains(&size) =>
            {
                self.replace_with_tails(size);
            }
            (OwnBoardAction::SetRole(role), OwnBoardPhase::Painting) => self.role = role,
            (OwnBoardAction::Done, OwnBoardPhase::Painting) if self.role == Role::Flipper => {
                self.phase = OwnBoardPhase::Hiding(None);
            }
            (OwnBoardAction::Done, OwnBoardPhase::Painting) => self.ask(None),
            (OwnBoardAction::Quiz(input), &mut OwnBoardPhase::Hiding(earlier)) => self.hide(input, earlier),
            (OwnBoardAction::Show, OwnBoardPhase::Answering(quiz)) if quiz.given().is_none() => {
                if let Problem::Whole(deal) = quiz.question {
                    self.phase = OwnBoardPhase::Shown(deal);
                }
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
