use super::drill::{Drill, Skill};
use crate::core::reading::TRIPLES;
use crate::core::{Axis, Basis, Board, Code, Dice, Size, Square, SquareSet};
use crate::model::old::words;
use crate::model::old::working::odd_lines;

/// How an answer is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keys {
    SixBits,
    Decimal,
    /// One digit, up to 7.
    Digit,
    /// 1 for odd, and 0 for even.
    OddEven,
    /// A row, then a column.
    Place(Size),
}

impl Keys {
    pub fn highest_digit(self) -> u8 {
        match self {
            Self::SixBits | Self::OddEven => 1,
            Self::Decimal => 9,
            Self::Digit => 7,
            Self::Place(size) => size.width() - 1,
        }
    }

    /// The answer, as soon as no further digit could belong to it.
    pub fn read(self, digits: &[u8]) -> Option<u8> {
        match (self, digits) {
            (Self::SixBits, [_, _, _, _, _, _]) => {
                Some(digits.iter().fold(0, |number, bit| number * 2 + bit))
            }
            (Self::Decimal, &[tens, ones]) => Some(tens * 10 + ones),
            (Self::Decimal, &[digit @ (0 | 7..)]) | (Self::Digit | Self::OddEven, &[digit]) => Some(digit),
            (Self::Place(size), &[row, column]) => Some(size.at(row, column).number()),
            _ => None,
        }
    }

    pub fn spell(self, answer: u8) -> String {
        match self {
            Self::SixBits => words::binary(Code::new(answer), 6),
            Self::OddEven => words::parity(answer.into()).into(),
            Self::Decimal | Self::Digit | Self::Place(_) => answer.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub fact: u8,
    pub prompt: String,
    /// What to work on, in large type, when there is no board.
    pub terms: Vec<String>,
    pub board: Option<Board>,
    pub key: Option<Square>,
    pub line: Option<SquareSet>,
    pub keys: Keys,
    pub answer: u8,
    pub working: String,
}

/// A fact, drawn so that weak ones come up more. The last one is never repeated at once.
pub fn pick_fact(drill: Drill, weakness: &[u8], last: Option<u8>, dice: &mut Dice) -> u8 {
    let count = drill.fact_count();
    let weight = |fact: usize| {
        let boost = usize::from(weakness.get(fact).copied().unwrap_or(0)) * (1 + count / 32);
        if last == Some(fact as u8) { 0 } else { 1 + boost }
    };
    let mut ticket = dice.below((0..count).map(weight).sum());
    let holds_ticket = |&fact: &usize| ticket.checked_sub(weight(fact)).map(|rest| ticket = rest).is_none();
    (0..count).find(holds_ticket).unwrap_or(0) as u8
}

impl Question {
    pub fn new(drill: Drill, fact: u8, dice: &mut Dice) -> Self {
        let (code, size) = (Code::new(fact), drill.size);
        let bits = |code| words::binary(code, 6);
        let base = |prompt: &str, terms, keys, answer, working| Self {
            fact,
            prompt: prompt.into(),
            terms,
            board: None,
            key: None,
            line: None,
            keys,
            answer,
            working,
        };
        let mut pair = || {
            let (triple, order) = (TRIPLES[usize::from(fact)], dice.shuffled(3));
            (triple[order[0]], triple[order[1]])
        };
        match drill.skill {
            Skill::ToBinary | Skill::ToDecimal => {
                let working = format!("{} is {}.", bits(code), words::bit_sum(code));
                match drill.skill {
                    Skill::ToBinary => {
                        base("Write this in six bits.", vec![fact.to_string()], Keys::SixBits, fact, working)
                    }
                    _ => base("What number is this?", vec![bits(code)], Keys::Decimal, fact, working),
                }
            }
            Skill::FindSquare => {
                let (row, column) = size.place(Square::new(fact));
                let working = format!("{fact} = 8 × {row} + {column}: row {row}, column {column}.");
                let question =
                    base(&format!("Find square {fact}."), vec![], Keys::Place(size), fact, working);
                Self { board: Some(Board::tails(size)), ..question }
            }
            Skill::OddEven => {
                let (axis, number) = (Axis::BOTH[dice.below(2)], dice.between(0, 7));
                let line = size.line(axis, number);
                let places = line.iter().zip(dice.shuffled(8));
                let inside: SquareSet =
                    places.filter(|&(_, rank)| rank < fact.into()).map(|place| place.0).collect();
                let others = dice.board(size).heads();
                let working = format!(
                    "That {axis} has {}, which is {}.",
                    words::plural(fact.into(), "head"),
                    words::parity(fact.into())
                );
                let question = base(
                    &format!("Heads in {axis} {number}: odd or even?"),
                    vec![],
                    Keys::OddEven,
                    fact % 2,
                    working,
                );
                Self {
                    board: Some(Board::new(size, others ^ (others & line) ^ inside)),
                    line: Some(line),
                    ..question
                }
            }
            Skill::Triples | Skill::RunningXor => {
                let mut numbers = <[u8; 2]>::from(pair()).to_vec();
                while drill.skill == Skill::RunningXor && numbers.len() < 4 {
                    let next = dice.between(1, 7);
                    numbers.extend((!numbers.contains(&next)).then_some(next));
                }
                let (mut total, mut working) = (numbers[0], String::new());
                for number in &numbers[1..] {
                    working += &format!("{total} XOR {number} = {}. ", total ^ number);
                    total ^= number;
                }
                let terms: Vec<String> = numbers.iter().map(u8::to_string).collect();
                base("XOR these numbers.", vec![terms.join(", ")], Keys::Digit, total, working.trim().into())
            }
            Skill::Xor => {
                let [one, other] =
                    <[u8; 2]>::from(pair()).map(|row| Code::new(size.at(row, dice.between(0, 7)).number()));
                let working = format!("{} and {} differ at {}.", bits(one), bits(other), bits(one ^ other));
                base(
                    "XOR these: 1 where they differ.",
                    vec![bits(one), bits(other)],
                    Keys::SixBits,
                    (one ^ other).number(),
                    working,
                )
            }
            Skill::ReadBoard | Skill::FindFlip => {
                let basis = Basis::quadrant(size);
                let key = (drill.skill == Skill::FindFlip).then(|| dice.square(size));
                // The fact is a mask, and it comes up by being one that the answer needs.
                let answer = Square::new(dice.square(size).number() | 1 << fact);
                let pointed = basis.square(basis.code(answer) ^ basis.code(key.unwrap_or_default()));
                let board = dice.board(size);
                let board = board.flipped(basis.flip_for(&board, pointed));
                let mut working = format!(
                    "{} {} The value is {pointed}.",
                    odd_lines(&board, Axis::Row),
                    odd_lines(&board, Axis::Column)
                );
                working.extend(key.map(|key| format!(" The flip is {pointed} XOR {key} = {answer}.")));
                let prompt = key.map_or("Where does this board point?".into(), |key| {
                    format!("The key is under {key}. Which coin?")
                });
                Self {
                    board: Some(board),
                    key,
                    ..base(&prompt, vec![], Keys::Place(size), answer.number(), working)
                }
            }
        }
    }
}
