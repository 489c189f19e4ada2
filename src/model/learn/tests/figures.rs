//! Holds the numbers and verdict of each scene without a board to the figure that it shows.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::model::basics::message::{Arg, BitSum, Verbatim};
use crate::model::learn::figure::{Cube, Figure, TwoCoinPlan};
use crate::model::learn::scene::Scene;

/// Fails if the scene says something else for that name.
#[track_caller]
fn agrees(scene: &Scene, name: &str, truth: impl Into<Arg>) {
    let said = scene.facts.iter().find(|fact| fact.0 == name).map(|fact| &fact.1);
    assert_eq!(said, Some(&truth.into()), "{name}");
}

fn has(scene: &Scene, name: &str) -> bool {
    scene.facts.iter().any(|fact| fact.0 == name)
}

fn check_answer(scene: &Scene, truth: impl Into<u32>) {
    assert_eq!(scene.is_right(), scene.input.number == Some(truth.into()));
}

fn check_plan(scene: &Scene, plan: &TwoCoinPlan) {
    let reached = |corner: usize| [1, 2].map(|coin| plan.meanings[corner ^ coin]);
    if let Some(coin) = plan.speaking {
        let silent = if coin == 0 { 2 } else { 1 };
        assert!((0..4).all(|corner| plan.meanings[corner] == plan.meanings[corner ^ silent]));
        agrees(scene, "speaking", Arg::Selector(["left", "right"][usize::from(coin)]));
    }
    if let (Some(corner), true) = (plan.at_fault, has(scene, "missing")) {
        let [one, other] = reached(corner);
        assert_eq!(one, other);
        agrees(scene, "missing", Arg::Selector(if one == Some(0) { "right" } else { "left" }));
    }
    assert!(!scene.is_right() || (0..4).map(reached).all(|[one, other]| one != other));
}

fn check_cube(scene: &Scene, cube: &Cube) {
    let (Some(&corner), true) = (cube.at_fault.first(), has(scene, "colour")) else { return };
    let is_reached = |colour| (0..cube.coins).any(|coin| cube.colours[corner ^ 1 << coin] == Some(colour));
    let mut missing = (0..cube.coins).filter(|&colour| !is_reached(colour));
    let named = |colour: u8| ("colour", Arg::from(Verbatim(char::from(b'A' + colour).into())));
    assert!(missing.any(|colour| scene.facts.contains(&named(colour))));
}

fn check(scene: &Scene) {
    match scene.figure {
        Figure::Board(_) => {}
        Figure::Switches(switches) => {
            let layers = switches.layers();
            let value = layers.board.heads().iter().fold(0, |value, head| value ^ head.number());
            assert!(layers.key.is_none_or(|key| scene.is_right() == (key.number() == value)));
        }
        Figure::Plan(ref plan) => check_plan(scene, plan),
        Figure::Cube(ref cube) => check_cube(scene, cube),
        Figure::Tens { digits: [hundreds, tens, ones], picked } => {
            agrees(scene, "number", 100 * u32::from(hundreds) + u32::from(10 * tens + ones));
            if let Some(step) = picked {
                check_answer(scene, [100 * u32::from(hundreds), 10 * u32::from(tens)][step]);
            }
        }
        Figure::Cards { face_up, bits, .. } => {
            agrees(scene, "sum", BitSum(bits.unwrap_or(face_up)));
            if scene.is_right() && has(scene, "number") {
                agrees(scene, "number", face_up);
            }
        }
        Figure::Cancelling { rows: [one, other], .. } if scene.control == Control::Number => {
            agrees(scene, "one", one);
            agrees(scene, "other", other);
            check_answer(scene, one.number() ^ other.number());
        }
        Figure::Cancelling { rows: [one, other], .. } => {
            assert!(!scene.is_right() || scene.input.bits.number() == one.number() ^ other.number());
        }
        Figure::XorTable { pair: [one, other], .. } => {
            agrees(scene, "result", one ^ other);
            check_answer(scene, one ^ other);
        }
        Figure::Fano { ref lit } => {
            agrees(scene, "one", lit[0]);
            agrees(scene, "other", lit[1]);
            check_answer(scene, lit[0] ^ lit[1]);
        }
        Figure::Lamps(ref lamps) if scene.is_right() => match lamps.rows[..] {
            [one, other] => assert_eq!(scene.input.bits, one ^ other),
            _ => assert_eq!(scene.input.choice, Some(lamps.rows[0].ones().count() % 2)),
        },
        Figure::Lamps(_) => {}
        Figure::Shares { boards, colours, each } if scene.is_right() && has(scene, "each") => {
            agrees(scene, "each", each);
            assert_eq!(colours * each, boards);
        }
        Figure::Shares { colours, each, .. } => {
            assert!(!scene.is_right() || scene.input.number == Some(colours * each));
        }
    }
}

#[test]
fn whatever_is_pressed_the_words_agree_with_the_figure() {
    let mut solved = HashSet::new();
    for (step, seed) in problem_steps().flat_map(|step| (0..6).map(move |seed| (step, seed))) {
        wander(step, seed, |exercise| {
            check(&exercise.scene);
            solved.extend(exercise.scene.is_right().then(|| discriminant(&exercise.scene.figure)));
        });
    }
    assert_eq!(solved.len(), 11, "every kind of figure was seen solved");
}
