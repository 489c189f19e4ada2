//! A homework, and the problems that it gives each pupil.
//!
//! A result code holds answers but no problems, so nothing here may change what is drawn from the dice.
//! Other problems need a new version of the code.

use super::code::CHECKSUM;
use super::name::Name;
use super::route::TeachRoute;
use crate::core::{Basis, Code, Dice, Size};
use crate::model::message::{Message, Typed, messages};
use crate::model::named::Labelled;
use crate::model::print::order::new_seed;
use crate::model::print::problem::Problem;
use crate::model::print::topic::{Topic, Topics};
use crate::model::query::{Query, link, optional};
use crate::model::route::Route;

pub const PROBLEMS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assignment {
    pub seed: u32,
    pub size: Size,
    pub topics: Topics,
}

/// An assignment as a link has it, where the seed may be missing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HomeworkLink {
    seed: Option<u32>,
    size: Size,
    topics: Topics,
}

impl Default for HomeworkLink {
    fn default() -> Self {
        Self::read(&mut Query::new(""))
    }
}

impl HomeworkLink {
    pub fn read(query: &mut Query<'_>) -> Self {
        let size = query.small_or_full().unwrap_or(Size::EIGHT);
        Self { seed: query.seed(), size, topics: Topics::read(query) }
    }

    pub fn fragment(&self, path: &str) -> String {
        let Self { seed, size, topics } = self;
        link(path, &[("seed", optional(seed)), ("topics", Some(topics)), ("size", Some(&size.width()))])
    }

    pub fn assignment(self, dice: &mut Dice) -> Assignment {
        Assignment { seed: self.seed.unwrap_or_else(|| new_seed(dice)), size: self.size, topics: self.topics }
    }
}

messages! {
    enum Words {
        Label { seed: Typed, size: Size, topics: Vec<Message>, all: bool } = "homework-label",
    }
}

impl Labelled for Assignment {
    fn label(self) -> Message {
        let topics = self.topics.iter().map(Topic::label).collect();
        Words::Label {
            seed: Typed(self.seed.to_string()),
            size: self.size,
            topics,
            all: self.topics == Topics::ALL,
        }
        .into()
    }
}

impl Assignment {
    pub fn link(self) -> HomeworkLink {
        HomeworkLink { seed: Some(self.seed), size: self.size, topics: self.topics }
    }

    pub fn for_pupils(self) -> Route {
        Route::Teach(TeachRoute::Homework(self.link()))
    }

    /// How many problems each topic has. Those left over go to the easier topics.
    pub fn shares(self) -> impl Iterator<Item = (Topic, usize)> {
        let count = self.topics.iter().count();
        self.topics
            .iter()
            .enumerate()
            .map(move |(place, topic)| (topic, (PROBLEMS + count - 1 - place) / count))
    }

    pub fn problems(self, name: &Name) -> Vec<Problem> {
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
            Problem::Parity(dice.board_with(Size::FOUR, heads.into()))
        }
        Topic::Read | Topic::Flip => {
            let heads = 3 + size.area() / 5 * (index + 1) / count + dice.below(2);
            let board = dice.board_with(size, heads);
            if topic == Topic::Read { Problem::Read(board) } else { Problem::Flip(board, dice.square(size)) }
        }
    }
}

/// Whether reading backwards, or carrying, would give a wrong answer. If not, the problem tests little.
fn shows_slips(problem: &Problem, size: Size) -> bool {
    let carries = |one: u8, other: u8| one != other && (one + other) & size.last().number() != one ^ other;
    match *problem {
        Problem::ToDecimal(code) | Problem::ToBinary(code) => backwards(code.number(), size) != code.number(),
        Problem::Xor(one, other) => carries(one.number(), other.number()),
        Problem::Flip(board, key) => carries(Basis::quadrant(size).value(&board).number(), key.number()),
        Problem::Parity(_) | Problem::Read(_) => true,
    }
}

pub(super) fn backwards(number: u8, size: Size) -> u8 {
    number.reverse_bits() >> (8 - size.bit_count())
}
