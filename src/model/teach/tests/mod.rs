mod codes;
mod homework;
mod plan;
mod results;
mod slides;
mod stored;

use super::marking::MarkedAnswer;
use crate::core::{Basis, Size};
use crate::model::basics::message::Message;
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::links::topic::Topics;
use crate::model::problem::Problem;
use crate::model::solution::Deal;
use crate::model::store::pupil_name::{PupilName, Spelling};
use crate::model::store::result_code::HandIn;
use crate::text::Locale;

const WEEK: Assignment = Assignment { seed: 2026, size: Size::EIGHT, topics: Topics::ALL };

/// Stands in for the browser's. It composes one accent, and only in Spanish is Ñ a letter of its own.
const SPELLING: Spelling = Spelling {
    normalise: |text| text.replace("e\u{301}", "é"),
    compare: |one, other, language| {
        let key = |name: &str| name.to_lowercase().replace('ñ', if language.code == "es" { "n~" } else { "n" });
        key(one).cmp(&key(other))
    },
};

fn said(message: impl Into<Message>) -> String {
    Locale::english().of(message).plain()
}

fn right(marked: &MarkedAnswer) -> u8 {
    marked.problem.answer()
}

fn carrying(marked: &MarkedAnswer) -> u8 {
    match marked.problem {
        Problem::Xor(one, other) => one.number() + other.number(),
        Problem::Whole(Deal { board, key: Some(key), .. }) => {
            (Basis::quadrant(marked.size).value(&board).number() + key.number()) & marked.size.last().number()
        }
        _ => marked.problem.answer(),
    }
}

fn hand_in(assignment: Assignment, name: &str, answer: fn(&MarkedAnswer) -> u8) -> HandIn {
    let blank = HandIn { assignment, name: PupilName::new(name).unwrap(), answers: [0; PROBLEMS] };
    let answers = blank.marked().iter().map(answer).collect::<Vec<_>>().try_into().unwrap();
    HandIn { answers, ..blank }
}
