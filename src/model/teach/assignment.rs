//! The problems that a homework gives each pupil.
//!
//! A result code holds answers but no problems, so nothing here may change what is drawn from the dice.
//! Other problems need a new version of the code.

use crate::core::{Basis, Code, Dice, Size};
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::links::topic::Topic;
use crate::model::problem::{Problem, backwards};
use crate::model::solution::Deal;
use crate::model::store::pupil_name::PupilName;
use crate::model::store::result_code::CHECKSUM;

impl Assignment {
    /// How many problems each topic has. Those left over go to the easier topics.
    pub fn shares(self) -> impl Iterator<Item = (Topic, usize)> {
        let count = self.topics.iter().count();
        self.topics.iter().enumerate().map(move |(place, topic)| (topic, (PROBLEMS + count - 1 - place) / count))
    }

    pub fn problems(self, name: &PupilName) -> Vec<Problem> {
        let of_name = CHECKSUM.checksum(name.folded().as_bytes());
        let mut dice = Dice::new(u64::from(self.seed) << 32 | u64::from(of_name));
        let mut problems: Vec<Problem> = Vec::new();
        for (topic, count) in self.shares() {
            for index in 0..count {
                let is_new = |problem: &Problem| !problems.iter().any(|earlier| earlier.resembles(problem));
                let mut draws = std::iter::repeat_with(|| draw(topic, index, count, self.size, &mut dice));
                problems.extend(draws.find(|problem| shows_slips(problem, self.size) && is_new(problem)));
            }
        }
        problems
    }
}

fn draw(topic: Topic, index: usize, count: usize, size: Size, dice: &mut Dice) -> Problem {
    let mut number = || Code::new(dice.between(1, size.last().number()));
    match topic {
        Topic::Binary if index.is_multiple_of(2) => Problem::ToDecimal(number()),
        Topic::Binary => Problem::ToBinary(number()),
        Topic::Xor => Problem::Xor(number(), number()),
        Topic::Parity => {
            let heads = dice.between(4, 11);
            Problem::OddEven(dice.board_with(Size::FOUR, heads.into()), None)
        }
        Topic::Read | Topic::Flip => {
            let heads = 3 + size.area() / 5 * (index + 1) / count + dice.below(2);
            let board = dice.board_with(size, heads);
            Problem::Whole(Deal::new(board, (topic == Topic::Flip).then(|| dice.square(size))))
        }
    }
}

/// Whether reading backwards, or carrying, would give a wrong answer. If not, the problem tests little.
fn shows_slips(problem: &Problem, size: Size) -> bool {
    let carries = |one: u8, other: u8| one != other && (one + other) & size.last().number() != one ^ other;
    match *problem {
        Problem::ToDecimal(code) | Problem::ToBinary(code) => backwards(code, size) != code.number(),
        Problem::Xor(one, other) => carries(one.number(), other.number()),
        Problem::Whole(Deal { board, key: Some(key), .. }) => {
            carries(Basis::quadrant(size).value(&board).number(), key.number())
        }
        _ => true,
    }
}
