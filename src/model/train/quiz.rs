//! Asking a question, taking its answer, and holding a missed board until it is dismissed.

use serde::{Deserialize, Serialize};

use super::answer_keys::AnswerKeys;
use super::question::DrillFigure;
use super::review::MiscountReview;
use crate::core::{Axis, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::problem::Problem;
use crate::model::problem::odd_lines::{LineId, OddLines};
use crate::model::solution::steps::SolutionStep;
use crate::model::view::facts::SlipMessage;
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::layers::{Labels, Layers, Overlay};
use crate::model::view::settings::{Look, Reading};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuizAction {
    Digit(u8),
    Erase,
    /// Ends a number of one digit, or dismisses a missed board.
    Enter,
    Square(Square),
    Line(LineId),
    Hint,
    /// Starts to look for the miscount on a missed board.
    Review,
    Compare,
    Dismiss,
}

/// What the owner of a quiz must act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuizEvent {
    Right,
    Missed(u8),
    Dismissed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum QuizStage {
    Asking,
    /// The board stays, with the answer that was given.
    Answered(u8),
    Reviewing(MiscountReview),
}

messages! {
    enum MissMessage {
        Gave { given: Message } = "train-missed-gave",
        Chose { row: u8, column: u8 } = "train-missed-chose",
        Counted { axis: Axis, line: u8 } = "train-missed-line",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    pub question: Problem,
    /// How many questions came before this one.
    pub number: u32,
    pub stage: QuizStage,
    pub typed: Vec<u8>,
    pub is_hinted: bool,
    pub look: Look,
    pub reading: Reading,
    /// The question before this one and its answer, unless it was held on screen.
    last: Option<(Problem, u8)>,
}

impl Quiz {
    pub fn new(question: Problem, look: Look, reading: Reading) -> Self {
        let stage = QuizStage::Asking;
        Self { question, number: 0, stage, typed: Vec::new(), is_hinted: false, look, reading, last: None }
    }

    /// Moves on. How the last question went stays in view, if the player has not dismissed it.
    pub fn ask(&mut self, question: Problem) {
        let last = if self.is_held() { None } else { self.given().map(|given| (self.question.clone(), given)) };
        *self = Self { number: self.number + 1, last, ..Self::new(question, self.look, self.reading) };
    }

    pub fn given(&self) -> Option<u8> {
        match self.stage {
            QuizStage::Asking => None,
            QuizStage::Answered(given) => Some(given),
            QuizStage::Reviewing(review) => Some(review.given.number()),
        }
    }

    /// Whether a missed board is being held on screen, waiting to be dismissed.
    pub fn is_held(&self) -> bool {
        self.given().is_some_and(|given| given != self.question.answer())
            && matches!(self.question.scene(self.look), DrillFigure::Board(_))
    }

    /// The search for a miscount goes by rows and columns.
    pub fn can_review(&self) -> bool {
        self.has_missed_a_board() && self.reading == Reading::Lines
    }

    fn has_missed_a_board(&self) -> bool {
        self.is_held() && matches!((&self.question, &self.stage), (Problem::Whole(_), QuizStage::Answered(_)))
    }

    pub fn apply(&mut self, input: QuizAction) -> Option<QuizEvent> {
        match (input, &self.question) {
            _ if self.stage == QuizStage::Asking => {
                let given = self.take(input)?;
                (self.stage, self.typed) = (QuizStage::Answered(given), Vec::new());
                return Some(if given == self.question.answer() { QuizEvent::Right } else { QuizEvent::Missed(given) });
            }
            (QuizAction::Dismiss | QuizAction::Enter, _) if self.is_held() => return Some(QuizEvent::Dismissed),
            (QuizAction::Review, &Problem::Whole(deal)) if self.can_review() => {
                self.stage = QuizStage::Reviewing(MiscountReview::new(deal, Square::new(self.given()?)));
            }
            _ => {}
        }
        if let QuizStage::Reviewing(review) = &mut self.stage {
            match input {
                QuizAction::Line(line) => (review.lines, review.is_compared) = (review.lines.toggled(line), false),
                QuizAction::Compare => review.is_compared = true,
                _ => {}
            }
        }
        None
    }

    /// The answer, if this input completes one.
    fn take(&mut self, input: QuizAction) -> Option<u8> {
        match (input, self.question.keys()) {
            (QuizAction::Digit(digit), keys) if keys.digits().contains(&digit) => {
                self.typed.push(digit);
                return keys.read(&self.typed);
            }
            (QuizAction::Enter, AnswerKeys::Decimal) => return self.typed.first().copied(),
            (QuizAction::Square(square), keys) if keys.board().is_some_and(|size| square <= size.last()) => {
                return Some(square.number());
            }
            (QuizAction::Line(line), AnswerKeys::Line) => return Some(line.index()),
            (QuizAction::Erase, _) => self.typed.truncate(self.typed.len().saturating_sub(1)),
            (QuizAction::Hint, _) => self.is_hinted = true,
            _ => {}
        }
        None
    }

    pub fn scene(&self) -> DrillFigure {
        match self.question.scene(self.look) {
            DrillFigure::Board(layers) => self.marked(*layers).into(),
            figures => figures,
        }
    }

    fn marked(&self, mut layers: Layers) -> Layers {
        if let (AnswerKeys::Place(size), Some(&row)) = (self.question.keys(), self.typed.first()) {
            layers.masks.push(Overlay::plain(size.line(Axis::Row, row)));
        }
        if let Problem::Whole(_) = self.question {
            match self.reading {
                Reading::Lines if self.is_hinted => layers = layers.with_odd_lines(),
                Reading::Masks if self.is_hinted || self.given().is_some() => layers.labels = Labels::Marked,
                _ => {}
            }
        }
        let Some(given) = self.given() else { return layers };
        let mut layers = self.question.solved(layers);
        if self.question.keys().board().is_some() && self.is_held() {
            layers.wrong = Square::new(given).into();
        }
        if let QuizStage::Reviewing(review) = self.stage { review.drawn_on(layers) } else { layers }
    }

    pub fn prompt(&self) -> Message {
        match self.stage {
            QuizStage::Reviewing(_) => Message::new("train-ask-lines"),
            _ => self.question.prompt(),
        }
    }

    /// The lines to show as odd: the player's own, or their friend's.
    pub fn odd_lines(&self) -> Option<OddLines> {
        match self.stage {
            QuizStage::Reviewing(review) => Some(review.lines),
            _ => self.question.friends_count(),
        }
    }

    pub fn feedback(&self) -> Option<Feedback> {
        match self.stage {
            QuizStage::Reviewing(review) => {
                review.is_compared.then(|| Feedback { tone: Tone::Hint, sentences: review.finding() })
            }
            QuizStage::Answered(given) => Some(self.judge(&self.question, given)),
            QuizStage::Asking if self.is_hinted => {
                let sentences = match self.question {
                    Problem::Whole(deal) => deal.solved(self.reading).summary(),
                    _ => self.question.working(self.reading),
                };
                Some(Feedback { tone: Tone::Hint, sentences })
            }
            QuizStage::Asking => self.last.as_ref().map(|(question, given)| self.judge(question, *given)),
        }
    }

    fn judge(&self, question: &Problem, given: u8) -> Feedback {
        if given == question.answer() {
            Feedback { tone: Tone::Right, sentences: self.confirmation(question) }
        } else {
            Feedback { tone: Tone::Wrong, sentences: self.correction(question, given) }
        }
    }

    fn confirmation(&self, question: &Problem) -> Vec<Message> {
        let has_board = matches!(question.scene(self.look), DrillFigure::Board(_));
        let reason = match question {
            // Under a new board, a bare "Right" would seem to be about that one.
            _ if has_board && self.given().is_none() => return vec![Message::new("train-was-right")],
            Problem::Whole(deal) => deal.solved(self.reading).conclusion(),
            _ => question.working(self.reading),
        };
        [vec![Message::new("train-right")], reason].concat()
    }

    fn correction(&self, question: &Problem, given: u8) -> Vec<Message> {
        let context = match (question, question.keys()) {
            (Problem::Corner { .. }, _) | (_, AnswerKeys::OddEven | AnswerKeys::PassFail) => {
                Message::new("train-missed")
            }
            (_, AnswerKeys::Place(size)) => {
                let (row, column) = size.place(Square::new(given));
                MissMessage::Chose { row, column }.into()
            }
            (_, AnswerKeys::Line) => {
                let LineId { axis, number } = LineId::from_index(given);
                MissMessage::Counted { axis, line: number }.into()
            }
            (_, keys) => MissMessage::Gave { given: keys.spell(given) }.into(),
        };
        let mut said = vec![context];
        if let Problem::Whole(deal) = question {
            let solution = deal.solved(self.reading);
            said.extend(solution.conclusion());
            let slip = solution.slips(Square::new(given)).first().map(|&slip| SlipMessage::from(slip).into());
            let wrong_bit =
                solution.wrong_bits(Square::new(given)).ones().next().filter(|_| self.reading == Reading::Masks);
            said.extend(slip.or(wrong_bit.map(|bit| solution.explain(SolutionStep::Mask(bit)))));
        } else {
            said.extend(question.working(self.reading));
        }
        said
    }

    /// The working of a missed board. It is kept apart, so that the player can give their own lines first.
    pub fn steps(&self) -> Option<Vec<Message>> {
        match self.question {
            Problem::Whole(deal) if self.has_missed_a_board() => Some(deal.solved(self.reading).summary()),
            _ => None,
        }
    }
}
