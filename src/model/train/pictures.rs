//! A picture for each drill and day: one of its questions, solved.

use super::board_task::BoardTask;
use super::facts::written;
use super::odd_lines::{LineId, OddLines};
use super::question::{DrillFigure, DrillQuestion};
use crate::core::{Axis, Board, Code, Dice, Size, Square};
use crate::model::basics::message::{Arg, BareValue, Binary, BitSum, Message, Xored};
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

/// One triple, and what it means.
fn triple() -> DrillFigure {
    let sum =
        |one: u8, other: u8| BareValue::of(Arg::Terms("=", vec![Xored(vec![one, other]).into(), (one ^ other).into()]));
    DrillFigure::Terms(vec![BareValue::of(written([2, 5, 7])), sum(2, 5), sum(5, 7)])
}

/// One board with its answer drawn on it, and the words that lead there.
#[derive(Clone, Debug, PartialEq)]
pub struct WorkedBoard {
    pub layers: Layers,
    /// From the odd lines to the pointer.
    pub reading: Vec<Message>,
    /// From the pointer and the key to the flip. Empty for a guesser.
    pub flipping: Vec<Message>,
}

impl WorkedBoard {
    pub fn new(role: Role, size: Size) -> Self {
        let task = if size == Size::FOUR { small_task(role) } else { task(role) };
        let layers = task.with_odd_lines(task.solved(Layers { key: task.key, ..Layers::unnumbered(task.board) }));
        let mut reading = task.steps(Reading::Lines);
        let mut flipping = reading.split_off(Axis::BOTH.len());
        reading.push(task.pointing(Reading::Lines));
        flipping.extend(role.flips().then(|| task.solution(Reading::Lines)));
        Self { layers, reading, flipping }
    }
}

/// Its rows and its columns each need another case of both rules, and no two of its marks touch.
fn small_task(role: Role) -> BoardTask {
    let heads = [0, 3, 5, 8, 10, 12, 13, 14].into_iter().map(Square::new).collect();
    BoardTask {
        role,
        board: Board::new(Size::FOUR, heads),
        key: (role == Role::Flipper).then_some(Size::FOUR.at(2, 1)),
    }
}

pub fn of_skill(skill: Skill) -> DrillFigure {
    let bits = |number| BareValue::of(Binary(Code::new(number), 6));
    match skill {
        Skill::ToBinary => DrillFigure::Terms(vec![BareValue::of(37_u8), bits(37)]),
        Skill::ToDecimal => DrillFigure::Terms(vec![bits(10), BareValue::of(BitSum(Code::new(10)))]),
        Skill::FindSquare => solved(&DrillQuestion::FindSquare(Square::new(37)), Look::Coins),
        Skill::OddEven => solved(&DrillQuestion::OddEven(board(), LINE), Look::Coins),
        Skill::Triples => triple(),
        Skill::RunningXor => DrillFigure::Chain(vec![2, 3, 7]),
        Skill::Xor => DrillFigure::Terms([37, 42, 37 ^ 42].map(bits).into()),
        Skill::ReadBoard => solved(&DrillQuestion::Whole(task(Role::Guesser)), Look::Coins),
        Skill::FindFlip => solved(&DrillQuestion::Whole(task(Role::Flipper)), Look::Coins),
    }
}

/// The question that a day works through before it asks any.
fn example(day: Day) -> Option<DrillQuestion> {
    Some(match day {
        Day::Totals => DrillQuestion::Total(vec![2, 3, 4, 7]),
        Day::Corner => DrillQuestion::Corner { square: Square::new(21), quarters: 0 },
        Day::Read => DrillQuestion::Whole(task(Role::Guesser)),
        Day::Check => DrillQuestion::Check(board(), OddLines::of(&board())),
        Day::Flip => DrillQuestion::Whole(task(Role::Flipper)),
        Day::Triples | Day::Rehearsal => return None,
    })
}

pub fn of_day(day: Day) -> DrillFigure {
    match example(day) {
        Some(question) => solved(&question, Look::Table),
        None if day == Day::Triples => triple(),
        None => real_table(),
    }
}

/// The working of a day's picture.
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
