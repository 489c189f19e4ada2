//! One question. Its words, its picture and its answer all come from the same value.

use super::facts::digits;
use super::keys::Keys;
use super::odd_lines::{LineId, OddLines};
use super::position::Position;
use crate::core::rotation::turn_square;
use crate::core::{Axis, Board, Code, Size, Square};

use crate::model::layers::{Edges, Layers, Overlay};
use crate::model::message::{Bare, Binary, BitSum, Message, Typed, messages};
use crate::model::settings::{Look, Reading};

const SIZE: Size = Size::EIGHT;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    ToBinary(Code),
    ToDecimal(Code),
    FindSquare(Square),
    OddEven(Board, LineId),
    /// Numbers from 1 to 7, to be XORed.
    Total(Vec<u8>),
    Xor(Code, Code),
    /// A square to find on a board that lies turned clockwise by some quarters.
    Corner {
        square: Square,
        quarters: u8,
    },
    /// Whether a friend's count passes the check.
    Check(Board, OddLines),
    /// Which line of a friend's count is wrong.
    Recount(Board, LineId),
    Whole(Position),
}

/// What lies on the felt.
#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Board(Box<Layers>),
    /// Lines of large figures.
    Terms(Vec<Message>),
    /// Numbers with XOR between them.
    Chain(Vec<u8>),
}

impl From<Layers> for Scene {
    fn from(layers: Layers) -> Self {
        Self::Board(Box::new(layers))
    }
}

messages! {
    enum Said {
        FindSquare { square: Square } = "train-ask-square",
        OddEven { axis: Axis, line: u8 } = "train-ask-odd-even",
        Corner { row: u8, column: u8 } = "train-ask-corner",
        Bits { bits: Binary, sum: BitSum } = "train-bits-are",
        Place { square: Square, row: u8, column: u8 } = "train-square-is",
        Step { one: u8, other: u8, total: u8 } = "train-xor-step",
        Steps { steps: Vec<Message> } = "train-xor-steps",
        Triple { one: u8, other: u8, total: u8, digits: Typed } = "train-triple-is",
        Xor { one: Binary, other: Binary, result: Binary } = "train-xor-is",
        Turned { quarters: u8, row: u8, column: u8 } = "train-corner-is",
    }
}

impl Question {
    pub fn answer(&self) -> u8 {
        match self {
            Self::ToBinary(code) | Self::ToDecimal(code) => code.number(),
            Self::FindSquare(square) => square.number(),
            Self::OddEven(board, line) => line.is_odd(board).into(),
            Self::Total(numbers) => numbers.iter().fold(0, |total, number| total ^ number),
            Self::Xor(one, other) => (*one ^ *other).number(),
            Self::Corner { square, quarters } => turn_square(SIZE, *square, *quarters).number(),
            Self::Check(_, count) => count.passes_check().into(),
            Self::Recount(_, line) => line.index(),
            Self::Whole(position) => position.answer().number(),
        }
    }

    pub fn keys(&self) -> Keys {
        match self {
            Self::ToBinary(_) | Self::Xor(..) => Keys::SixBits,
            Self::ToDecimal(_) => Keys::Decimal,
            Self::FindSquare(_) | Self::Corner { .. } => Keys::Place(SIZE),
            Self::OddEven(..) => Keys::OddEven,
            Self::Total(_) => Keys::Digit,
            Self::Check(..) => Keys::PassFail,
            Self::Recount(..) => Keys::Line,
            Self::Whole(position) => Keys::Place(position.board.size()),
        }
    }

    pub fn prompt(&self) -> Message {
        match *self {
            Self::ToBinary(_) => Message::new("train-ask-bits"),
            Self::ToDecimal(_) => Message::new("train-ask-number"),
            Self::FindSquare(square) => Said::FindSquare { square }.into(),
            Self::OddEven(_, line) => Said::OddEven { axis: line.axis, line: line.number }.into(),
            Self::Total(_) => Message::new("train-ask-total"),
            Self::Xor(..) => Message::new("train-ask-xor"),
            Self::Corner { square, .. } => {
                let (row, column) = SIZE.place(square);
                Said::Corner { row, column }.into()
            }
            Self::Check(..) => Message::new("train-ask-check"),
            Self::Recount(..) => Message::new("train-ask-recount"),
            Self::Whole(position) => position.prompt(),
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
    pub fn scene(&self, look: Look) -> Scene {
        let bits = |code| Bare::of(Binary(code, 6));
        let edges = if look == Look::Table { Edges::None } else { Edges::Numbers };
        let coins = |board| Layers { look: Some(look), edges, ..Layers::unnumbered(board) };
        let bare = || Layers { look: None, ..coins(Board::tails(SIZE)) };
        match *self {
            Self::ToBinary(code) => Scene::Terms(vec![Bare::of(code)]),
            Self::ToDecimal(code) => Scene::Terms(vec![bits(code)]),
            Self::Total(ref numbers) => Scene::Chain(numbers.clone()),
            Self::Xor(one, other) => Scene::Terms(vec![bits(one), bits(other)]),
            Self::FindSquare(_) => bare().into(),
            Self::Corner { quarters, .. } => {
                let corner = turn_square(SIZE, Square::new(0), quarters);
                let masks = vec![Overlay::plain(corner.into())];
                Layers { notes: vec![(corner, Bare::of(0_u8))], masks, edges: Edges::None, ..bare() }.into()
            }
            Self::OddEven(board, line) => {
                Layers { masks: vec![Overlay::plain(line.squares(SIZE))], ..coins(board) }.into()
            }
            Self::Check(board, _) | Self::Recount(board, _) => {
                Layers { edges: Edges::Numbers, ..coins(board) }.into()
            }
            Self::Whole(position) => Layers { key: position.key, ..coins(position.board) }.into(),
        }
    }

    /// The question's own board, with the answer drawn on it.
    pub fn solved(&self, layers: Layers) -> Layers {
        let numbered = Layers { edges: Edges::Numbers, ..layers.clone() };
        match *self {
            Self::FindSquare(square) => Layers { dot: Some(square), ..numbered },
            Self::OddEven(_, line) | Self::Recount(_, line) => line.paired(numbered),
            Self::Whole(position) => position.solved(numbered),
            Self::Check(_, count) => {
                let odd = LineId::all(SIZE).filter(|&line| count.has(line));
                Layers { odd_lines: odd.map(|line| (line.axis, line.number)).collect(), ..numbered }
            }
            Self::Corner { square, quarters } => {
                // The way there: along the edge to the row, and then along the row.
                let (row, column) = SIZE.place(square);
                let down = (0..=row).map(|step| (SIZE.at(step, 0), step));
                let across = (1..column).map(|step| (SIZE.at(row, step), step));
                let notes =
                    down.chain(across).map(|(at, step)| (turn_square(SIZE, at, quarters), Bare::of(step)));
                Layers { notes: notes.collect(), dot: Some(Square::new(self.answer())), ..layers }
            }
            _ => layers,
        }
    }

    /// How the answer is found.
    pub fn working(&self, reading: Reading) -> Vec<Message> {
        match *self {
            Self::ToBinary(code) | Self::ToDecimal(code) => {
                vec![Said::Bits { bits: Binary(code, 6), sum: BitSum(code) }.into()]
            }
            Self::FindSquare(square) => {
                let (row, column) = SIZE.place(square);
                vec![Said::Place { square, row, column }.into()]
            }
            Self::OddEven(board, line) | Self::Recount(board, line) => vec![line.count(&board).into()],
            Self::Total(ref numbers) => vec![totalled(numbers).into()],
            Self::Xor(one, other) => {
                let [one, other, result] = [one, other, one ^ other].map(|code| Binary(code, 6));
                vec![Said::Xor { one, other, result }.into()]
            }
            Self::Corner { square, quarters } => {
                let (row, column) = SIZE.place(square);
                vec![Said::Turned { quarters, row, column }.into()]
            }
            Self::Check(_, count) => vec![count.check().into()],
            Self::Whole(position) => [position.steps(reading), vec![position.solution()]].concat(),
        }
    }
}

fn totalled(numbers: &[u8]) -> Said {
    if let &[one, other] = numbers {
        let mut triple = [one, other, one ^ other];
        triple.sort_unstable();
        return Said::Triple { one, other, total: one ^ other, digits: digits(triple) };
    }
    Said::Steps {
        steps: steps(numbers)
            .map(|(one, other)| Said::Step { one, other, total: one ^ other }.into())
            .collect(),
    }
}

/// The total so far and the next number, at each step of a running XOR.
pub fn steps(numbers: &[u8]) -> impl Iterator<Item = (u8, u8)> {
    let step = |total: &mut u8, &number: &u8| Some((std::mem::replace(total, *total ^ number), number));
    numbers.iter().scan(0, step).skip(1)
}
