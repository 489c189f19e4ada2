//! A picture for each drill and sitting: one of its questions, solved.

use super::board_task::BoardTask;
use super::facts::digits;
use super::odd_lines::{LineId, OddLines};
use super::question::{DrillFigure, DrillQuestion};
use crate::core::reading::TRIPLES;
use crate::core::{Axis, Board, Code, Dice, Size, Square};
use crate::model::basics::message::{Arg, BareValue, Binary, BitSum, Message};
use crate::model::links::drill::Skill;
use crate::model::links::role::Role;
use crate::model::links::train::Day;
use crate::model::view::layers::Layers;
use crate::model::view::settings::{Look, Reading};

const LINE: LineId = LineId { axis: Axis::Row, number: 3 };

fn board() -> Board {
    Dice::new(11).board(Size::EIGHT)
}

fn task(role: Role) -> BoardTask {
    BoardTask { role, board: board(), key: (role == Role::Flipper).then_some(Square::new(42)) }
}

fn solved(question: &DrillQuestion, look: Look) -> DrillFigure {
    match (question.scene(look), question) {
        (DrillFigure::Board(layers), DrillQuestion::Whole(task)) => {
            task.with_odd_lines(question.solved(*layers)).into()
        }
        (DrillFigure::Board(layers), _) => question.solved(*layers).into(),
        (figures, _) => figures,
    }
}

fn triples() -> DrillFigure {
    let line = |triples: &[[u8; 3]]| {
        BareValue::of(Arg::Terms("", triples.iter().map(|&triple| digits(triple).into()).collect()))
    };
    DrillFigure::Terms([&TRIPLES[..2], &TRIPLES[2..5], &TRIPLES[5..]].map(line).into())
}

pub fn of_skill(skill: Skill) -> DrillFigure {
    let bits = |number| BareValue::of(Binary(Code::new(number), 6));
    match skill {
        Skill::ToBinary => DrillFigure::Terms(vec![BareValue::of(37_u8), bits(37)]),
        Skill::ToDecimal => DrillFigure::Terms(vec![bits(10), BareValue::of(BitSum(Code::new(10)))]),
        Skill::FindSquare => solved(&DrillQuestion::FindSquare(Square::new(37)), Look::Coins),
        Skill::OddEven => solved(&DrillQuestion::OddEven(board(), LINE), Look::Coins),
        Skill::Triples => triples(),
        Skill::RunningXor => DrillFigure::Chain(vec![2, 3, 7]),
        Skill::Xor => DrillFigure::Terms([37, 42, 37 ^ 42].map(bits).into()),
        Skill::ReadBoard => solved(&DrillQuestion::Whole(task(Role::Guesser)), Look::Coins),
        Skill::FindFlip => solved(&DrillQuestion::Whole(task(Role::Flipper)), Look::Coins),
    }
}

/// The question that a sitting works through before it asks any.
fn example(day: Day) -> Option<DrillQuestion> {
    Some(match day {
        Day::Totals => DrillQuestion::Total(vec![2, 3, 4, 7]),
        Day::Corner => DrillQuestion::Corner { square: Square::new(21), quarters: 1 },
        Day::Read => DrillQuestion::Whole(task(Role::Guesser)),
        Day::Check => DrillQuestion::Check(board(), OddLines::of(&board())),
        Day::Flip => DrillQuestion::Whole(task(Role::Flipper)),
        Day::Triples | Day::Rehearsal => return None,
    })
}

pub fn of_day(day: Day) -> DrillFigure {
    match example(day) {
        Some(question) => solved(&question, Look::Table),
        None if day == Day::Triples => triples(),
        None => real_table(),
    }
}

/// The working of a sitting's picture.
pub fn caption(day: Day) -> Option<Vec<Message>> {
    Some([vec![Message::new("train-example")], example(day)?.working(Reading::Lines)].concat())
}

pub fn real_table() -> DrillFigure {
    DrillQuestion::Whole(task(Role::Guesser)).scene(Look::Table)
}

/// A board of which the top rows have been copied.
pub fn half_copied() -> DrillFigure {
    let top = Size::EIGHT.select(&|square| square.number() < 29);
    Layers::unnumbered(Board::new(Size::EIGHT, board().heads() & top)).into()
}
