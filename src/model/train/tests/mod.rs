mod drills;
mod records;
mod table;
mod tonight;

use strum::VariantArray;

use super::answer_keys::AnswerKeys;
use super::day::{DayAction, DayAttempt};
use super::own_board::{OwnBoard, OwnBoardAction, OwnBoardPhase};
use super::question::DrillFigure;
use super::quiz::{Quiz, QuizAction};
use super::record::RecordSummary;
use super::session::{DrillAction, DrillPhase, DrillSession, RunEnding, TimedAction};
use super::{deal, facts};
use crate::core::{Axis, Basis, Board, Code, Dice, Size, Square};
use crate::model::basics::message::Message;
use crate::model::basics::named::Named;
use crate::model::contract::Model;
use crate::model::links::drill::{Drill, Skill};
use crate::model::problem::Problem;
use crate::model::problem::odd_lines::{LineId, OddLines};
use crate::model::store::format::Format;
use crate::model::store::progress::{Progress, ProgressChange, Run};
use crate::model::tests::storage::FakeStorage;
use crate::model::tests::tab::TestTab;
use crate::model::view::layers::Layers;
use crate::text::Locale;

/// Someone at a drill, in a tab of their own.
struct Player {
    session: DrillSession,
    tab: TestTab<Progress>,
}

impl Player {
    fn in_tab(drill: Drill, mut tab: TestTab<Progress>) -> Self {
        Self { session: tab.open(|context| DrillSession::open(drill, 0, context)), tab }
    }

    fn new(drill: Drill) -> Self {
        Self::in_tab(drill, TestTab::alone())
    }

    fn of(skill: Skill) -> Self {
        Self::new(Drill::new(skill, None))
    }

    fn progress(&self) -> &Progress {
        &self.tab.store.data
    }

    fn act(&mut self, now: u32, action: DrillAction) {
        // As the page does, until shortly before.
        while let Some(tick) = self.session.ticked_at.map(|last| last + 1000).filter(|&tick| tick < now) {
            self.tab.apply(&mut self.session, TimedAction(DrillAction::Tick, tick));
        }
        self.tab.apply(&mut self.session, TimedAction(action, now));
    }

    fn give(&mut self, now: u32, inputs: impl IntoIterator<Item = QuizAction>) {
        inputs.into_iter().for_each(|input| self.act(now, DrillAction::Quiz(input)));
    }

    fn answer(&mut self, now: u32, slip: u8) {
        self.give(now, answering(&self.session.quiz, slip));
        if self.session.shows_right() {
            self.give(now, [QuizAction::Dismiss]);
        }
    }

    /// Says which lines were found odd on a missed board, and compares them.
    fn compare(&mut self, now: u32, lines: impl Iterator<Item = LineId>) {
        self.give(now, [QuizAction::Review]);
        self.give(now, lines.map(QuizAction::Line).chain([QuizAction::Compare]));
    }

    fn feedback(&self) -> String {
        english(self.session.quiz.feedback().into_iter().flat_map(|feedback| feedback.sentences))
    }

    fn remark(&self) -> String {
        english(self.session.remark(!self.tab.store.trouble.is_some_and(|trouble| trouble.stops_saving())))
    }

    fn weakest(&self) -> String {
        english(RecordSummary::of(self.session.drill, self.progress(), &|day| day.to_string()).weakest)
    }
}

fn english(said: impl IntoIterator<Item = Message>) -> String {
    Locale::english().all(said).plain()
}

fn layers(quiz: &Quiz) -> Layers {
    let DrillFigure::Board(layers) = quiz.scene() else { panic!("no board in {quiz:?}") };
    *layers
}

/// The answer, from nothing but what the player is shown.
fn solve(quiz: &Quiz) -> u8 {
    let numbers = |text: String| -> Vec<u8> {
        let words = text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|word| !word.is_empty());
        words.map(|word| u8::from_str_radix(word, if word.len() == 6 { 2 } else { 10 }).unwrap()).collect()
    };
    let xor = |terms: Vec<u8>| terms.iter().fold(0, |total, term| total ^ term);
    match quiz.scene() {
        DrillFigure::Terms(terms) => return xor(numbers(english(terms))),
        DrillFigure::Chain(terms) => return xor(terms),
        DrillFigure::Board(_) => {}
    }
    let (shown, asked) = (layers(quiz), numbers(english([quiz.prompt()])));
    let miscounted = || quiz.odd_lines().unwrap().miscounted(&shown.board);
    match quiz.question {
        Problem::FindSquare(_) => asked[0],
        Problem::OddEven(..) => shown.board.heads_under(&shown.masks[0].squares) as u8 % 2,
        Problem::Check(..) => miscounted().is_empty().into(),
        Problem::Recount(..) => miscounted()[0].index(),
        Problem::Corner { .. } => match (shown.notes[0].0.number(), asked[1], asked[2]) {
            (0, row, column) => 8 * row + column,
            (7, row, column) => 7 - row + 8 * column,
            (63, row, column) => 63 - 8 * row - column,
            (corner, row, column) => corner + row - 8 * column,
        },
        _ => Basis::quadrant(shown.board.size()).flip_for(&shown.board, shown.key.unwrap_or_default()).number(),
    }
}

fn inputs(keys: AnswerKeys, answer: u8) -> Vec<QuizAction> {
    match keys {
        AnswerKeys::SixBits => (0..6).rev().map(|bit| QuizAction::Digit(answer >> bit & 1)).collect(),
        AnswerKeys::Decimal if answer > 9 => vec![QuizAction::Digit(answer / 10), QuizAction::Digit(answer % 10)],
        AnswerKeys::Decimal => vec![QuizAction::Digit(answer), QuizAction::Enter],
        AnswerKeys::Digit | AnswerKeys::OddEven | AnswerKeys::PassFail => vec![QuizAction::Digit(answer)],
        AnswerKeys::Place(_) | AnswerKeys::Press => vec![QuizAction::Square(Square::new(answer))],
        AnswerKeys::Line => vec![QuizAction::Line(LineId::from_index(answer))],
    }
}

/// The inputs that give the right answer XOR `slip`.
fn answering(quiz: &Quiz, slip: u8) -> Vec<QuizAction> {
    inputs(quiz.question.keys(), solve(quiz) ^ slip)
}
