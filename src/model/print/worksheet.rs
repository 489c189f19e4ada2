//! The problems of a worksheet.
//!
//! A link must give the same problems in every release, so nothing here may change what is drawn from
//! the dice, or in which order. A new kind of sheet needs a new parameter.

use super::problem::PracticeProblem;
use crate::core::{Code, Dice, Size};
use crate::model::links::print::PrintOrder;
use crate::model::links::topic::{Topic, Topics};

/// A page holds this many bands of small problems. A band of boards is as high as two.
const BANDS: usize = 8;

/// How often a problem is drawn again before a repeat is accepted.
const REDRAWS: usize = 200;

/// The problems of each topic. The first of each is printed as a worked example.
pub type Sheet = Vec<(Topic, Vec<PracticeProblem>)>;

/// All the copies, no two the same. Asking for more copies leaves the earlier ones as they were.
pub fn sheets(order: &PrintOrder) -> Vec<Sheet> {
    let mut dice = Dice::new(order.seed.unwrap_or(0).into());
    let plan = plan(order.topics);
    let mut sheets: Vec<Sheet> = Vec::new();
    while sheets.len() < order.copies as usize {
        let sheet = if order.may_repeat {
            plan.iter().map(|&(topic, count)| (topic, section(topic, count, order.size, &mut dice))).collect()
        } else {
            varied_sheet(&plan, order.size, &mut dice)
        };
        if !sheets.contains(&sheet) {
            sheets.push(sheet);
        }
    }
    sheets
}

/// `B3`. The example, at place 0, has no label.
pub fn label(section: usize, place: usize) -> String {
    format!("{}{place}", char::from(b'A' + section as u8))
}

/// The problems besides the examples, with their labels.
pub fn to_solve(sheet: &Sheet) -> impl Iterator<Item = (String, &PracticeProblem)> {
    sheet.iter().enumerate().flat_map(|(section, (_, problems))| {
        problems.iter().enumerate().skip(1).map(move |(place, problem)| (label(section, place), problem))
    })
}

/// How many problems each topic gets: bands are dealt round until the page is full.
fn plan(topics: Topics) -> Vec<(Topic, usize)> {
    let mut plan: Vec<(Topic, usize)> = topics.iter().map(|topic| (topic, 0)).collect();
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

fn section(topic: Topic, count: usize, size: Size, dice: &mut Dice) -> Vec<PracticeProblem> {
    let mut problems = Vec::new();
    for index in 0..count {
        // Small boards have too few numbers for a page of them, so a repeat is avoided but not ruled out.
        let mut draws = (0..8).map(|_| draw(topic, index, count, size, dice));
        let problem = draws.find(|problem| !problems.contains(problem));
        problems.push(problem.unwrap_or_else(|| draw(topic, index, count, size, dice)));
    }
    problems
}

/// No problem resembles another, unless the numbers run out, as those of 4×4 do in a long section of binary.
fn varied_sheet(plan: &[(Topic, usize)], size: Size, dice: &mut Dice) -> Sheet {
    let mut drawn: Vec<PracticeProblem> = Vec::new();
    for &(topic, count) in plan {
        for index in 0..count {
            let mut find = |is_fresh: &dyn Fn(&PracticeProblem) -> bool| {
                (0..REDRAWS).map(|_| draw(topic, index, count, size, dice)).find(is_fresh)
            };
            let problem = find(&|problem| !drawn.iter().any(|earlier| earlier.resembles(problem)))
                .or_else(|| find(&|problem| !drawn.contains(problem)));
            drawn.push(problem.unwrap_or_else(|| draw(topic, index, count, size, dice)));
        }
    }
    plan.iter().map(|&(topic, count)| (topic, drawn.drain(..count).collect())).collect()
}

/// Numbers grow, and boards fill up, as `index` nears `count`.
fn draw(topic: Topic, index: usize, count: usize, size: Size, dice: &mut Dice) -> PracticeProblem {
    let ramp = |least: usize, most: usize| least + (most - least) * (index + 1) / count;
    let highest = ramp(7, size.area() - 1) as u8;
    let mut number = || Code::new(dice.between(highest / 3, highest));
    match topic {
        Topic::Binary if index % 4 < 2 => PracticeProblem::ToDecimal(number()),
        Topic::Binary => PracticeProblem::ToBinary(number()),
        Topic::Xor => {
            let one = number();
            PracticeProblem::Xor(one, std::iter::repeat_with(number).find(|&other| other != one).unwrap_or(one))
        }
        Topic::Parity => {
            let heads = dice.between(2, ramp(3, 7) as u8);
            PracticeProblem::Parity(dice.board_with(Size::TWO_BY_FOUR, heads.into()))
        }
        Topic::Read | Topic::Flip => {
            let heads = ramp(2, size.area() * 3 / 8) + dice.below(3);
            let board = dice.board_with(size, heads);
            if topic == Topic::Read {
                PracticeProblem::Read(board)
            } else {
                PracticeProblem::Flip(board, dice.square(size))
            }
        }
    }
}
