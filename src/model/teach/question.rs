//! A homework problem on screen: what is asked, what is shown, and what a miss is told.

use super::attempt::Draft;
use super::marking::Marked;
use crate::core::{Basis, Board, Code, Size, Square, SquareSet};
use crate::model::explain::{Fact, Perhaps};
use crate::model::layers::{Layers, Overlay};
use crate::model::lens::Lens;
use crate::model::message::{Binary, BitSum, Message, Parity, messages};
use crate::model::number::whole_number;
use crate::model::pairing::Pairing;
use crate::model::print::problem::Problem;
use crate::model::settings::Look;
use crate::model::written::{Column, Content, Entry, Row, RowName, Written};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// From 0.
    pub place: usize,
    pub problem: Problem,
    pub size: Size,
    pub draft: Draft,
    pub lens: Lens,
    /// Once it has been answered.
    pub marked: Option<Marked>,
}

/// How an answer is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Number,
    Bits,
    OddOrEven,
    Square,
}

messages! {
    enum Ask {
        ToDecimal { bits: Binary } = "homework-ask-to-decimal",
        ToBinary { number: Code } = "homework-ask-to-binary",
        Parity = "homework-ask-parity",
        Xor { one: Code, other: Code } = "homework-ask-xor",
        Read = "homework-ask-read",
        Flip { key: Square } = "homework-ask-flip",
    }
}

messages! {
    enum Why {
        Right = "homework-right",
        Missed { given: u8 } = "homework-missed",
        MissedBits { bits: Binary, given: u8 } = "homework-missed-bits",
        MissedParity { parity: Parity } = "homework-missed-parity",
        MissedSquare { given: u8 } = "homework-missed-square",
        Bits { bits: Binary, sum: BitSum } = "homework-why-bits",
        Pairs { heads: usize, parity: Parity } = "homework-why-pairs",
        Value { bits: Binary, square: Square } = "homework-why-value",
        Flip { value: Code, key: Square, flip: u8 } = "homework-why-flip",
    }
}

impl Question {
    fn binary(&self, code: Code) -> Binary {
        Binary(code, self.size.bit_count())
    }

    pub fn input(&self) -> Input {
        match self.problem {
            Problem::ToDecimal(_) | Problem::Xor(..) => Input::Number,
            Problem::ToBinary(_) => Input::Bits,
            Problem::Parity(_) => Input::OddOrEven,
            Problem::Read(_) | Problem::Flip(..) => Input::Square,
        }
    }

    pub fn ask(&self) -> Message {
        Message::from(match self.problem {
            Problem::ToDecimal(code) => Ask::ToDecimal { bits: self.binary(code) },
            Problem::ToBinary(number) => Ask::ToBinary { number },
            Problem::Parity(_) => Ask::Parity,
            Problem::Xor(one, other) => Ask::Xor { one, other },
            Problem::Read(_) => Ask::Read,
            Problem::Flip(_, key) => Ask::Flip { key },
        })
    }

    pub fn advice(&self) -> Message {
        match self.problem {
            Problem::ToDecimal(_) => Message::new("homework-ask-to-decimal.advice"),
            Problem::ToBinary(_) => Message::new("homework-ask-to-binary.advice"),
            Problem::Parity(_) => Message::new("homework-ask-parity.advice"),
            Problem::Xor(..) => Message::new("homework-ask-xor.advice"),
            Problem::Read(_) | Problem::Flip(..) => Message::new("homework-ask-read.advice"),
        }
    }

    pub fn said(&self) -> Option<Parity> {
        self.draft.picked.map(|picked| Parity::of(picked.into()))
    }

    /// The draft as an answer, or what it lacks.
    pub fn answer(&self) -> Result<u8, Message> {
        let bit = |bit| self.draft.bit(RowName::Number, bit);
        match self.input() {
            Input::Number if self.draft.typed.trim().is_empty() => Err(Message::new("homework-need-number")),
            Input::Number if is_in_bits(&self.draft.typed) => Err(Message::new("homework-need-decimal")),
            // Wider than the board, since adding with carry is a slip worth recording.
            Input::Number => Ok(whole_number(&self.draft.typed, 0, u8::MAX.into())? as u8),
            Input::Bits if self.size.bits().all(|one| bit(one).is_none()) => {
                Err(Message::new("homework-need-bits"))
            }
            Input::Bits => Ok(self.size.bits().filter(|&one| bit(one) == Some(1)).collect::<Code>().number()),
            Input::OddOrEven => self.draft.picked.ok_or_else(|| Message::new("homework-need-parity")),
            Input::Square => self.draft.picked.ok_or_else(|| Message::new("homework-need-square")),
        }
    }

    pub fn reply(&self) -> Vec<Message> {
        let Some(marked) = self.marked else { return Vec::new() };
        let (given, basis) = (marked.given, Basis::quadrant(self.size));
        let verdict = match self.input() {
            _ if marked.is_right() => Why::Right,
            Input::Number => Why::Missed { given },
            Input::Bits => Why::MissedBits { bits: self.binary(Code::new(given)), given },
            Input::OddOrEven => Why::MissedParity { parity: Parity::of(given.into()) },
            Input::Square => Why::MissedSquare { given },
        };
        let reason = match self.problem {
            Problem::ToDecimal(code) | Problem::ToBinary(code) => {
                Why::Bits { bits: self.binary(code), sum: BitSum(code) }.into()
            }
            Problem::Parity(board) => {
                let heads = board.heads().len();
                Why::Pairs { heads, parity: Parity::of(heads) }.into()
            }
            Problem::Xor(one, other) => Fact::xor(one.number(), other.number(), self.size.bit_count()).into(),
            Problem::Read(board) => {
                Why::Value { bits: self.binary(basis.value(&board)), square: basis.pointed(&board) }.into()
            }
            Problem::Flip(board, key) => {
                Why::Flip { value: basis.value(&board), key, flip: marked.expected() }.into()
            }
        };
        [verdict.into(), reason]
            .into_iter()
            .chain(marked.slip().map(|slip| Perhaps::from(slip).into()))
            .collect()
    }

    pub fn layers(&self) -> Option<Layers> {
        match self.problem {
            Problem::Parity(board) => {
                let pairing = self.marked.map(|_| Pairing::under(Overlay::plain(board.heads()), &board));
                Some(Layers { pairing, ..Layers::unnumbered(board) })
            }
            Problem::Read(board) => Some(self.board_layers(board, None)),
            Problem::Flip(board, key) => Some(self.board_layers(board, Some(key))),
            _ => None,
        }
    }

    fn board_layers(&self, board: Board, key: Option<Square>) -> Layers {
        let basis = Basis::quadrant(self.size);
        let chosen = SquareSet::from(self.draft.picked.and_then(|number| self.size.square(number.into())));
        let masks = self.lens.laid().map(|bit| Overlay::mask(basis.masks(), bit)).into_iter().collect();
        let asked = Layers { key, masks, chosen, ..Layers::new(board) };
        let Some(marked) = self.marked else { return asked };
        Layers {
            dot: Some(basis.pointed(&board)),
            flips: key.map(|key| basis.flip_for(&board, key)).into(),
            wrong: if marked.is_right() { SquareSet::EMPTY } else { chosen },
            ..asked
        }
    }

    pub fn written(&self) -> Option<Written> {
        let (size, basis) = (self.size, Basis::quadrant(self.size));
        let given = |name, code| Row::bits(name, size, code);
        // Until the answer is in, such a row is the pupil's to write in.
        let asked = |name, code| match self.marked {
            Some(_) => given(name, code),
            None => Row::by_bit(name, size, |bit| Content::Entry(Entry::Bit, self.draft.bit(name, bit))),
        };
        let rows = match self.problem {
            Problem::Parity(_) => return None,
            Problem::ToDecimal(code) => {
                let is_hidden = |column| column == Column::Total && self.marked.is_none();
                let hide = |column, content| if is_hidden(column) { Content::Unknown } else { content };
                vec![Row::weights(size), given(RowName::Number, code).map(hide)]
            }
            Problem::ToBinary(code) => vec![Row::weights(size), asked(RowName::Number, code)],
            Problem::Xor(one, other) => vec![
                Row::weights(size),
                given(RowName::Number, one),
                given(RowName::Number, other),
                asked(RowName::Result, one ^ other),
            ],
            Problem::Read(board) | Problem::Flip(board, _) => {
                let value = basis.value(&board);
                let counts = self.marked.map(|_| Row::counts(basis.masks(), &board, Look::Coins));
                let mut rows: Vec<Row> = counts.into_iter().chain([asked(RowName::Value, value)]).collect();
                if let Problem::Flip(_, key) = self.problem {
                    let key = basis.code(key);
                    rows.extend([asked(RowName::Key, key), asked(RowName::Flip, value ^ key)]);
                }
                rows
            }
        };
        let masks = self.problem.topic().has_boards().then(|| self.lens.mask_row(basis.masks()));
        Some(Written { size, masks, rows })
    }
}

/// `0011` is meant as three. The first answer counts, so it must not be taken for eleven.
fn is_in_bits(typed: &str) -> bool {
    let typed = typed.trim();
    typed.len() > 2 && typed.starts_with('0') && typed.chars().all(|digit| matches!(digit, '0' | '1'))
}
