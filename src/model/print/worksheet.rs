//! The problems of a worksheet.
//!
//! A link must give the same problems in every release, so nothing here may change what is drawn from
//! the dice, or in which order. A new kind of sheet needs a new parameter.

use super::order::{Order, Topic};
use crate::core::{Basis, Board, Code, Dice, Size, Square};

/// A page holds this many bands of small problems. A band of boards is as high as two.
const BANDS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    ToDecimal(Code),
    ToBinary(Code),
    Parity(Board),
    Xor(Code, Code),
    Read(Board),
    Flip(Board, Square),
}

impl Problem {
    /// The number that is asked for. For odd or even, it is the count of heads.
    pub fn answer(&self) -> u8 {
        match *self {
            Self::ToDecimal(code) | Self::ToBinary(code) => code.number(),
            Self::Parity(board) => board.heads().len() as u8,
            Self::Xor(one, other) => (one ^ other).number(),
            Self::Read(board) => Basis::quadrant(board.size()).pointed(&board).number(),
            Self::Flip(board, key) => Basis::quadrant(board.size()).flip_for(&board, key).number(),
        }
    }
}

/// The problems of each topic. The first of each is printed as a worked example.
pub type Sheet = Vec<(Topic, Vec<Problem>)>;

impl Topic {
    pub fn has_boards(self) -> bool {
        matches!(self, Self::Read | Self::Flip)
    }

    pub fn instruction(self) -> &'static str {
        match self {
            Self::Binary => {
                "Each 1 is worth the number above it. Fill in the bits, or the number that they make."
            }
            Self::Parity => "Count the heads (H). Is the count odd or even?",
            Self::Xor => "Write 1 where the two lines differ, and 0 where they agree. Then add up the bits.",
            Self::Read => {
                "Count the heads under each mask. Write 1 for odd and 0 for even, then add up the bits."
            }
            Self::Flip => "Read the value, and write the key in bits. The flip has a 1 where they differ.",
        }
    }
}

/// All the copies, no two the same. Asking for more copies leaves the earlier ones as they were.
pub fn sheets(order: &Order) -> Vec<Sheet> {
    let mut dice = Dice::new(order.seed.unwrap_or(0).into());
    let plan = plan(&order.chosen_topics());
    let mut sheets: Vec<Sheet> = Vec::new();
    while sheets.len() < order.copies as usize {
        let sheet = plan
            .iter()
            .map(|&(topic, count)| (topic, section(topic, count, order.size, &mut dice)))
            .collect();
        if !sheets.contains(&sheet) {
            sheets.push(sheet);
        }
    }
    sheets
}

/// How many problems each topic gets: bands are dealt round until the page is full.
fn plan(topics: &[Topic]) -> Vec<(Topic, usize)> {
    let mut plan: Vec<(Topic, usize)> = topics.iter().map(|&topic| (topic, 0)).collect();
    let mut free = BANDS;
    for _ in 0..BANDS {
        for (topic, count) in &mut plan {
            let (height, problems) = if topic.has_boards() { (2, 2) } else { (1, 4) };
            if height <= free {
                (free, *count) = (free - height, *count + problems);
            }
        }
    }
    plan
}

fn section(topic: Topic, count: usize, size: Size, dice: &mut Dice) -> Vec<Problem> {
    let mut problems = Vec::new();
    for index in 0..count {
        // Small boards have too few numbers for a page of them, so a repeat is avoided but not ruled out.
        let mut draws = (0..8).map(|_| draw(topic, index, count, size, dice));
        let problem = draws.find(|problem| !problems.contains(problem));
        problems.push(problem.unwrap_or_else(|| draw(topic, index, count, size, dice)));
    }
    problems
}

/// Numbers grow, and boards fill up, as `index` nears `count`.
fn draw(topic: Topic, index: usize, count: usize, size: Size, dice: &mut Dice) -> Problem {
    let ramp = |least: usize, most: usize| least + (most - least) * (index + 1) / count;
    let highest = ramp(7, size.area() - 1) as u8;
    let mut number = || Code::new(dice.between(highest / 3, highest));
    match topic {
        Topic::Binary if index % 4 < 2 => Problem::ToDecimal(number()),
        Topic::Binary => Problem::ToBinary(number()),
        Topic::Xor => {
            let one = number();
            Problem::Xor(one, std::iter::repeat_with(number).find(|&other| other != one).unwrap_or(one))
        }
        Topic::Parity => {
            let heads = dice.between(2, ramp(3, 7) as u8);
            Problem::Parity(dice.board_with(Size::TWO_BY_FOUR, heads.into()))
        }
        Topic::Read | Topic::Flip => {
            let heads = ramp(2, size.area() * 3 / 8) + dice.below(3);
            let board = dice.board_with(size, heads);
            if topic == Topic::Read { Problem::Read(board) } else { Problem::Flip(board, dice.square(size)) }
        }
    }
}
