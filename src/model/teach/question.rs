//! A homework problem on screen: what is asked, what is shown, and what a miss is told.

use super::marking::MarkedAnswer;
use crate::core::{Basis, Code, Size, Square, SquareSet};
use crate::model::basics::message::{BareValue, Binary, BitSum, Message, Parity, messages};
use crate::model::basics::number::{looks_binary, whole_number};
use crate::model::problem::Problem;
use crate::model::solution::Deal;
use crate::model::store::homework::Draft;
use crate::model::view::facts::{Fact, SlipMessage};
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::highlight::Highlight;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::pairing::Pairing;
use crate::model::view::settings::Reading;
use crate::model::view::working::{Column, Content, Entry, Row, RowName, WorkingTable};

#[derive(Clone, Debug, PartialEq)]
pub struct HomeworkQuestion {
    /// From 0.
    pub place: usize,
    pub problem: Problem,
    pub size: Size,
    pub draft: Draft,
    pub highlight: Highlight,
    /// Once it has been answered.
    pub marked: Option<MarkedAnswer>,
}

/// How an answer is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerKind {
    Number,
    Bits,
    OddOrEven,
    Square,
}

messages! {
    enum HomeworkAsk {
        ToDecimal { bits: Binary } = "homework-ask-to-decimal",
        ToBinary { number: Code } = "homework-ask-to-binary",
        Xor { one: Code, other: Code } = "homework-ask-xor",
        Read = "homework-ask-read",
        Flip { key: Square } = "homework-ask-flip",
    }
}

messages! {
    enum HomeworkExplanation {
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

impl HomeworkQuestion {
    fn binary(&self, code: Code) -> Binary {
        Binary(code, self.size.bit_count())
    }

    pub fn answer_kind(&self) -> AnswerKind {
        match self.problem {
            Problem::ToBinary(_) => AnswerKind::Bits,
            Problem::OddEven(..) => AnswerKind::OddOrEven,
            Problem::Whole(_) => AnswerKind::Square,
            _ => AnswerKind::Number,
        }
    }

    pub fn ask(&self) -> Message {
        Message::from(match self.problem {
            Problem::ToDecimal(code) => HomeworkAsk::ToDecimal { bits: self.binary(code) },
            Problem::ToBinary(number) => HomeworkAsk::ToBinary { number },
            Problem::Xor(one, other) => HomeworkAsk::Xor { one, other },
            Problem::Whole(Deal { key: None, .. }) => HomeworkAsk::Read,
            Problem::Whole(Deal { key: Some(key), .. }) => HomeworkAsk::Flip { key },
            _ => return self.problem.prompt(),
        })
    }

    pub fn advice(&self) -> Message {
        match self.problem {
            Problem::ToDecimal(_) => Message::new("homework-ask-to-decimal.advice"),
            Problem::ToBinary(_) => Message::new("homework-ask-to-binary.advice"),
            Problem::OddEven(..) => Message::new("homework-ask-parity.advice"),
            Problem::Xor(..) => Message::new("homework-ask-xor.advice"),
            _ => Message::new("homework-ask-read.advice"),
        }
    }

    pub fn chosen_parity(&self) -> Option<Parity> {
        self.draft.picked.map(|picked| Parity::of(picked.into()))
    }

    /// The draft as an answer, or what it lacks.
    pub fn answer(&self) -> Result<u8, Message> {
        let bit = |bit| self.draft.bit(RowName::Number, bit);
        match self.answer_kind() {
            AnswerKind::Number if looks_binary(&self.draft.typed, self.problem.answer().into()) => {
                Err(Message::new("looks-binary"))
            }
            // Wider than the board, since adding with carry is a slip worth recording.
            AnswerKind::Number => Ok(whole_number(&self.draft.typed, 0, u8::MAX.into())? as u8),
            AnswerKind::Bits if self.size.bits().all(|one| bit(one).is_none()) => {
                Err(Message::new("homework-need-bits"))
            }
            AnswerKind::Bits => Ok(self.size.bits().filter(|&one| bit(one) == Some(1)).collect::<Code>().number()),
            AnswerKind::OddOrEven => self.draft.picked.ok_or_else(|| Message::new("homework-need-parity")),
            AnswerKind::Square => self.draft.picked.ok_or_else(|| Message::new("homework-need-square")),
        }
    }

    pub fn feedback(&self) -> Option<Feedback> {
        let marked = self.marked.as_ref()?;
        let (given, basis) = (marked.given, Basis::quadrant(self.size));
        let verdict = match self.answer_kind() {
            _ if marked.is_right() => HomeworkExplanation::Right,
            AnswerKind::Number => HomeworkExplanation::Missed { given },
            AnswerKind::Bits => HomeworkExplanation::MissedBits { bits: self.binary(Code::new(given)), given },
            AnswerKind::OddOrEven => HomeworkExplanation::MissedParity { parity: Parity::of(given.into()) },
            AnswerKind::Square => HomeworkExplanation::MissedSquare { given },
        };
        let reason: Message = match self.problem {
            Problem::ToDecimal(code) | Problem::ToBinary(code) => {
                HomeworkExplanation::Bits { bits: self.binary(code), sum: BitSum(code) }.into()
            }
            Problem::OddEven(board, _) => {
                let heads = board.heads().len();
                HomeworkExplanation::Pairs { heads, parity: Parity::of(heads) }.into()
            }
            Problem::Xor(one, other) => Fact::xor(one.number(), other.number(), self.size.bit_count()).into(),
            Problem::Whole(Deal { board, key: None, .. }) => {
                HomeworkExplanation::Value { bits: self.binary(basis.value(&board)), square: basis.pointed(&board) }
                    .into()
            }
            Problem::Whole(Deal { board, key: Some(key), .. }) => {
                HomeworkExplanation::Flip { value: basis.value(&board), key, flip: self.problem.answer() }.into()
            }
            _ => BareValue::of(self.problem.answer()),
        };
        let slip = marked.slip().map(|slip| SlipMessage::from(slip).into());
        let tone = if marked.is_right() { Tone::Right } else { Tone::Wrong };
        Some(Feedback::new(tone, [verdict.into(), reason].into_iter().chain(slip)))
    }

    pub fn layers(&self) -> Option<Layers> {
        match self.problem {
            Problem::OddEven(board, _) => {
                let pairing = self.marked.as_ref().map(|_| Pairing::under(Overlay::plain(board.heads()), &board));
                Some(Layers { pairing, ..Layers::unnumbered(board) })
            }
            Problem::Whole(deal) => Some(self.board_layers(deal)),
            _ => None,
        }
    }

    fn board_layers(&self, deal: Deal) -> Layers {
        let basis = Basis::quadrant(self.size);
        let chosen = SquareSet::from(self.draft.picked.and_then(|number| self.size.square(number.into())));
        let masks = self.highlight.laid().map(|bit| Overlay::mask(basis.masks(), bit)).into_iter().collect();
        let asked = Layers { key: deal.key, masks, chosen, ..Layers::new(deal.board) };
        let Some(marked) = &self.marked else { return asked };
        let wrong = if marked.is_right() { SquareSet::EMPTY } else { chosen };
        deal.solved(Reading::Masks).marked_on(Layers { wrong, ..asked })
    }

    pub fn working(&self) -> Option<WorkingTable> {
        let (size, basis) = (self.size, Basis::quadrant(self.size));
        let given = |name, code| Row::bits(name, size, code);
        // Until the answer is in, such a row is the pupil's to write in.
        let asked = |row: Row| match self.marked {
            Some(_) => row,
            None => Row::by_bit(row.name, size, |bit| Content::Entry(Entry::Bit, self.draft.bit(row.name, bit))),
        };
        let rows = match self.problem {
            Problem::ToDecimal(code) => {
                let is_hidden = |column| column == Column::Total && self.marked.is_none();
                let hide = |column, content| if is_hidden(column) { Content::Unknown } else { content };
                vec![Row::weights(size), given(RowName::Number, code).map(hide)]
            }
            Problem::ToBinary(code) => vec![Row::weights(size), asked(given(RowName::Number, code))],
            Problem::Xor(one, other) => vec![
                Row::weights(size),
                given(RowName::Number, one),
                given(RowName::Number, other),
                asked(given(RowName::Result, one ^ other)),
            ],
            Problem::Whole(deal) => {
                let solution = deal.solved(Reading::Masks);
                let counts = if self.marked.is_some() { solution.count_rows() } else { Vec::new() };
                counts.into_iter().chain(solution.sum_rows().into_iter().map(asked)).collect()
            }
            _ => return None,
        };
        let masks = self.problem.topic().has_boards().then(|| self.highlight.mask_row(basis.masks()));
        Some(WorkingTable { size, masks, rows })
    }
}
