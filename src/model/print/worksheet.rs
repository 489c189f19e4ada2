//! The problems of a worksheet.
//!
//! A link must give the same problems in every release, so nothing here may change what is drawn from
//! the dice, or in which order. A new kind of sheet needs a new parameter.

use crate::core::{Code, Dice, Size};
use crate::model::links::print::PrintOrder;
use crate::model::links::topic::{Topic, Topics};
use crate::model::problem::Problem;
use crate::model::solution::Deal;

/// A page holds this many bands of small problems. A band of boards is as high as two.
const BANDS: usize = 8;

/// How often a problem is drawn again before a repeat is accepted.
const REDRAWS: usize = 200;

/// The problems of each topic. The first of each is printed as a worked example.
pub type Sheet = Vec<(Topic, Vec<Problem>)>;

/// All the copies, no two the same. Asking for more copies leaves the earlier ones as they were.
pub fn sheets(order: &PrintOrder) -> Vec<Sheet> {
    let mut dice = Dice::new(order.seed.unwrap_or(0).into());
    let plan = plan(order.topics);
    let mut sheets: Vec<Sheet> = Vec::new();
    while sheets.len() < order.copies as usize {
        let sheet = sheet(&plan, order.size, &mut dice);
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
pub fn to_solve(sheet: &Sheet) -> impl Iterator<Item = (String, &Problem)> {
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

/// No problem resembles another, unless the numbers run out, as those of 4×4 do in a long section of binary.
fn sheet(plan: &[(Topic, usize)], size: Size, dice: &mut Dice) -> Sheet {
    let mut drawn: Vec<Problem> = Vec::new();
    for &(topic, count) in plan {
        for index in 0..count {
            let mut find = |is_fresh: &dyn Fn(&Problem) -> bool| {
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
            Problem::OddEven(dice.board_with(Size::TWO_BY_FOUR, heads.into()), None)
        }
        Topic::Read | Topic::Flip => {
            let heads = ramp(2, size.area() * 3 / 8) + dice.below(3);
            let board = dice.board_with(size, heads);
            Problem::Whole(Deal::new(board, (topic == Topic::Flip).then(|| dice.square(size))))
        }
    }
}

/// Run in WebAssembly too, where `usize` is narrower.
#[cfg(test)]
mod tests {
    #[cfg(target_arch = "wasm32")]
    use wasm_bindgen_test::wasm_bindgen_test as test;

    use super::*;
    use crate::model::links::query::Query;

    fn brief(problem: &Problem) -> String {
        match problem {
            Problem::ToDecimal(code) => format!("d{code}"),
            Problem::ToBinary(code) => format!("b{code}"),
            Problem::OddEven(board, None) | Problem::Whole(Deal { board, key: None, .. }) => board.to_string(),
            Problem::Xor(one, other) => format!("{one}^{other}"),
            Problem::Whole(Deal { board, key: Some(key), .. }) => format!("{board}>{key}"),
            other => panic!("no sheet has {other:?}"),
        }
    }

    fn last_sheet(parameters: &str) -> String {
        let sheet = sheets(&PrintOrder::read(&mut Query::new(parameters))).pop().unwrap();
        sheet.iter().flat_map(|section| &section.1).map(brief).collect::<Vec<_>>().join(" ")
    }

    /// People have printed these links. If this fails, mend the code, never the expectation.
    #[test]
    fn a_seed_gives_the_same_problems_for_ever() {
        assert_eq!(
            last_sheet("seed=2026&repeats=no"),
            "d8 d16 b23 b32 d14 d47 b49 b59 e4 b1 fa 67 17^16 26^19 28^18 62^61 \
             6a10554200002a04 420b785a7dc68120 4192910104081001>47 74090724d29508f2>27"
        );
        assert_eq!(
            last_sheet("seed=4294967295&copies=40&size=4&topics=xor,flip"),
            "6^4 7^6 2^3 8^6 6^3 6^5 5^7 11^4 6^11 11^7 4^10 10^12 7^13 13^14 14^12 14^11 4105>11 2058>3 2968>9 614a>12"
        );
    }
}
