mod codes;
mod homework;
mod plan;
mod results;

use super::assignment::{Assignment, PROBLEMS};
use super::code::HandIn;
use super::marking::Marked;
use super::name::Name;
use crate::core::{Basis, Size};
use crate::model::message::Message;
use crate::model::print::problem::Problem;
use crate::model::print::topic::Topics;
use crate::text::Locale;

const WEEK: Assignment = Assignment { seed: 2026, size: Size::EIGHT, topics: Topics::ALL };

fn said(message: impl Into<Message>) -> String {
    Locale::english().of(message).plain()
}

fn right(marked: &Marked) -> u8 {
    marked.expected()
}

fn carrying(marked: &Marked) -> u8 {
    match marked.problem {
        Problem::Xor(one, other) => one.number() + other.number(),
        Problem::Flip(board, key) => {
            (Basis::quadrant(marked.size).value(&board).number() + key.number()) & marked.size.last().number()
        }
        _ => marked.expected(),
    }
}

fn hand_in(assignment: Assignment, name: &str, answer: fn(&Marked) -> u8) -> HandIn {
    let blank = HandIn { assignment, name: Name::new(name).unwrap(), answers: [0; PROBLEMS] };
    let answers = blank.marked().iter().map(answer).collect::<Vec<_>>().try_into().unwrap();
    HandIn { answers, ..blank }
}
