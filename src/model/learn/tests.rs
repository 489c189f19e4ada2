use std::collections::HashSet;

use super::course::{CREDITS, LESSONS, Place, TEACHERS};
use super::exercise::{Answer, Exercise};
use super::scene::Control;
use crate::core::{Bit, Square};
use crate::model::old::lens::LensAction;
use crate::model::route::Route;

fn places() -> impl Iterator<Item = Place> {
    std::iter::successors(Some(Place { lesson: 0, step: 0 }), |place| place.next())
}

/// Enough tries at a step to meet its right answer and every kind of wrong one.
fn tries(exercise: &Exercise) -> Vec<Vec<Answer>> {
    let ones = |bits: u32| (0..8u8).filter(move |index| bits >> index & 1 == 1);
    let checked = |mut answers: Vec<Answer>| {
        answers.push(Answer::Check);
        answers
    };
    let squares = || exercise.scene.picture.as_ref().unwrap().board.size().squares();
    let width = if exercise.scene.picture.as_ref().is_some_and(|picture| picture.board.size().area() == 16) {
        16
    } else {
        64
    };
    match exercise.scene.control {
        Control::Choice => {
            (0..exercise.choices().len() as u32).map(|choice| vec![Answer::Choose(choice)]).collect()
        }
        Control::Point => (1..8).map(|point| vec![Answer::Choose(point)]).collect(),
        Control::Number => {
            (0..130).chain((2..10).map(|n| n * 100)).map(|n| vec![Answer::Type(n.to_string())]).collect()
        }
        Control::Square => squares()
            .map(|square| vec![Answer::Lens(LensAction::Hold(Bit::new(0))), Answer::Press(square)])
            .collect(),
        Control::Bits => (0..width)
            .map(|bits| checked(ones(bits).map(|i| Answer::Toggle(Bit::new(i))).collect()))
            .collect(),
        Control::Coins => (0..32)
            .map(|bits| checked(ones(bits).map(|i| Answer::Press(Square::new((1 << i) % 16))).collect()))
            .collect(),
        Control::CoinsAndKey => {
            vec![checked(vec![]), checked(vec![Answer::UseKeyTool(true), Answer::Press(Square::new(9))])]
        }
        Control::Colours(2) => {
            (0..16).map(|bits| checked(ones(bits).map(|i| Answer::Recolour(i.into())).collect())).collect()
        }
        Control::Colours(_) => {
            vec![checked(vec![]), vec![Answer::Choose(0)], vec![Answer::Check, Answer::Choose(0)]]
        }
    }
}

#[test]
fn every_step_can_be_failed_and_solved_and_has_words_for_both() {
    for place in places() {
        let (lesson, name) = (&LESSONS[place.lesson], place.fragment());
        let mut kinds_met = HashSet::new();
        for seed in 0..12 {
            let fresh = Exercise::new(place, seed);
            assert!(fresh.feedback().is_none() && !fresh.say("title").is_empty(), "{name}");
            assert!((1..=60).contains(&fresh.say("ask").split_whitespace().count()), "{name}");
            let mut outcomes = HashSet::new();
            for answers in tries(&fresh) {
                let mut exercise = Exercise::new(place, seed);
                answers.into_iter().for_each(|answer| drop(exercise.apply(answer)));
                let (is_right, reason) = exercise.feedback().expect(&name);
                assert!((1..=45).contains(&reason.split_whitespace().count()), "{name}: {reason}");
                let all_text =
                    [reason, exercise.say("ask"), exercise.say("live"), exercise.say("choices")].concat();
                assert!(!all_text.contains(['{', '!']), "{name}: {all_text}");
                outcomes.insert(is_right);
                kinds_met.insert(exercise.scene.reply.unwrap().kind);
            }
            assert_eq!(outcomes.len(), 2, "{name}, seed {seed}");
        }
        let section = lesson.text.split("== ").nth(place.step + 1).unwrap();
        for kind in section.lines().filter_map(|line| Some(line.strip_prefix("wrong-")?.split_once(':')?.0)) {
            assert!(kinds_met.contains(kind), "{name} never says wrong-{kind}");
        }
    }
}

#[test]
fn no_term_is_used_before_the_step_that_teaches_it() {
    let steps = LESSONS.iter().flat_map(|lesson| lesson.text.split("\n== ").skip(1));
    let course = steps
        .flat_map(str::lines)
        .filter_map(|line| line.split_once(": ").filter(|entry| entry.0 != "title"));
    let sentences: Vec<&str> = course.map(|entry| entry.1).collect();
    for term in ["group", "binary", "bit", "mask", "value", "dot", "XOR", "triples", "basis"] {
        let uses =
            |text: &&&str| text.split(|c: char| !c.is_alphanumeric() && c != '{').any(|word| word == term);
        let first = sentences.iter().find(uses).unwrap();
        assert!(first.contains(&format!("**{term}**")), "{term} is first used in: {first}");
    }
}

#[test]
fn every_link_in_the_prose_opens() {
    let texts = LESSONS.iter().map(|lesson| lesson.text).chain([TEACHERS, CREDITS]);
    let links: Vec<&str> =
        texts.flat_map(|text| text.split("](").skip(1)).map(|rest| rest.split_once(')').unwrap().0).collect();
    assert!(links.len() > 20);
    for link in links {
        assert_eq!(Route::parse(link).1, [""; 0], "{link}");
    }
}
