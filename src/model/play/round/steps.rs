//! The steps from a board to its value, and on to the flip. Guide me asks them, and Hint gives them away.

use crate::core::reading::{self, Line};
use crate::core::{Axis, Basis, Bit, Board, Code, Square};
use crate::model::explain::Fact;
use crate::model::message::{Binary, BitSum, Message, messages};
use crate::model::play::role::Role;
use crate::model::settings::{Look, Reading};
use crate::model::written::RowName;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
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

impl Step {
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
    enum Question {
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
    enum Worked {
        Sum { is_flip: bool, sum: BitSum } = "worked-sum",
        Place { is_flip: bool, width: u8, row: u8, column: u8, number: Code } = "worked-place",
        KeyBits { sum: BitSum, bits: Binary } = "worked-key-bits",
        FlipBits { count: usize, bits: Vec<Bit> } = "worked-flip-bits",
        FlipLine { axis: Axis, sum: Fact } = "worked-flip-line",
        Done { square: Square } = "worked-done",
    }
}

/// A board worked out in the quadrant basis.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub role: Role,
    pub board: Board,
    pub basis: Basis,
    /// Only a flipper has one.
    pub key: Option<Square>,
    pub reading: Reading,
    pub look: Look,
}

impl Working {
    pub fn new(role: Role, board: Board, key: Option<Square>) -> Self {
        Self {
            role,
            board,
            basis: Basis::quadrant(board.size()),
            key,
            reading: Reading::Masks,
            look: Look::Coins,
        }
    }

    pub fn pointed(&self) -> Square {
        self.basis.pointed(&self.board)
    }

    /// Where a flip must make the board point.
    pub fn goal(&self) -> Square {
        self.key.unwrap_or_default()
    }

    /// The square to press. Without a key it is the one pointed at, for the assistant too.
    pub fn solution(&self) -> Square {
        self.basis.flip_for(&self.board, self.goal())
    }

    pub fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        match self.reading {
            Reading::Masks => steps.extend(self.board.size().bits().map(Step::Mask)),
            Reading::Lines => {
                for axis in Axis::BOTH {
                    for line in &reading::lines(&self.board, axis)[1..] {
                        steps.push(Step::Line(axis, line.number));
                        steps.extend(line.is_odd().then_some(Step::Total(axis, line.number)));
                    }
                }
            }
        }
        steps.push(Step::Value);
        if self.key.is_some() {
            steps.extend(match self.reading {
                Reading::Masks => [Step::KeyBits, Step::FlipBits],
                Reading::Lines => Axis::BOTH.map(Step::FlipLine),
            });
            steps.push(Step::Flip);
        }
        steps
    }

    fn line(&self, axis: Axis, number: u8) -> Line {
        reading::lines(&self.board, axis)[usize::from(number)]
    }

    /// Value, key and flip.
    pub fn codes(&self) -> [Code; 3] {
        [self.pointed(), self.goal(), self.solution()].map(|square| self.basis.code(square))
    }

    /// The rows, or the columns, of value, key and flip.
    fn lines_of(&self, axis: Axis) -> [u8; 3] {
        self.codes().map(|code| self.board.size().line_of(axis, self.basis.square(code)))
    }

    pub fn answer(&self, step: Step) -> u8 {
        let [value, key, flip] = self.codes();
        match step {
            Step::Mask(bit) => value.has(bit).into(),
            Step::Line(axis, number) => self.line(axis, number).is_odd().into(),
            Step::Total(axis, number) => self.line(axis, number).total,
            Step::Value => value.number(),
            Step::KeyBits => key.number(),
            Step::FlipLine(axis) => self.lines_of(axis)[2],
            Step::FlipBits | Step::Flip => flip.number(),
        }
    }

    pub fn question(&self, step: Step) -> Message {
        let (size, look, is_flip) = (self.board.size(), self.look, step == Step::Flip);
        let answer = Code::new(self.answer(step));
        let (row, column) = size.place(self.basis.square(answer));
        Message::from(match (step, self.reading) {
            (Step::Mask(bit), _) => Question::Mask { bit, look },
            (Step::Line(axis, line), _) => Question::Line { axis, line, look },
            (Step::Total(axis, line), _) => {
                Question::Total { before: self.line(axis, line).total_before(), line }
            }
            (Step::Value | Step::Flip, Reading::Masks) => {
                Question::Bits { is_flip, bits: Binary(answer, size.bit_count()) }
            }
            (Step::Value | Step::Flip, Reading::Lines) => Question::Place { is_flip, row, column },
            (Step::KeyBits, _) => Question::KeyBits { key: answer },
            (Step::FlipBits, _) => Question::FlipBits,
            (Step::FlipLine(axis), _) => {
                let [value, key, _] = self.lines_of(axis);
                Question::FlipLine { axis, value, key }
            }
        })
    }

    /// The step worked out.
    pub fn explain(&self, step: Step) -> Message {
        let (size, is_flip) = (self.board.size(), step == Step::Flip);
        let number = Code::new(self.answer(step));
        let (row, column) = size.place(self.basis.square(number));
        match (step, self.reading) {
            (Step::Mask(bit), _) => Fact::mask_count(self.basis.masks(), &self.board, bit, self.look).into(),
            (Step::Line(axis, line), _) => Fact::line_count(&self.board, axis, line, self.look).into(),
            (Step::Total(axis, line), _) => {
                Fact::xor(self.line(axis, line).total_before(), line, size.bits_along(axis)).into()
            }
            (Step::Value | Step::Flip, Reading::Masks) => Worked::Sum { is_flip, sum: BitSum(number) }.into(),
            (Step::Value | Step::Flip, Reading::Lines) => {
                Worked::Place { is_flip, width: size.width(), row, column, number }.into()
            }
            (Step::KeyBits, _) => {
                Worked::KeyBits { sum: BitSum(number), bits: Binary(number, size.bit_count()) }.into()
            }
            (Step::FlipBits, _) => {
                Worked::FlipBits { count: number.ones().count(), bits: number.ones().collect() }.into()
            }
            (Step::FlipLine(axis), _) => {
                let [value, key, _] = self.lines_of(axis);
                Worked::FlipLine { axis, sum: Fact::xor(value, key, size.bits_along(axis)) }.into()
            }
        }
    }

    /// The next hint after `done` steps: the step that it is about, its words, and how many are done after it.
    /// A hint is worth asking for, so all the rows count as one, and all the columns.
    pub fn hint(&self, done: usize) -> (Step, Message, usize) {
        let steps = self.steps();
        let Some(&step) = steps.get(done) else {
            return (Step::Flip, Worked::Done { square: self.solution() }.into(), done);
        };
        match step.axis() {
            Some(axis) => {
                let along = steps[done..].iter().take_while(|later| later.axis() == Some(axis)).count();
                (Step::Value, Fact::odd_lines(&self.board, axis).into(), done + along)
            }
            None => (step, self.explain(step), done + 1),
        }
    }
}
