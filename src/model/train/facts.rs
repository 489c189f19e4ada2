//! The facts that a drill keeps a weakness for. Their numbers are stored, so they never change.
//!
//! A fact is blamed only when the answer shows that it was the one missed.

use super::question::steps;
use crate::core::reading::TRIPLES;
use crate::core::{Axis, Bit, Code};
use crate::model::basics::message::{Binary, Verbatim, messages};
use crate::model::links::drill::{Drill, Skill};
use crate::model::problem::Problem;
use crate::model::problem::odd_lines::LineId;
use crate::model::view::settings::Reading;

/// On a whole board, the facts below this are masks, and those from it on are lines.
const FIRST_LINE: u8 = 8;

messages! {
    pub enum FactName {
        Number { number: u8 } = "train-fact-number",
        Heads { heads: u8 } = "train-fact-heads",
        Triple { triple: Verbatim } = "train-fact-triple",
        Bits { one: Binary, other: Binary } = "train-fact-bits",
        Mask { bit: Bit } = "train-fact-mask",
        Line { axis: Axis, line: u8 } = "train-fact-line",
    }
}

pub fn of_line(line: LineId) -> u8 {
    FIRST_LINE + line.index()
}

/// A triple as `(2, 5, 7)`, which cannot be taken for one number, and is never broken over two lines.
pub fn written([first, second, third]: [u8; 3]) -> Verbatim {
    Verbatim(format!("({first},\u{a0}{second},\u{a0}{third})"))
}

fn triple((one, other): (u8, u8)) -> Option<u8> {
    let holds = |triple: &[u8; 3]| one != other && triple.contains(&one) && triple.contains(&other);
    TRIPLES.iter().position(holds).map(|fact| fact as u8)
}

/// The triples in the high and low halves of a six-bit XOR, of those halves in which `bits` has a 1.
fn halves(one: u8, other: u8, bits: u8) -> Vec<u8> {
    let half = |shift: u8| (bits >> shift & 7 != 0).then_some((one >> shift & 7, other >> shift & 7)).and_then(triple);
    let mut facts: Vec<u8> = [3, 0].into_iter().filter_map(half).collect();
    facts.dedup();
    facts
}

/// The facts that a right answer shows to be known.
pub fn used(question: &Problem) -> Vec<u8> {
    match question {
        Problem::ToBinary(_) | Problem::ToDecimal(_) | Problem::FindSquare(_) => {
            vec![question.answer()]
        }
        Problem::OddEven(board, line) => {
            Vec::from_iter(line.map(|line| board.heads_under(&line.squares(board.size())) as u8))
        }
        Problem::Total(numbers) => steps(numbers).filter_map(triple).collect(),
        Problem::Xor(one, other) => halves(one.number(), other.number(), u8::MAX),
        Problem::Whole(deal) => {
            let size = deal.board.size();
            size.bits().map(Bit::index).chain(LineId::all(size).map(of_line)).collect()
        }
        Problem::Corner { .. } | Problem::Check(..) | Problem::Recount(..) => Vec::new(),
    }
}

/// The facts that a wrong answer, by itself, shows to have been missed.
pub fn missed(question: &Problem, given: u8) -> Vec<u8> {
    match question {
        Problem::Xor(one, other) => halves(one.number(), other.number(), given ^ question.answer()),
        Problem::Total(numbers) if numbers.len() > 2 => Vec::new(),
        Problem::Whole(_) => Vec::new(),
        _ => used(question),
    }
}

/// What a fact is called, if the drill has it and it belongs to the player's way of reading.
fn name(drill: Drill, fact: u8, reading: Reading) -> Option<FactName> {
    match drill.skill {
        Skill::ToBinary | Skill::ToDecimal | Skill::FindSquare => {
            (fact < 64).then_some(FactName::Number { number: fact })
        }
        Skill::OddEven => (fact <= 8).then_some(FactName::Heads { heads: fact }),
        Skill::Xor => TRIPLES.get(usize::from(fact)).map(|&[one, other, _]| {
            let [one, other] = [one, other].map(|number| Binary(Code::new(number), 3));
            FactName::Bits { one, other }
        }),
        Skill::Triples | Skill::RunningXor => {
            TRIPLES.get(usize::from(fact)).map(|&triple| FactName::Triple { triple: written(triple) })
        }
        Skill::Practice | Skill::ReadBoard | Skill::FindFlip if fact < drill.size.bit_count() => {
            (reading == Reading::Masks).then(|| FactName::Mask { bit: Bit::new(fact) })
        }
        Skill::Practice | Skill::ReadBoard | Skill::FindFlip => {
            let line = LineId::all(drill.size).find(|&line| of_line(line) == fact)?;
            Some(FactName::Line { axis: line.axis, line: line.number })
        }
    }
}

/// Up to three facts that were missed or slow, the weakest first.
pub fn weakest(drill: Drill, weakness: &[u8], reading: Reading) -> Vec<FactName> {
    let at_level = |level| (0..=u8::MAX).zip(weakness).filter(move |&(_, &weak)| weak == level);
    let levels = (1..=weakness.iter().copied().max().unwrap_or(0)).rev();
    levels.flat_map(at_level).filter_map(|(fact, _)| name(drill, fact, reading)).take(3).collect()
}
