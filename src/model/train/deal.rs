//! Making up questions.

use crate::core::reading::TRIPLES;
use crate::core::{Board, Code, Dice, Size, Square, SquareSet};
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::role::Role;
use crate::model::problem::Problem;
use crate::model::problem::odd_lines::LineId;
use crate::model::solution::Deal;

const SIZE: Size = Size::EIGHT;

/// A question of that drill, other than `last`. The facts that are weak come up more.
pub fn question(drill: Drill, weakness: &[u8], last: Option<&Problem>, dice: &mut Dice) -> Problem {
    loop {
        let question = any(drill, weakness, last, dice);
        if Some(&question) != last {
            return question;
        }
    }
}

fn any(drill: Drill, weakness: &[u8], last: Option<&Problem>, dice: &mut Dice) -> Problem {
    match drill.skill {
        Skill::ToBinary => Problem::ToBinary(Code::new(fact(64, weakness, dice))),
        Skill::ToDecimal => Problem::ToDecimal(Code::new(fact(64, weakness, dice))),
        Skill::FindSquare => Problem::FindSquare(Square::new(fact(64, weakness, dice))),
        Skill::OddEven => line_with(fact(9, weakness, dice), dice),
        Skill::Triples => Problem::Total(pair(weakness, dice).into()),
        Skill::RunningXor => {
            let mut numbers = pair(weakness, dice).to_vec();
            while numbers.len() < 4 {
                let next = dice.between(1, 7);
                numbers.extend((!numbers.contains(&next)).then_some(next));
            }
            Problem::Total(numbers)
        }
        Skill::Xor => {
            let mut halves = [pair(weakness, dice), [dice.between(0, 7), dice.between(0, 7)]];
            halves.rotate_left(dice.below(2));
            let [one, other] = [0, 1].map(|term| Code::new(halves[0][term] << 3 | halves[1][term]));
            Problem::Xor(one, other)
        }
        Skill::Practice => {
            let has_flipped = matches!(last, Some(Problem::Whole(deal)) if deal.role.flips());
            Problem::Whole(Deal::random(if has_flipped { Role::Guesser } else { Role::Flipper }, drill.size, dice))
        }
        Skill::ReadBoard => Problem::Whole(Deal::random(Role::Guesser, drill.size, dice)),
        Skill::FindFlip => Problem::Whole(Deal::random(Role::Flipper, drill.size, dice)),
    }
}

/// One of `count` facts. Where there are many, a weak one needs more weight to be noticed.
fn fact(count: u8, weakness: &[u8], dice: &mut Dice) -> u8 {
    let boost = |fact| weakness.get(usize::from(fact)).map_or(0, |&weak| usize::from(weak));
    let tickets = |fact| std::iter::repeat_n(fact, 1 + boost(fact) * usize::from(1 + count / 32));
    let tickets: Vec<u8> = (0..count).flat_map(tickets).collect();
    tickets[dice.below(tickets.len())]
}

/// Two numbers of a triple.
fn pair(weakness: &[u8], dice: &mut Dice) -> [u8; 2] {
    let (triple, order) = (TRIPLES[usize::from(fact(7, weakness, dice))], dice.shuffled(3));
    [triple[order[0]], triple[order[1]]]
}

pub fn line(dice: &mut Dice) -> LineId {
    LineId::from_index(dice.between(0, 15))
}

fn line_with(heads: u8, dice: &mut Dice) -> Problem {
    let line = line(dice);
    let ranked = line.squares(SIZE).iter().zip(dice.shuffled(8));
    let inside: SquareSet = ranked.filter(|&(_, rank)| rank < heads.into()).map(|(square, _)| square).collect();
    let outside = dice.board(SIZE).heads() - line.squares(SIZE);
    Problem::OddEven(Board::new(SIZE, inside | outside), Some(line))
}
