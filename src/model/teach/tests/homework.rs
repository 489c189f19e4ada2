use super::*;
use crate::core::{Code, Dice, Slip, Square};
use crate::model::basics::message::Parity;
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::links::topic::Topics;
use crate::model::store::pupil_name::PupilName;
use crate::model::teach::homework::{Homework, HomeworkAction, HomeworkStage};
use crate::model::teach::question::{AnswerKind, HomeworkQuestion};
use crate::model::view::working::{Column, Edit, RowName};

fn started(assignment: Assignment, name: &str) -> Homework {
    let mut homework = Homework::open(assignment, Vec::new());
    homework.apply(HomeworkAction::TypeName(name.into()));
    homework.apply(HomeworkAction::Start);
    homework
}

fn question(homework: &Homework) -> HomeworkQuestion {
    let HomeworkStage::Solving(_, question) = homework.stage() else { panic!("no problem is on screen") };
    question
}

fn answer(homework: &mut Homework, given: u8) {
    let question = question(homework);
    let write = |bit| {
        let value = Some(Code::new(given).has(bit).into());
        HomeworkAction::Write(Edit { row: RowName::Number, column: Column::Bit(bit), value })
    };
    let actions = match question.input() {
        AnswerKind::Number => vec![HomeworkAction::Type(given.to_string())],
        AnswerKind::Bits => question.size.bits().map(write).collect(),
        AnswerKind::OddOrEven => vec![HomeworkAction::Say(Parity::of(given.into()))],
        AnswerKind::Square => vec![HomeworkAction::Pick(Square::new(given))],
    };
    actions.into_iter().chain([HomeworkAction::Check]).for_each(|action| drop(homework.apply(action)));
}

fn reloaded(homework: &Homework) -> Homework {
    let text = homework.attempt().unwrap().stored_in(None);
    Homework::open(homework.assignment, stored::read(text.as_deref()).unwrap())
}

fn every_assignment() -> impl Iterator<Item = Assignment> {
    let of_size = |size| {
        (1..32).map(move |bits| Assignment { seed: bits.into(), size, topics: Topics::from_bits(bits).unwrap() })
    };
    [Size::FOUR, Size::EIGHT].into_iter().flat_map(of_size)
}

#[test]
fn bits_typed_for_a_number_are_not_marked() {
    let mut homework = started(WEEK, "Ada");
    homework.apply(HomeworkAction::Type("0011".into()));
    homework.apply(HomeworkAction::Check);
    assert_eq!((question(&homework).input(), question(&homework).marked), (AnswerKind::Number, None));
}

#[test]
fn each_pupil_gets_ten_problems_of_their_own_in_which_carrying_shows() {
    for assignment in every_assignment() {
        let problems = |name| assignment.problems(&PupilName::new(name).unwrap());
        assert_eq!(problems("Ada King"), problems("  ada \t KING\u{200e}"));
        assert_ne!(problems("Ada King"), problems("Ada Kong"));
        for marked in hand_in(assignment, "Ada", carrying).marked() {
            let can_carry = matches!(marked.problem, PracticeProblem::Xor(..) | PracticeProblem::Flip(..));
            assert_eq!(
                (marked.is_right(), marked.slip() == Some(Slip::Carried)),
                (!can_carry, can_carry),
                "{marked:?}"
            );
        }
    }
}

#[test]
fn first_answers_are_handed_in_whatever_is_pressed_or_reloaded() {
    let mut dice = Dice::new(5);
    for assignment in every_assignment() {
        let (mut homework, mut first) = (started(assignment, "Ada"), Vec::new());
        for place in 0..PROBLEMS {
            homework.apply(HomeworkAction::Next);
            homework.apply(HomeworkAction::Pick(Square::new(200)));
            homework.apply(HomeworkAction::Check);
            let asked = question(&homework);
            assert!(homework.complaint.is_some() && asked.place == place && asked.reply().is_empty());
            assert!(
                asked.layers().is_none_or(|it| it.pointer.is_none() && it.flips.is_empty() && it.pairing.is_none())
            );
            let given =
                dice.below(if asked.input() == AnswerKind::OddOrEven { 2 } else { assignment.size.area() }) as u8;
            answer(&mut homework, given);
            answer(&mut homework, given ^ 1);
            homework = reloaded(&homework);
            let replied = question(&homework);
            let is_right = replied.marked.unwrap().expected() == given;
            assert_eq!(said(&replied.reply()[0]) == "Right.", is_right);
            if replied.input() != AnswerKind::OddOrEven {
                let total = replied.written().unwrap().rows.last().unwrap().total().unwrap();
                assert_eq!(total, replied.problem.answer());
                assert!(said(&replied.reply()[1]).contains(&total.to_string()));
            }
            homework.apply(HomeworkAction::Next);
            first.push(given);
        }
        assert!(
            matches!(reloaded(&homework).stage(), HomeworkStage::Finished(hand_in) if hand_in.answers[..] == first)
        );
    }
}

#[test]
fn a_name_takes_up_its_own_work_again() {
    let mut homework = started(WEEK, "Ada");
    answer(&mut homework, 1);
    for (name, answers) in [("Bo", 0), ("ada", 1)] {
        for action in [HomeworkAction::ChangeName, HomeworkAction::TypeName(name.into()), HomeworkAction::Start] {
            homework.apply(action);
        }
        assert_eq!(homework.attempt().unwrap().answers.len(), answers);
    }
    assert!(started(WEEK, " \u{200b} ").complaint.is_some() && started(WEEK, &"a".repeat(61)).complaint.is_some());
}

#[test]
fn a_tab_that_is_behind_overwrites_nothing() {
    let (mut ahead, behind) = (started(WEEK, "Ada"), started(WEEK, "Ada"));
    answer(&mut ahead, 1);
    let text = ahead.attempt().unwrap().stored_in(None);
    assert_eq!(behind.attempt().unwrap().stored_in(text.as_deref()), text);
    assert_eq!(behind.attempt().unwrap().stored_in(Some(r#"{"version":2,"entries":[]}"#)), None);
}

#[test]
fn work_stored_by_version_1_is_taken_up() {
    let text = include_str!("../../../../tests/fixtures/homework/version-1.json");
    let asked = question(&Homework::open(WEEK, stored::read(Some(text)).unwrap()));
    assert_eq!((asked.place, asked.answer()), (1, Ok(13)));
}
