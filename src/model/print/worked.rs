//! A problem as it stands on paper: with its working written in, or with room for it.

use strum::IntoStaticStr;

use crate::core::{Bit, Code, Size, Square};
use crate::model::basics::message::{BareValue, Message, Parity, Verbatim, messages};
use crate::model::problem::Problem;
use crate::model::view::layers::{Edges, Labels, Layers};
use crate::model::view::settings::Reading;
use crate::model::view::working::{Row, RowName};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SheetVersion {
    Blank,
    Example,
    /// It has no large board, since whoever marks a sheet has it in front of them.
    Key,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WorkedProblem {
    pub board: Option<Layers>,
    pub lines: Vec<BoxRow>,
    pub prompt: Message,
    /// Absent where the pupil writes it.
    pub result: Option<Message>,
}

/// One cell for each bit.
#[derive(Clone, Debug, PartialEq)]
pub struct BoxRow {
    pub kind: BoxRowKind,
    pub label: Option<Message>,
    pub cells: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BoxRowKind {
    Given,
    Asked,
}

messages! {
    enum WorksheetMessage {
        Equals = "print-equals",
        Heads = "print-heads",
        Count { heads: usize, parity: Parity } = "print-count",
        Xor { one: Code, other: Code } = "print-xor",
        Key { key: Square } = "print-key",
        PointsAt = "print-points-at",
        FlipSquare = "print-flip-square",
    }
}

/// The answer alone, for the table of answers.
pub fn short_answer(problem: &Problem, size: Size) -> Message {
    match *problem {
        Problem::ToBinary(code) => BareValue::of(Verbatim(code.binary(size.bit_count()))),
        Problem::OddEven(board, _) => {
            let heads = board.heads().len();
            WorksheetMessage::Count { heads, parity: Parity::of(heads) }.into()
        }
        _ => BareValue::of(problem.answer()),
    }
}

/// `32+4+1 = 37`, set tight enough for a quarter of a page.
fn sum(code: Code) -> Message {
    let terms: Vec<String> = code.ones().map(|bit| bit.to_string()).collect();
    if terms.len() > 1 { BareValue::of(Verbatim(format!("{} = {code}", terms.join("+")))) } else { BareValue::of(code) }
}

impl WorkedProblem {
    pub fn new(problem: &Problem, size: Size, version: SheetVersion) -> Self {
        let is_solved = version != SheetVersion::Blank;
        let line = |kind, label, cell: &dyn Fn(Bit) -> usize| {
            let is_written = is_solved || kind == BoxRowKind::Given;
            BoxRow { kind, label, cells: size.bits().map(|bit| is_written.then(|| cell(bit))).collect() }
        };
        let given = |code: Code| line(BoxRowKind::Given, None, &|bit| code.has(bit).into());
        let asked = |label, code: Code| line(BoxRowKind::Asked, label, &|bit| code.has(bit).into());
        let from_row = |row: Row, key: Option<Square>| {
            let label = match key {
                Some(key) if row.name == RowName::Key => WorksheetMessage::Key { key }.into(),
                _ => row.label.clone(),
            };
            line(BoxRowKind::Asked, Some(label), &|bit| row.number_at(bit))
        };
        // On 8×8 the squares' numbers would be too small to read.
        let labels = if size == Size::EIGHT { Labels::None } else { Labels::Numbers };
        let picture = |board, key| {
            (version != SheetVersion::Key).then(|| Layers { key, labels, edges: Edges::Numbers, ..Layers::new(board) })
        };
        let (board, lines, prompt) = match *problem {
            Problem::ToDecimal(code) => (None, vec![given(code)], WorksheetMessage::Equals),
            Problem::ToBinary(code) => (None, vec![asked(None, code)], WorksheetMessage::Equals),
            Problem::OddEven(board, _) => (Some(Layers::unnumbered(board)), Vec::new(), WorksheetMessage::Heads),
            Problem::Xor(one, other) => {
                (None, vec![given(one), given(other), asked(None, one ^ other)], WorksheetMessage::Xor { one, other })
            }
            Problem::Whole(deal) => {
                let solution = deal.solved(Reading::Masks);
                let rows = [solution.count_rows(), solution.sum_rows()].concat();
                let prompt = if deal.role.flips() { WorksheetMessage::FlipSquare } else { WorksheetMessage::PointsAt };
                (picture(deal.board, deal.key), rows.into_iter().map(|row| from_row(row, deal.key)).collect(), prompt)
            }
            _ => (None, Vec::new(), WorksheetMessage::Equals),
        };
        let result = match *problem {
            Problem::ToDecimal(code) | Problem::ToBinary(code) if is_solved => Some(sum(code)),
            Problem::ToBinary(code) => Some(BareValue::of(code)),
            _ => is_solved.then(|| short_answer(problem, size)),
        };
        Self { board, lines, prompt: prompt.into(), result }
    }
}
