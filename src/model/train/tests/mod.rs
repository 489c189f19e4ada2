mod drills;
mod table;

use strum::VariantArray;

use crate::core::{Axis, Basis, Board, Code, Dice, Size, Square};
use crate::model::Model;
use crate::model::layers::{Edges, Labels, Layers};
use crate::model::message::Message;
use crate::model::named::Named;
use crate::model::progress::{Change, Progress, Run};
use crate::model::route::Address;
use crate::model::settings::{Look, Reading};
use crate::model::stroke::Stroke;
use crate::model::train::drill::{Drill, Skill};
use crate::model::train::keys::Keys;
use crate::model::train::odd_lines::{LineId, OddLines};
use crate::model::train::own_board::{self, OwnBoard};
use crate::model::train::position::{Part, Position};
use crate::model::train::question::{Question, Scene};
use crate::model::train::quiz::{Input, Quiz};
use crate::model::train::record::Summary;
use crate::model::train::session::{Action, Ending, Phase, Session, Timed};
use crate::model::train::sitting::{self, Attempt, Sitting};
use crate::model::train::{deal, facts};
use crate::text::Locale;

fn english(said: impl IntoIterator<Item = Message>) -> String {
    Locale::english().all(said).plain()
}

fn layers(quiz: &Quiz) -> Layers {
    let Scene::Board(layers) = quiz.scene() else { panic!("no board in {quiz:?}") };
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
        Scene::Terms(terms) => return xor(numbers(english(terms))),
        Scene::Chain(terms) => return xor(terms),
        Scene::Board(_) => {}
    }
    let (shown, asked) = (layers(quiz), numbers(english([quiz.prompt()])));
    let miscounted = || quiz.odd_lines().unwrap().miscounted(&shown.board);
    match quiz.question {
        Question::FindSquare(_) => asked[0],
        Question::OddEven(..) => shown.board.heads_under(&shown.masks[0].squares) as u8 % 2,
        Question::Check(..) => miscounted().is_empty().into(),
        Question::Recount(..) => miscounted()[0].index(),
        Question::Corner { .. } => match (shown.notes[0].0.number(), asked[1], asked[2]) {
            (0, row, column) => 8 * row + column,
            (7, row, column) => 7 - row + 8 * column,
            (63, row, column) => 63 - 8 * row - column,
            (corner, row, column) => corner + row - 8 * column,
        },
        _ => {
            Basis::quadrant(shown.board.size()).flip_for(&shown.board, shown.key.unwrap_or_default()).number()
        }
    }
}

fn inputs(keys: Keys, answer: u8) -> Vec<Input> {
    match keys {
        Keys::SixBits => (0..6).rev().map(|bit| Input::Digit(answer >> bit & 1)).collect(),
        Keys::Decimal if answer > 9 => vec![Input::Digit(answer / 10), Input::Digit(answer % 10)],
        Keys::Decimal => vec![Input::Digit(answer), Input::Enter],
        Keys::Digit | Keys::OddEven | Keys::PassFail => vec![Input::Digit(answer)],
        Keys::Place(_) => vec![Input::Square(Square::new(answer))],
        Keys::Line => vec![Input::Line(LineId::from_index(answer))],
    }
}

/// The inputs that give the right answer XOR `slip`.
fn answering(quiz: &Quiz, slip: u8) -> Vec<Input> {
    inputs(quiz.question.keys(), solve(quiz) ^ slip)
}
