//! A picture for each drill and sitting: one of its questions, solved.

use super::drill::Skill;
use super::facts::digits;
use super::odd_lines::{LineId, OddLines};
use super::position::{Part, Position};
use super::question::{Question, Scene};
use super::sitting::Sitting;
use crate::core::reading::TRIPLES;
use crate::core::{Axis, Board, Code, Dice, Size, Square};
use crate::model::layers::Layers;
use crate::model::message::{Arg, Bare, Binary, BitSum, Message};
use crate::model::settings::{Look, Reading};

const LINE: LineId = LineId { axis: Axis::Row, number: 3 };

fn board() -> Board {
    Dice::new(11).board(Size::EIGHT)
}

fn position(part: Part) -> Position {
    Position { part, board: board(), key: (part == Part::Flipper).then_some(Square::new(42)) }
}

fn solved(question: &Question, look: Look) -> Scene {
    match (question.scene(look), question) {
        (Scene::Board(layers), Question::Whole(position)) => {
            position.with_odd_lines(question.solved(*layers)).into()
        }
        (Scene::Board(layers), _) => question.solved(*layers).into(),
        (figures, _) => figures,
    }
}

fn triples() -> Scene {
    let line = |triples: &[[u8; 3]]| {
        Bare::of(Arg::Terms("", triples.iter().map(|&triple| digits(triple).into()).collect()))
    };
    Scene::Terms([&TRIPLES[..2], &TRIPLES[2..5], &TRIPLES[5..]].map(line).into())
}

pub fn of_skill(skill: Skill) -> Scene {
    let bits = |number| Bare::of(Binary(Code::new(number), 6));
    match skill {
        Skill::ToBinary => Scene::Terms(vec![Bare::of(37_u8), bits(37)]),
        Skill::ToDecimal => Scene::Terms(vec![bits(10), Bare::of(BitSum(Code::new(10)))]),
        Skill::FindSquare => solved(&Question::FindSquare(Square::new(37)), Look::Coins),
        Skill::OddEven => solved(&Question::OddEven(board(), LINE), Look::Coins),
        Skill::Triples => triples(),
        Skill::RunningXor => Scene::Chain(vec![2, 3, 7]),
        Skill::Xor => Scene::Terms([37, 42, 37 ^ 42].map(bits).into()),
        Skill::ReadBoard => solved(&Question::Whole(position(Part::Guesser)), Look::Coins),
        Skill::FindFlip => solved(&Question::Whole(position(Part::Flipper)), Look::Coins),
    }
}

/// The question that a sitting works through before it asks any.
fn example(sitting: Sitting) -> Option<Question> {
    Some(match sitting {
        Sitting::Totals => Question::Total(vec![2, 3, 4, 7]),
        Sitting::Corner => Question::Corner { square: Square::new(21), quarters: 1 },
        Sitting::Read => Question::Whole(position(Part::Guesser)),
        Sitting::Check => Question::Check(board(), OddLines::of(&board())),
        Sitting::Flip => Question::Whole(position(Part::Flipper)),
        Sitting::Triples | Sitting::Rehearsal => return None,
    })
}

pub fn of_sitting(sitting: Sitting) -> Scene {
    match example(sitting) {
        Some(question) => solved(&question, Look::Table),
        None if sitting == Sitting::Triples => triples(),
        None => real_table(),
    }
}

/// The working of a sitting's picture.
pub fn caption(sitting: Sitting) -> Option<Vec<Message>> {
    Some([vec![Message::new("train-example")], example(sitting)?.working(Reading::Lines)].concat())
}

pub fn real_table() -> Scene {
    Question::Whole(position(Part::Guesser)).scene(Look::Table)
}

/// A board of which the top rows have been copied.
pub fn half_copied() -> Scene {
    let top = Size::EIGHT.select(&|square| square.number() < 29);
    Layers::unnumbered(Board::new(Size::EIGHT, board().heads() & top)).into()
}
