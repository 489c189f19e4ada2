//! A problem as it stands on paper: with its working written in, or with room for it.

use strum::IntoStaticStr;

use super::problem::PracticeProblem;
use crate::core::{Basis, Bit, Board, Code, Size, Square};
use crate::model::basics::message::{BareValue, Message, Parity, Verbatim, messages};
use crate::model::basics::named::Labelled;
use crate::model::view::layers::{Edges, Labels, Layers};
use crate::model::view::working::RowName;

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
pub fn short_answer(problem: &PracticeProblem, size: Size) -> Message {
    let heads = problem.answer().into();
    match *problem {
        PracticeProblem::ToBinary(code) => BareValue::of(Verbatim(code.binary(size.bit_count()))),
        PracticeProblem::Parity(_) => WorksheetMessage::Count { heads, parity: Parity::of(heads) }.into(),
        _ => BareValue::of(problem.answer()),
    }
}

/// `32+4+1 = 37`, set tight enough for a quarter of a page.
fn sum(code: Code) -> Message {
    let terms: Vec<String> = code.ones().map(|bit| bit.to_string()).collect();
    if terms.len() > 1 { BareValue::of(Verbatim(format!("{} = {code}", terms.join("+")))) } else { BareValue::of(code) }
}

impl WorkedProblem {
    pub fn new(problem: &PracticeProblem, size: Size, version: SheetVersion) -> Self {
        let is_solved = version != SheetVersion::Blank;
        let line = |kind, label, cell: &dyn Fn(Bit) -> usize| {
            let is_written = is_solved || kind == BoxRowKind::Given;
            BoxRow { kind, label, cells: size.bits().map(|bit| is_written.then(|| cell(bit))).collect() }
        };
        let given = |code: Code| line(BoxRowKind::Given, None, &|bit| code.has(bit).into());
        let asked = |label, code: Code| line(BoxRowKind::Asked, label, &|bit| code.has(bit).into());
        let basis = Basis::quadrant(size);
        let reading = |board: &Board| {
            let counts = line(BoxRowKind::Asked, Some(RowName::Heads.label()), &|bit| basis.masks().count(board, bit));
            vec![counts, asked(Some(RowName::Value.label()), basis.value(board))]
        };
        // On 8×8 the squares' numbers would be too small to read.
        let labels = if size == Size::EIGHT { Labels::None } else { Labels::Numbers };
        let picture = |board, key| {
            (version != SheetVersion::Key).then(|| Layers { key, labels, edges: Edges::Numbers, ..Layers::new(board) })
        };
        let (board, lines, prompt) = match *problem {
            PracticeProblem::ToDecimal(code) => (None, vec![given(code)], WorksheetMessage::Equals),
            PracticeProblem::ToBinary(code) => (None, vec![asked(None, code)], WorksheetMessage::Equals),
            PracticeProblem::Parity(board) => (Some(Layers::unnumbered(board)), Vec::new(), WorksheetMessage::Heads),
            PracticeProblem::Xor(one, other) => {
                (None, vec![given(one), given(other), asked(None, one ^ other)], WorksheetMessage::Xor { one, other })
            }
            PracticeProblem::Read(board) => (picture(board, None), reading(&board), WorksheetMessage::PointsAt),
            PracticeProblem::Flip(board, key) => {
                let mut lines = reading(&board);
                lines.push(asked(Some(WorksheetMessage::Key { key }.into()), basis.code(key)));
                lines.push(asked(Some(RowName::Flip.label()), basis.value(&board) ^ basis.code(key)));
                (picture(board, Some(key)), lines, WorksheetMessage::FlipSquare)
            }
        };
        let result = match *problem {
            PracticeProblem::ToDecimal(code) | PracticeProblem::ToBinary(code) if is_solved => Some(sum(code)),
            PracticeProblem::ToBinary(code) => Some(BareValue::of(code)),
            _ => is_solved.then(|| short_answer(problem, size)),
        };
        Self { board, lines, prompt: prompt.into(), result }
    }
}
