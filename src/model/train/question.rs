//! A problem as a drill asks it: its words and its picture.

use super::answer_keys::AnswerKeys;
use super::facts::written;
use crate::core::rotation::turn_square;
use crate::core::{Axis, Board, Size, Square};
use crate::model::basics::message::{BareValue, Binary, BitSum, Message, Verbatim, messages};
use crate::model::links::role::Role;
use crate::model::problem::Problem;
use crate::model::problem::odd_lines::{LineId, OddLines};
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Edges, Layers, Overlay};
use crate::model::view::settings::{Look, Reading};

const SIZE: Size = Size::EIGHT;

/// What a question shows.
#[derive(Clone, Debug, PartialEq)]
pub enum DrillFigure {
    Board(Box<Layers>),
    /// Lines of large figures.
    Terms(Vec<Message>),
    /// Numbers with XOR between them.
    Chain(Vec<u8>),
}

impl DrillFigure {
    /// What a screen reader hears after the question.
    pub fn spoken(self) -> Vec<Message> {
        match self {
            Self::Terms(terms) => terms,
            Self::Chain(numbers) => vec![BareValue::of(numbers)],
            Self::Board(layers) => {
                let place = layers.key.map(|key| layers.board.size().place(key));
                place.map(|(row, column)| QuestionMessage::Key { row, column }.into()).into_iter().collect()
            }
        }
    }
}

impl From<Layers> for DrillFigure {
    fn from(layers: Layers) -> Self {
        Self::Board(Box::new(layers))
    }
}

messages! {
    enum QuestionMessage {
        Key { row: u8, column: u8 } = "train-key-is",
        FindSquare { square: Square } = "train-ask-square",
        OddEven { axis: Axis, line: u8 } = "train-ask-odd-even",
        Corner { row: u8, column: u8 } = "train-ask-corner",
        Bits { bits: Binary, sum: BitSum } = "train-bits-are",
        Place { square: Square, row: u8, column: u8 } = "train-square-is",
        Step { one: u8, other: u8, total: u8 } = "train-xor-step",
        Steps { steps: Vec<Message> } = "train-xor-steps",
        Triple { one: u8, other: u8, total: u8, triple: Verbatim } = "train-triple-is",
        Xor { one: Binary, other: Binary, result: Binary } = "train-xor-is",
        Turned { quarters: u8, row: u8, column: u8 } = "train-corner-is",
    }
}

impl Problem {
    pub fn speaker(&self) -> Option<Speaker> {
        if let Self::Whole(deal) = self { Some(deal.role.into()) } else { None }
    }

    pub fn keys(&self) -> AnswerKeys {
        match self {
            Self::ToBinary(_) | Self::Xor(..) => AnswerKeys::SixBits,
            Self::ToDecimal(_) => AnswerKeys::Decimal,
            Self::FindSquare(_) => AnswerKeys::Place(SIZE),
            Self::Corner { .. } => AnswerKeys::Press,
            Self::OddEven(..) => AnswerKeys::OddEven,
            Self::Total(_) => AnswerKeys::Digit,
            Self::Check(..) => AnswerKeys::PassFail,
            Self::Recount(..) => AnswerKeys::Line,
            Self::Whole(deal) => AnswerKeys::Place(deal.board.size()),
        }
    }

    pub fn prompt(&self) -> Message {
        match *self {
            Self::ToBinary(_) => Message::new("train-ask-bits"),
            Self::ToDecimal(_) => Message::new("train-ask-number"),
            Self::FindSquare(square) => QuestionMessage::FindSquare { square }.into(),
            Self::OddEven(_, None) => Message::new("homework-ask-parity"),
            Self::OddEven(_, Some(line)) => QuestionMessage::OddEven { axis: line.axis, line: line.number }.into(),
            Self::Total(_) => Message::new("train-ask-total"),
            Self::Xor(..) => Message::new("train-ask-xor"),
            Self::Corner { square, .. } => {
                let (row, column) = SIZE.place(square);
                QuestionMessage::Corner { row, column }.into()
            }
            Self::Check(..) => Message::new("train-ask-check"),
            Self::Recount(..) => Message::new("train-ask-recount"),
            Self::Whole(deal) => match deal.role {
                Role::Flipper => Message::new("train-ask-flipper"),
                Role::Guesser => Message::new("train-ask-guesser"),
                Role::Assistant => Message::new("train-ask-assistant"),
                Role::Magician => Message::new("train-ask-magician"),
            },
        }
    }

    /// The lines that the friend calls odd.
    pub fn friends_count(&self) -> Option<OddLines> {
        match self {
            Self::Check(_, count) => Some(*count),
            Self::Recount(board, line) => Some(OddLines::of(board).toggled(*line)),
            _ => None,
        }
    }

    /// A real table has nothing written on it.
    pub fn scene(&self, look: Look) -> DrillFigure {
        let bits = |code| BareValue::of(Binary(code, 6));
        let edges = if look == Look::Table { Edges::None } else { Edges::Numbers };
        let coins = |board| Layers { look: Some(look), edges, ..Layers::unnumbered(board) };
        let bare = || Layers { look: None, ..coins(Board::tails(SIZE)) };
        match *self {
            Self::ToBinary(code) => DrillFigure::Terms(vec![BareValue::of(code)]),
            Self::ToDecimal(code) => DrillFigure::Terms(vec![bits(code)]),
            Self::Total(ref numbers) => DrillFigure::Chain(numbers.clone()),
            Self::Xor(one, other) => DrillFigure::Terms(vec![bits(one), bits(other)]),
            Self::FindSquare(_) => bare().into(),
            Self::Corner { quarters, .. } => {
                let corner = turn_square(SIZE, Square::new(0), quarters);
                let masks = vec![Overlay::plain(corner.into())];
                Layers { notes: vec![(corner, BareValue::of(0_u8))], masks, edges: Edges::None, ..bare() }.into()
            }
            Self::OddEven(board, line) => {
                Layers { masks: Vec::from_iter(line.map(|line| Overlay::plain(line.squares(SIZE)))), ..coins(board) }
                    .into()
            }
            Self::Check(board, _) | Self::Recount(board, _) => Layers { edges: Edges::Numbers, ..coins(board) }.into(),
            Self::Whole(deal) => Layers { key: deal.key, ..coins(deal.board) }.into(),
        }
    }

    /// The question's own board, with the answer drawn on it.
    pub fn solved(&self, layers: Layers) -> Layers {
        let numbered = Layers { edges: Edges::Numbers, ..layers.clone() };
        match *self {
            Self::FindSquare(square) => {
                let masks = vec![Overlay::plain(square.into())];
                Layers { masks, notes: vec![(square, BareValue::of(square))], ..numbered }
            }
            Self::OddEven(_, Some(line)) | Self::Recount(_, line) => line.paired(numbered),
            Self::Whole(deal) => deal.solved(Reading::Lines).marked_on(numbered),
            Self::Check(_, count) => {
                let odd = LineId::all(SIZE).filter(|&line| count.has(line));
                Layers { odd_lines: odd.map(|line| (line.axis, line.number)).collect(), ..numbered }
            }
            Self::Corner { square, quarters } => {
                // The way there: along the edge to the row, and then along the row.
                let (row, column) = SIZE.place(square);
                let down = (0..=row).map(|step| (SIZE.at(step, 0), step));
                let across = (1..=column).map(|step| (SIZE.at(row, step), step));
                let notes = down.chain(across).map(|(at, step)| (turn_square(SIZE, at, quarters), BareValue::of(step)));
                let ends = [Square::new(0), square].map(|end| turn_square(SIZE, end, quarters));
                Layers { notes: notes.collect(), masks: vec![Overlay::plain(ends.into_iter().collect())], ..layers }
            }
            _ => layers,
        }
    }

    /// How the answer is found.
    pub fn working(&self, reading: Reading) -> Vec<Message> {
        match *self {
            Self::ToBinary(code) | Self::ToDecimal(code) => {
                vec![QuestionMessage::Bits { bits: Binary(code, 6), sum: BitSum(code) }.into()]
            }
            Self::FindSquare(square) => {
                let (row, column) = SIZE.place(square);
                vec![QuestionMessage::Place { square, row, column }.into()]
            }
            Self::OddEven(board, Some(line)) | Self::Recount(board, line) => vec![line.count(&board).into()],
            Self::OddEven(_, None) => Vec::new(),
            Self::Total(ref numbers) => vec![totalled(numbers).into()],
            Self::Xor(one, other) => {
                let [one, other, result] = [one, other, one ^ other].map(|code| Binary(code, 6));
                vec![QuestionMessage::Xor { one, other, result }.into()]
            }
            Self::Corner { square, quarters } => {
                let (row, column) = SIZE.place(square);
                vec![QuestionMessage::Turned { quarters, row, column }.into()]
            }
            Self::Check(_, count) => vec![count.check().into()],
            Self::Whole(deal) => {
                let solution = deal.solved(reading);
                [solution.summary(), solution.conclusion()].concat()
            }
        }
    }
}

fn totalled(numbers: &[u8]) -> QuestionMessage {
    if let &[one, other] = numbers {
        let mut triple = [one, other, one ^ other];
        triple.sort_unstable();
        return QuestionMessage::Triple { one, other, total: one ^ other, triple: written(triple) };
    }
    QuestionMessage::Steps {
        steps: steps(numbers)
            .map(|(one, other)| QuestionMessage::Step { one, other, total: one ^ other }.into())
            .collect(),
    }
}

/// The total so far and the next number, at each step of a running XOR.
pub fn steps(numbers: &[u8]) -> impl Iterator<Item = (u8, u8)> {
    let step = |total: &mut u8, &number: &u8| Some((std::mem::replace(total, *total ^ number), number));
    numbers.iter().scan(0, step).skip(1)
}
