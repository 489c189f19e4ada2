//! A picture for each drill and day: one of its questions, solved.

use super::facts::written;
use super::question::DrillFigure;
use crate::core::{Axis, Board, Code, Dice, Size, Square};
use crate::model::basics::message::{Arg, BareValue, Binary, BitSum, Message, Xored};
use crate::model::links::drill::Skill;
use crate::model::links::role::Role;
use crate::model::links::train::Day;
use crate::model::problem::Problem;
use crate::model::problem::odd_lines::{LineId, OddLines};
use crate::model::solution::Deal;
use crate::model::view::layers::Layers;
use crate::model::view::settings::{Look, Reading};

const LINE: LineId = LineId { axis: Axis::Row, number: 3 };

fn board() -> Board {
    Dice::new(11).board(Size::EIGHT)
}

fn deal(role: Role) -> Deal {
    Deal { role, board: board(), key: (role == Role::Flipper).then_some(Square::new(42)) }
}

fn solved(question: &Problem, look: Look) -> DrillFigure {
    match (question.scene(look), question) {
        (DrillFigure::Board(layers), Problem::Whole(_)) => question.solved(*layers).with_odd_lines().into(),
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
        let deal = if size == Size::FOUR { small_task(role) } else { deal(role) };
        let solution = deal.solved(Reading::Lines);
        let layers = solution.marked_on(Layers { key: deal.key, ..Layers::unnumbered(deal.board) }).with_odd_lines();
        let reading = solution.reading_summary().into_iter().chain([solution.pointing()]).collect();
        let flipping = solution.flipping_summary().into_iter().chain(solution.flipping()).collect();
        Self { layers, reading, flipping }
    }
}

/// Its rows and its columns each need another case of both rules, and no two of its marks touch.
fn small_task(role: Role) -> Deal {
    let heads = [0, 3, 5, 8, 10, 12, 13, 14].into_iter().map(Square::new).collect();
    Deal { role, board: Board::new(Size::FOUR, heads), key: (role == Role::Flipper).then_some(Size::FOUR.at(2, 1)) }
}

pub fn of_skill(skill: Skill) -> DrillFigure {
    let bits = |number| BareValue::of(Binary(Code::new(number), 6));
    match skill {
        Skill::ToBinary => DrillFigure::Terms(vec![BareValue::of(37_u8), bits(37)]),
        Skill::ToDecimal => DrillFigure::Terms(vec![bits(10), BareValue::of(BitSum(Code::new(10)))]),
        Skill::FindSquare => solved(&Problem::FindSquare(Square::new(37)), Look::Coins),
        Skill::OddEven => solved(&Problem::OddEven(board(), Some(LINE)), Look::Coins),
        Skill::Triples => triple(),
        Skill::RunningXor => DrillFigure::Chain(vec![2, 3, 7]),
        Skill::Xor => DrillFigure::Terms([37, 42, 37 ^ 42].map(bits).into()),
        Skill::ReadBoard => solved(&Problem::Whole(deal(Role::Guesser)), Look::Coins),
        Skill::Practice | Skill::FindFlip => solved(&Problem::Whole(deal(Role::Flipper)), Look::Coins),
    }
}

/// The question that a day works through before it asks any.
fn example(day: Day) -> Option<Problem> {
    Some(match day {
        Day::Totals => Problem::Total(vec![2, 3, 4, 7]),
        Day::Corner => Problem::Corner { square: Square::new(21), quarters: 0 },
        Day::Read => Problem::Whole(deal(Role::Guesser)),
        Day::Check => Problem::Check(board(), OddLines::of(&board())),
        Day::Flip => Problem::Whole(deal(Role::Flipper)),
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
    Problem::Whole(deal(Role::Guesser)).scene(Look::Table)
}

/// A board of which the top rows have been copied.
pub fn half_copied() -> DrillFigure {
    let top = Size::EIGHT.select(&|square| square.number() < 29);
    Layers::unnumbered(Board::new(Size::EIGHT, board().heads() & top)).into()
}
