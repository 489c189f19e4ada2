//! A problem as it stands on paper: with its working written in, or with room for it.

use strum::IntoStaticStr;

use super::problem::Problem;
use crate::core::{Basis, Bit, Board, Code, Size, Square};
use crate::model::layers::{Edges, Labels, Layers};
use crate::model::message::{Bare, Message, Parity, Typed, messages};
use crate::model::named::Labelled;
use crate::model::written::RowName;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    Blank,
    Example,
    /// It has no large board, since whoever marks a sheet has it in front of them.
    Key,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worked {
    pub board: Option<Layers>,
    pub lines: Vec<Line>,
    pub prompt: Message,
    /// Absent where the pupil writes it.
    pub result: Option<Message>,
}

/// One cell for each bit.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub kind: LineKind,
    pub label: Option<Message>,
    pub cells: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LineKind {
    Given,
    Asked,
}

messages! {
    enum Words {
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
    let heads = problem.answer().into();
    match *problem {
        Problem::ToBinary(code) => Bare::of(Typed(code.binary(size.bit_count()))),
        Problem::Parity(_) => Words::Count { heads, parity: Parity::of(heads) }.into(),
        _ => Bare::of(problem.answer()),
    }
}

/// `32+4+1 = 37`, set tight enough for a quarter of a page.
fn sum(code: Code) -> Message {
    let terms: Vec<String> = code.ones().map(|bit| bit.to_string()).collect();
    if terms.len() > 1 { Bare::of(Typed(format!("{} = {code}", terms.join("+")))) } else { Bare::of(code) }
}

impl Worked {
    pub fn new(problem: &Problem, size: Size, version: Version) -> Self {
        let is_solved = version != Version::Blank;
        let line = |kind, label, cell: &dyn Fn(Bit) -> usize| {
            let is_written = is_solved || kind == LineKind::Given;
            Line { kind, label, cells: size.bits().map(|bit| is_written.then(|| cell(bit))).collect() }
        };
        let given = |code: Code| line(LineKind::Given, None, &|bit| code.has(bit).into());
        let asked = |label, code: Code| line(LineKind::Asked, label, &|bit| code.has(bit).into());
        let basis = Basis::quadrant(size);
        let reading = |board: &Board| {
            let counts =
                line(LineKind::Asked, Some(RowName::Heads.label()), &|bit| basis.masks().count(board, bit));
            vec![counts, asked(Some(RowName::Value.label()), basis.value(board))]
        };
        // On 8×8 the squares' numbers would be too small to read.
        let labels = if size == Size::EIGHT { Labels::None } else { Labels::Numbers };
        let picture = |board, key| {
            (version != Version::Key).then(|| Layers {
                key,
                labels,
                edges: Edges::Numbers,
                ..Layers::new(board)
            })
        };
        let (board, lines, prompt) = match *problem {
            Problem::ToDecimal(code) => (None, vec![given(code)], Words::Equals),
            Problem::ToBinary(code) => (None, vec![asked(None, code)], Words::Equals),
            Problem::Parity(board) => (Some(Layers::unnumbered(board)), Vec::new(), Words::Heads),
            Problem::Xor(one, other) => {
                (None, vec![given(one), given(other), asked(None, one ^ other)], Words::Xor { one, other })
            }
            Problem::Read(board) => (picture(board, None), reading(&board), Words::PointsAt),
            Problem::Flip(board, key) => {
                let mut lines = reading(&board);
                lines.push(asked(Some(Words::Key { key }.into()), basis.code(key)));
                lines.push(asked(Some(RowName::Flip.label()), basis.value(&board) ^ basis.code(key)));
                (picture(board, Some(key)), lines, Words::FlipSquare)
            }
        };
        let result = match *problem {
            Problem::ToDecimal(code) | Problem::ToBinary(code) if is_solved => Some(sum(code)),
            Problem::ToBinary(code) => Some(Bare::of(code)),
            _ => is_solved.then(|| short_answer(problem, size)),
        };
        Self { board, lines, prompt: prompt.into(), result }
    }
}
