//! The steps from a board to its value, and on to the flip. Guide me asks them, and Hint gives them away.

use super::Solution;
use crate::core::reading::{self, Line};
use crate::core::{Axis, Bit, Code, Square};
use crate::model::basics::message::{Binary, BitSum, Message, messages};
use crate::model::view::facts::Fact;
use crate::model::view::settings::{Look, Reading};
use crate::model::view::working::RowName;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolutionStep {
    Mask(Bit),
    Line(Axis, u8),
    /// The running XOR after an odd line.
    Total(Axis, u8),
    Value,
    KeyBits,
    FlipBits,
    FlipLine(Axis),
    Flip,
}

impl SolutionStep {
    /// The row of the working in which this step is written, if it is a whole row of bits.
    pub fn row_of_bits(self) -> Option<RowName> {
        match self {
            Self::KeyBits => Some(RowName::Key),
            Self::FlipBits => Some(RowName::Flip),
            _ => None,
        }
    }

    pub fn axis(self) -> Option<Axis> {
        if let Self::Line(axis, _) | Self::Total(axis, _) = self { Some(axis) } else { None }
    }
}

messages! {
    enum GuideQuestion {
        Mask { bit: Bit, look: Look } = "guide-mask",
        Line { axis: Axis, line: u8, look: Look } = "guide-line",
        Total { before: u8, line: u8 } = "guide-total",
        Bits { is_flip: bool, bits: Binary } = "guide-bits-as-number",
        Place { is_flip: bool, row: u8, column: u8 } = "guide-place-as-number",
        KeyBits { key: Code } = "guide-key-bits",
        FlipBits = "guide-flip-bits",
        FlipLine { axis: Axis, value: u8, key: u8 } = "guide-flip-line",
    }
}

messages! {
    enum WorkedStep {
        Sum { is_flip: bool, sum: BitSum } = "worked-sum",
        Place { is_flip: bool, width: u8, row: u8, column: u8, number: Code } = "worked-place",
        KeyBits { sum: BitSum, bits: Binary } = "worked-key-bits",
        FlipBits { count: usize, bits: Vec<Bit> } = "worked-flip-bits",
        FlipLine { axis: Axis, sum: Fact } = "worked-flip-line",
        Done { square: Square } = "worked-done",
    }
}

impl Solution {
    pub fn steps(&self) -> Vec<SolutionStep> {
        let mut steps = Vec::new();
        match self.reading {
            Reading::Masks => steps.extend(self.board.size().bits().map(SolutionStep::Mask)),
            Reading::Lines => {
                for axis in Axis::BOTH {
                    for line in &reading::lines(&self.board, axis)[1..] {
                        steps.push(SolutionStep::Line(axis, line.number));
                        steps.extend(line.is_odd().then_some(SolutionStep::Total(axis, line.number)));
                    }
                }
            }
        }
        steps.push(SolutionStep::Value);
        if self.key.is_some() {
            steps.extend(match self.reading {
                Reading::Masks => [SolutionStep::KeyBits, SolutionStep::FlipBits],
                Reading::Lines => Axis::BOTH.map(SolutionStep::FlipLine),
            });
            steps.push(SolutionStep::Flip);
        }
        steps
    }

    fn line(&self, axis: Axis, number: u8) -> Line {
        reading::lines(&self.board, axis)[usize::from(number)]
    }

    /// The rows, or the columns, of value, key and flip.
    pub fn lines_of(&self, axis: Axis) -> [u8; 3] {
        self.codes().map(|code| self.board.size().line_of(axis, self.basis.square(code)))
    }

    pub fn answer(&self, step: SolutionStep) -> u8 {
        let [value, key, flip] = self.codes();
        match step {
            SolutionStep::Mask(bit) => value.has(bit).into(),
            SolutionStep::Line(axis, number) => self.line(axis, number).is_odd().into(),
            SolutionStep::Total(axis, number) => self.line(axis, number).total,
            SolutionStep::Value => value.number(),
            SolutionStep::KeyBits => key.number(),
            SolutionStep::FlipLine(axis) => self.lines_of(axis)[2],
            SolutionStep::FlipBits | SolutionStep::Flip => flip.number(),
        }
    }

    pub fn question(&self, step: SolutionStep) -> Message {
        let (size, look, is_flip) = (self.board.size(), self.look, step == SolutionStep::Flip);
        let answer = Code::new(self.answer(step));
        let (row, column) = size.place(self.basis.square(answer));
        Message::from(match (step, self.reading) {
            (SolutionStep::Mask(bit), _) => GuideQuestion::Mask { bit, look },
            (SolutionStep::Line(axis, line), _) => GuideQuestion::Line { axis, line, look },
            (SolutionStep::Total(axis, line), _) => {
                GuideQuestion::Total { before: self.line(axis, line).total_before(), line }
            }
            (SolutionStep::Value | SolutionStep::Flip, Reading::Masks) => {
                GuideQuestion::Bits { is_flip, bits: Binary(answer, size.bit_count()) }
            }
            (SolutionStep::Value | SolutionStep::Flip, Reading::Lines) => GuideQuestion::Place { is_flip, row, column },
            (SolutionStep::KeyBits, _) => GuideQuestion::KeyBits { key: answer },
            (SolutionStep::FlipBits, _) => GuideQuestion::FlipBits,
            (SolutionStep::FlipLine(axis), _) => {
                let [value, key, _] = self.lines_of(axis);
                GuideQuestion::FlipLine { axis, value, key }
            }
        })
    }

    /// The step worked out.
    pub fn explain(&self, step: SolutionStep) -> Message {
        let (size, is_flip) = (self.board.size(), step == SolutionStep::Flip);
        let number = Code::new(self.answer(step));
        let (row, column) = size.place(self.basis.square(number));
        match (step, self.reading) {
            (SolutionStep::Mask(bit), _) => Fact::mask_count(self.basis.masks(), &self.board, bit, self.look).into(),
            (SolutionStep::Line(axis, line), _) => Fact::line_count(&self.board, axis, line, self.look).into(),
            (SolutionStep::Total(axis, line), _) => {
                Fact::xor(self.line(axis, line).total_before(), line, size.bits_along(axis)).into()
            }
            (SolutionStep::Value | SolutionStep::Flip, Reading::Masks) => {
                WorkedStep::Sum { is_flip, sum: BitSum(number) }.into()
            }
            (SolutionStep::Value | SolutionStep::Flip, Reading::Lines) => {
                WorkedStep::Place { is_flip, width: size.width(), row, column, number }.into()
            }
            (SolutionStep::KeyBits, _) => {
                WorkedStep::KeyBits { sum: BitSum(number), bits: Binary(number, size.bit_count()) }.into()
            }
            (SolutionStep::FlipBits, _) => {
                WorkedStep::FlipBits { count: number.ones().count(), bits: number.ones().collect() }.into()
            }
            (SolutionStep::FlipLine(axis), _) => {
                let [value, key, _] = self.lines_of(axis);
                WorkedStep::FlipLine { axis, sum: Fact::xor(value, key, size.bits_along(axis)) }.into()
            }
        }
    }

    /// The next hint after `done` steps: the step that it is about, its words, and how many are done after it.
    /// A hint is worth asking for, so all the rows count as one, and all the columns.
    pub fn hint(&self, done: usize) -> (SolutionStep, Message, usize) {
        let steps = self.steps();
        let Some(&step) = steps.get(done) else {
            return (SolutionStep::Flip, WorkedStep::Done { square: self.right_square() }.into(), done);
        };
        match step.axis() {
            Some(axis) => {
                let along = steps[done..].iter().take_while(|later| later.axis() == Some(axis)).count();
                (SolutionStep::Value, Fact::odd_lines(&self.board, axis).into(), done + along)
            }
            None => (step, self.explain(step), done + 1),
        }
    }
}
