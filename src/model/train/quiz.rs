//! Asking a question, taking its answer, and holding a missed board until it is dismissed.

use super::keys::Keys;
use super::odd_lines::{LineId, OddLines};
use super::question::{Question, Scene};
use super::review::Review;
use crate::core::{Axis, Square};
use crate::model::layers::{Layers, Overlay};
use crate::model::message::{Message, messages};
use crate::model::settings::{Look, Reading};
use crate::model::voice::Tone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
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
pub enum Event {
    Right,
    Missed(u8),
    Dismissed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// The board stays, with the answer that was given.
    Answered(u8),
    Reviewing(Review),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub tone: Tone,
    pub said: Vec<Message>,
}

messages! {
    enum Said {
        Gave { given: Message } = "train-missed-gave",
        Chose { row: u8, column: u8 } = "train-missed-chose",
        Counted { axis: Axis, line: u8 } = "train-missed-line",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub question: Question,
    /// How many questions came before this one.
    pub number: u32,
    pub stage: Stage,
    pub typed: Vec<u8>,
    pub is_hinted: bool,
    pub look: Look,
    pub reading: Reading,
    /// The question before this one and its answer, unless it was held on screen.
    last: Option<(Question, u8)>,
}

impl Quiz {
    pub fn new(question: Question, look: Look, reading: Reading) -> Self {
        let stage = Stage::Asking;
        Self { question, number: 0, stage, typed: Vec::new(), is_hinted: false, look, reading, last: None }
    }

    /// Moves on. How the last question went stays in view, if the player has not dismissed it.
    pub fn ask(&mut self, question: Question) {
        let last = self.given().filter(|_| !self.is_held()).map(|given| (self.question.clone(), given));
        *self = Self { number: self.number + 1, last, ..Self::new(question, self.look, self.reading) };
    }

    pub fn given(&self) -> Option<u8> {
        match self.stage {
            Stage::Asking => None,
            Stage::Answered(given) => Some(given),
            Stage::Reviewing(review) => Some(review.given.number()),
        }
    }

    /// Whether a missed board is waiting to be dismissed.
    pub fn is_held(&self) -> bool {
        self.given().is_some_and(|given| given != self.question.answer())
            && matches!(self.question.scene(self.look), Scene::Board(_))
    }

    pub fn can_review(&self) -> bool {
        self.is_held() && matches!((&self.question, &self.stage), (Question::Whole(_), Stage::Answered(_)))
    }

    pub fn apply(&mut self, input: Input) -> Option<Event> {
        match (input, &self.question) {
            _ if self.stage == Stage::Asking => {
                let given = self.take(input)?;
                (self.stage, self.typed) = (Stage::Answered(given), Vec::new());
                return Some(if given == self.question.answer() {
                    Event::Right
                } else {
                    Event::Missed(given)
                });
            }
            (Input::Dismiss | Input::Enter, _) if self.is_held() => return Some(Event::Dismissed),
            (Input::Review, &Question::Whole(position)) if self.can_review() => {
                self.stage = Stage::Reviewing(Review::new(position, Square::new(self.given()?)));
            }
            _ => {}
        }
        if let Stage::Reviewing(review) = &mut self.stage {
            match input {
                Input::Line(line) => (review.lines, review.is_compared) = (review.lines.toggled(line), false),
                Input::Compare => review.is_compared = true,
                _ => {}
            }
        }
        None
    }

    /// The answer, if this input completes one.
    fn take(&mut self, input: Input) -> Option<u8> {
        match (input, self.question.keys()) {
            (Input::Digit(digit), keys) if keys.digits().contains(&digit) => {
                self.typed.push(digit);
                return keys.read(&self.typed);
            }
            (Input::Enter, Keys::Decimal) => return self.typed.first().copied(),
            (Input::Square(square), Keys::Place(size)) if square <= size.last() => {
                return Some(square.number());
            }
            (Input::Line(line), Keys::Line) => return Some(line.index()),
            (Input::Erase, _) => self.typed.truncate(self.typed.len().saturating_sub(1)),
            (Input::Hint, _) => self.is_hinted = true,
            _ => {}
        }
        None
    }

    pub fn scene(&self) -> Scene {
        match self.question.scene(self.look) {
            Scene::Board(layers) => self.marked(*layers).into(),
            figures => figures,
        }
    }

    fn marked(&self, mut layers: Layers) -> Layers {
        if let (Keys::Place(size), Some(&row)) = (self.question.keys(), self.typed.first()) {
            layers.masks.push(Overlay::plain(size.line(Axis::Row, row)));
        }
        let Some(given) = self.given() else { return layers };
        let mut layers = self.question.solved(layers);
        if matches!(self.question.keys(), Keys::Place(_)) && self.is_held() {
            layers.wrong = Square::new(given).into();
        }
        if let Stage::Reviewing(review) = self.stage { review.drawn_on(layers) } else { layers }
    }

    pub fn prompt(&self) -> Message {
        match self.stage {
            Stage::Reviewing(_) => Message::new("train-ask-lines"),
            _ => self.question.prompt(),
        }
    }

    /// The lines to show as odd: the player's own, or their friend's.
    pub fn odd_lines(&self) -> Option<OddLines> {
        match self.stage {
            Stage::Reviewing(review) => Some(review.lines),
            _ => self.question.friends_count(),
        }
    }

    pub fn feedback(&self) -> Option<Feedback> {
        match self.stage {
            Stage::Reviewing(review) => {
                review.is_compared.then(|| Feedback { tone: Tone::Hint, said: review.finding() })
            }
            Stage::Answered(given) => Some(self.judge(&self.question, given)),
            Stage::Asking if self.is_hinted => {
                Some(Feedback { tone: Tone::Hint, said: self.question.working(self.reading) })
            }
            Stage::Asking => self.last.as_ref().map(|(question, given)| self.judge(question, *given)),
        }
    }

    fn judge(&self, question: &Question, given: u8) -> Feedback {
        let is_right = given == question.answer();
        // A board that was answered rightly has gone, so nothing is said about it.
        if is_right {
            let has_terms = !matches!(question.scene(self.look), Scene::Board(_));
            let working =
                question.working(self.reading).pop().filter(|_| has_terms || self.given().is_some());
            // Under a new board, a bare "Right" would seem to be about that one.
            let said = match working {
                Some(working) => vec![Message::new("train-right"), working],
                None => vec![Message::new("train-was-right")],
            };
            return Feedback { tone: Tone::Right, said };
        }
        let opening = match (question, question.keys()) {
            (Question::Corner { .. }, _) | (_, Keys::OddEven | Keys::PassFail) => {
                Message::new("train-missed")
            }
            (_, Keys::Place(size)) => {
                let (row, column) = size.place(Square::new(given));
                Said::Chose { row, column }.into()
            }
            (_, Keys::Line) => {
                let LineId { axis, number } = LineId::from_index(given);
                Said::Counted { axis, line: number }.into()
            }
            (_, keys) => Said::Gave { given: keys.spell(given) }.into(),
        };
        let mut said = vec![opening];
        if let Question::Whole(position) = question {
            said.push(position.solution());
            said.extend(position.key.map(|_| Message::new("train-dot")));
            said.extend(position.slip(Square::new(given), self.reading).map(Message::from));
        } else {
            said.extend(question.working(self.reading));
        }
        Feedback { tone: Tone::Wrong, said }
    }

    /// The working of a missed board. It is kept apart, so that the player can give their own lines first.
    pub fn steps(&self) -> Option<Vec<Message>> {
        match self.question {
            Question::Whole(position) if self.can_review() => Some(position.steps(self.reading)),
            _ => None,
        }
    }
}
