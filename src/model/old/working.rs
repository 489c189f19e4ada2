//! The steps from a board to its value, and on to the flip. Guide me asks them, and Hint gives them away.

use super::words::{self, capitalised, parity};
use crate::core::reading::{self, Line};
use crate::core::{Axis, Basis, Bit, Board, Code, Square};
use crate::model::settings::{Look, Reading};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Mask(Bit),
    Line(Axis, u8),
    /// The running XOR after an odd line.
    Total(Axis, u8),
    Value,
    KeyBit(Bit),
    FlipBit(Bit),
    FlipLine(Axis),
    Flip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// Entered as 0 for even and 1 for odd.
    OddOrEven,
    Bit,
    Number,
}

impl Step {
    pub fn entry(self) -> Entry {
        match self {
            Self::Mask(_) | Self::Line(..) => Entry::OddOrEven,
            Self::KeyBit(_) | Self::FlipBit(_) => Entry::Bit,
            Self::Total(..) | Self::Value | Self::FlipLine(_) | Self::Flip => Entry::Number,
        }
    }
}

pub fn mask_count(bit: Bit, heads: usize, look: Look) -> String {
    let (mask, count) = (words::bit(bit), look.count(heads));
    format!("Mask {mask} covers {count}. That is {}, so its bit is {}.", parity(heads), heads % 2)
}

/// `The odd rows give 2 XOR 3 = 1.`
pub fn odd_lines(board: &Board, axis: Axis) -> String {
    let odd: Vec<Line> = reading::lines(board, axis).into_iter().skip(1).filter(Line::is_odd).collect();
    let terms: Vec<String> = odd.iter().map(|line| line.number.to_string()).collect();
    match odd[..] {
        [] => format!("No {axis} after {axis} 0 is odd, so the total stays 0."),
        [only] => format!("The one odd {axis} that counts is {}.", only.number),
        [.., last] => format!("The odd {axis}s give {} = {}.", terms.join(" XOR "), last.total),
    }
}

/// A board worked out in the quadrant basis.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub board: Board,
    pub basis: Basis,
    /// The square that a flip must make the board point at. Absent for those who only read it.
    pub key: Option<Square>,
    pub reading: Reading,
    pub look: Look,
}

impl Working {
    pub fn new(board: Board, key: Option<Square>, reading: Reading, look: Look) -> Self {
        Self { board, basis: Basis::quadrant(board.size()), key, reading, look }
    }

    pub fn pointed(&self) -> Square {
        self.basis.pointed(&self.board)
    }

    /// The square to click: the flip if there is a key, and otherwise the one pointed at.
    pub fn solution(&self) -> Square {
        self.basis.flip_for(&self.board, self.key.unwrap_or_default())
    }

    pub fn steps(&self) -> Vec<Step> {
        let size = self.board.size();
        let mut steps = Vec::new();
        match self.reading {
            Reading::Masks => steps.extend(size.bits().map(Step::Mask)),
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
            match self.reading {
                Reading::Masks => {
                    steps.extend(size.bits().map(Step::KeyBit).chain(size.bits().map(Step::FlipBit)))
                }
                Reading::Lines => steps.extend(Axis::BOTH.map(Step::FlipLine)),
            }
            steps.push(Step::Flip);
        }
        steps
    }

    fn line(&self, axis: Axis, number: u8) -> Line {
        reading::lines(&self.board, axis)[usize::from(number)]
    }

    /// Value, key and flip.
    fn codes(&self) -> [Code; 3] {
        [self.pointed(), self.key.unwrap_or_default(), self.solution()].map(|square| self.basis.code(square))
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
            Step::KeyBit(bit) => key.has(bit).into(),
            Step::FlipBit(bit) => flip.has(bit).into(),
            Step::FlipLine(axis) => self.lines_of(axis)[2],
            Step::Flip => flip.number(),
        }
    }

    pub fn question(&self, step: Step) -> String {
        let [value, key, flip] = self.codes();
        let (size, noun) = (self.board.size(), self.look.noun());
        let which_number = |name: &str, code: Code| {
            let (row, column) = size.place(self.basis.square(code));
            match self.reading {
                Reading::Masks => {
                    format!("The {name} is {}. What number is that?", words::binary(code, size.bit_count()))
                }
                Reading::Lines => format!("The {name} is row {row}, column {column}. What number is that?"),
            }
        };
        match step {
            Step::Mask(bit) => format!("Count the {noun}s under mask {}. Odd or even?", words::bit(bit)),
            Step::Line(axis, number) => format!("Count the {noun}s in {axis} {number}. Odd or even?"),
            Step::Total(axis, number) => {
                let before = self.line(axis, number).total_before();
                format!("The total so far is {before}. What is {before} XOR {number}?")
            }
            Step::Value => which_number("value", value),
            Step::KeyBit(bit) => {
                format!("Write the key, {key}, in bits. What is its bit {}?", words::bit(bit))
            }
            Step::FlipBit(bit) => {
                format!(
                    "Do value and key differ in bit {}? Write 1 if they do, and 0 if not.",
                    words::bit(bit)
                )
            }
            Step::FlipLine(axis) => {
                let [value, key, _] = self.lines_of(axis);
                format!("The value’s {axis} is {value} and the key’s is {key}. What is {value} XOR {key}?")
            }
            Step::Flip => which_number("flip", flip),
        }
    }

    /// The step worked out.
    pub fn explain(&self, step: Step) -> String {
        let [value, key, flip] = self.codes();
        let size = self.board.size();
        let xor = |one: u8, other: u8| {
            let bits = |number| Code::new(number).binary(size.bits_along(Axis::Column));
            let result = one ^ other;
            format!(
                "{one} XOR {other} = {result}, since {} and {} differ at {}.",
                bits(one),
                bits(other),
                bits(result)
            )
        };
        let number = |name: &str, code: Code| {
            let (row, column) = size.place(self.basis.square(code));
            match self.reading {
                Reading::Masks => format!("The {name} is {}.", words::bit_sum(code)),
                Reading::Lines => format!("The {name} is {} × {row} + {column} = {code}.", size.width()),
            }
        };
        match step {
            Step::Mask(bit) => mask_count(bit, self.basis.masks().count(&self.board, bit), self.look),
            Step::Line(axis, number) => {
                let heads = self.line(axis, number).heads;
                capitalised(&format!(
                    "{axis} {number} has {}. That is {}.",
                    self.look.count(heads),
                    parity(heads)
                ))
            }
            Step::Total(axis, number) => xor(self.line(axis, number).total_before(), number),
            Step::Value => number("value", value),
            Step::KeyBit(bit) => {
                format!(
                    "The key is {}, so its bit {} is {}.",
                    words::bit_sum(key),
                    words::bit(bit),
                    self.answer(step)
                )
            }
            Step::FlipBit(bit) => {
                let [value, key, flip] = [value, key, flip].map(|code| u8::from(code.has(bit)));
                let relation = if flip == 1 { "differ" } else { "agree" };
                format!(
                    "In bit {} the value has {value} and the key {key}. They {relation}, so write {flip}.",
                    words::bit(bit)
                )
            }
            Step::FlipLine(axis) => {
                let [value, key, _] = self.lines_of(axis);
                format!("For the {axis}, {}", xor(value, key))
            }
            Step::Flip => number("flip", flip),
        }
    }

    /// The next hint after `done` steps, and how many are done after it.
    /// A hint is worth asking for: a whole line of bits, or all the rows, count as one.
    pub fn hint(&self, done: usize) -> Option<(String, usize)> {
        let steps = self.steps();
        let step = *steps.get(done)?;
        let [_, key, flip] = self.codes();
        let part = |step| match step {
            Step::Line(axis, _) | Step::Total(axis, _) => Step::Line(axis, 0),
            Step::KeyBit(_) => Step::KeyBit(Bit::new(0)),
            Step::FlipBit(_) => Step::FlipBit(Bit::new(0)),
            other => other,
        };
        let text = match part(step) {
            Step::Line(axis, _) => odd_lines(&self.board, axis),
            Step::KeyBit(_) => {
                format!(
                    "The key is {}, or {}.",
                    words::bit_sum(key),
                    words::binary(key, self.board.size().bit_count())
                )
            }
            Step::FlipBit(_) => {
                format!("The bits where value and key differ: {}. That is XOR.", words::bits(flip))
            }
            other => self.explain(other),
        };
        Some((text, done + steps[done..].iter().take_while(|&&later| part(later) == part(step)).count()))
    }
}
