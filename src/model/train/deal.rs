//! Making up questions.

use super::board_task::BoardTask;
use super::odd_lines::LineId;
use super::question::DrillQuestion;
use crate::core::reading::TRIPLES;
use crate::core::{Board, Code, Dice, Size, Square, SquareSet};
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::role::Role;

const SIZE: Size = Size::EIGHT;

/// A question of that drill, other than `last`. The facts that are weak come up more.
pub fn question(drill: Drill, weakness: &[u8], last: Option<&DrillQuestion>, dice: &mut Dice) -> DrillQuestion {
    loop {
        let question = any(drill, weakness, dice);
        if Some(&question) != last {
            return question;
        }
    }
}

fn any(drill: Drill, weakness: &[u8], dice: &mut Dice) -> DrillQuestion {
    match drill.skill {
        Skill::ToBinary => DrillQuestion::ToBinary(Code::new(fact(64, weakness, dice))),
        Skill::ToDecimal => DrillQuestion::ToDecimal(Code::new(fact(64, weakness, dice))),
        Skill::FindSquare => DrillQuestion::FindSquare(Square::new(fact(64, weakness, dice))),
        Skill::OddEven => line_with(fact(9, weakness, dice), dice),
        Skill::Triples => DrillQuestion::Total(pair(weakness, dice).into()),
        Skill::RunningXor => {
            let mut numbers = pair(weakness, dice).to_vec();
            while numbers.len() < 4 {
                let next = dice.between(1, 7);
                numbers.extend((!numbers.contains(&next)).then_some(next));
            }
            DrillQuestion::Total(numbers)
        }
        Skill::Xor => {
            let mut halves = [pair(weakness, dice), [dice.between(0, 7), dice.between(0, 7)]];
            halves.rotate_left(dice.below(2));
            let [one, other] = [0, 1].map(|term| Code::new(halves[0][term] << 3 | halves[1][term]));
            DrillQuestion::Xor(one, other)
        }
        Skill::ReadBoard => DrillQuestion::Whole(BoardTask::dealt(Role::Guesser, drill.size, dice)),
        Skill::FindFlip => DrillQuestion::Whole(BoardTask::dealt(Role::Flipper, drill.size, dice)),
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

fn line_with(heads: u8, dice: &mut Dice) -> DrillQuestion {
    let line = line(dice);
    let ranked = line.squares(SIZE).iter().zip(dice.shuffled(8));
    let inside: SquareSet = ranked.filter(|&(_, rank)| rank < heads.into()).map(|(square, _)| square).collect();
    let outside = dice.board(SIZE).heads() - line.squares(SIZE);
    DrillQuestion::OddEven(Board::new(SIZE, inside | outside), line)
}
