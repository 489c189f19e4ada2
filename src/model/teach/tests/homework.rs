use super::*;
use crate::core::{Code, Dice, Slip, Square};
use crate::model::Model;
use crate::model::message::Parity;
use crate::model::teach::homework::{Action, Homework, Stage};
use crate::model::teach::question::{Input, Question};
use crate::model::teach::stored;
use crate::model::written::{Column, Edit, RowName};

fn started(assignment: Assignment, name: &str) -> Homework {
    let mut homework = Homework::open(assignment, Vec::new());
    homework.apply(Action::TypeName(name.into()));
    homework.apply(Action::Start);
    homework
}

fn question(homework: &Homework) -> Question {
    let Stage::Solving(_, question) = homework.stage() else { panic!("no problem is on screen") };
    question
}

fn answer(homework: &mut Homework, given: u8) {
    let question = question(homework);
    let write = |bit| {
        let value = Some(Code::new(given).has(bit).into());
        Action::Write(Edit { row: RowName::Number, column: Column::Bit(bit), value })
    };
    let actions = match question.input() {
        Input::Number => vec![Action::Type(given.to_string())],
        Input::Bits => question.size.bits().map(write).collect(),
        Input::OddOrEven => vec![Action::Say(Parity::of(given.into()))],
        Input::Square => vec![Action::Pick(Square::new(given))],
    };
    actions.into_iter().chain([Action::Check]).for_each(|action| drop(homework.apply(action)));
}

fn reloaded(homework: &Homework) -> Homework {
    let text = homework.attempt().unwrap().stored_in(None);
    Homework::open(homework.assignment, stored::read(text.as_deref()).unwrap())
}

fn every_assignment() -> impl Iterator<Item = Assignment> {
    let of_size = |size| {
        (1..32).map(move |bits| Assignment {
            seed: bits.into(),
            size,
            topics: Topics::from_bits(bits).unwrap(),
        })
    };
    [Size::FOUR, Size::EIGHT].into_iter().flat_map(of_size)
}

#[test]
fn bits_typed_for_a_number_are_not_marked() {
    let mut homework = started(WEEK, "Ada");
    homework.apply(Action::Type("0011".into()));
    homework.apply(Action::Check);
    assert_eq!((question(&homework).input(), question(&homework).marked), (Input::Number, None));
}

#[test]
fn each_pupil_gets_ten_problems_of_their_own_in_which_carrying_shows() {
    for assignment in every_assignment() {
        let problems = |name| assignment.problems(&Name::new(name).unwrap());
        assert_eq!(problems("Ada King"), problems("  ada \t KING\u{200e}"));
        assert_ne!(problems("Ada King"), problems("Ada Kong"));
        for marked in hand_in(assignment, "Ada", carrying).marked() {
            let can_carry = matches!(marked.problem, Problem::Xor(..) | Problem::Flip(..));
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
            homework.apply(Action::Next);
            homework.apply(Action::Pick(Square::new(200)));
            homework.apply(Action::Check);
            let asked = question(&homework);
            assert!(homework.complaint.is_some() && asked.place == place && asked.reply().is_empty());
            assert!(
                asked
                    .layers()
                    .is_none_or(|it| it.dot.is_none() && it.flips.is_empty() && it.pairing.is_none())
            );
            let given =
                dice.below(if asked.input() == Input::OddOrEven { 2 } else { assignment.size.area() }) as u8;
            answer(&mut homework, given);
            answer(&mut homework, given ^ 1);
            homework = reloaded(&homework);
            let replied = question(&homework);
            let is_right = replied.marked.unwrap().expected() == given;
            assert_eq!(said(&replied.reply()[0]) == "Right.", is_right);
            if replied.input() != Input::OddOrEven {
                let total = replied.written().unwrap().rows.last().unwrap().total().unwrap();
                assert_eq!(total, replied.problem.answer());
                assert!(said(&replied.reply()[1]).contains(&total.to_string()));
            }
            homework.apply(Action::Next);
            first.push(given);
        }
        assert!(
            matches!(reloaded(&homework).stage(), Stage::Finished(hand_in) if hand_in.answers[..] == first)
        );
    }
}

#[test]
fn a_name_takes_up_its_own_work_again() {
    let mut homework = started(WEEK, "Ada");
    answer(&mut homework, 1);
    for (name, answers) in [("Bo", 0), ("ada", 1)] {
        for action in [Action::ChangeName, Action::TypeName(name.into()), Action::Start] {
            homework.apply(action);
        }
        assert_eq!(homework.attempt().unwrap().answers.len(), answers);
    }
    assert!(
        started(WEEK, " \u{200b} ").complaint.is_some() && started(WEEK, &"a".repeat(61)).complaint.is_some()
    );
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
