use super::{dark, pointed};
use crate::core::colouring::first_gap;
use crate::core::{Size, Square};
use crate::model::basics::message::Arg;
use crate::model::learn::figure::{Figure, TwoCoinPlan};
use crate::model::learn::input::Control;
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::Layers;

/// Selects `[left]` or `[right]`.
fn side(number: u8) -> Arg {
    Arg::Selector(if number == 0 { "left" } else { "right" })
}

/// What each board means when one coin speaks, and its heads mean that side.
fn meanings(speaking: u8, heads_mean: u8) -> [u8; 4] {
    [0, 1, 2, 3].map(|corner| (corner >> speaking & 1) ^ heads_mean ^ 1)
}

/// Asks what each board means. `at_fault` finds a board that spoils the plan.
fn ask_plan(scene: &mut Scene, solution: [u8; 4], at_fault: impl Fn(&[u8]) -> Option<usize>) {
    let given: Option<Vec<u8>> = scene.input.colours[..4].iter().copied().collect();
    let at_fault = given.as_deref().and_then(at_fault);
    scene.control = Control::Colours(2);
    scene.solution.colours[..4].copy_from_slice(&solution.map(Some));
    scene.judge_when_checked(at_fault.is_none());
    scene.hold_back(given.is_none());
    let meanings = scene.input.colours;
    let speaking = scene.is_right().then_some((meanings[0] == meanings[1]).into());
    let at_fault = scene.if_wrong(at_fault);
    scene.figure = Figure::Plan(TwoCoinPlan { meanings, at_fault, speaking, mistaken: [None; 4] });
}

pub fn plan(scene: &mut Scene) {
    ask_plan(scene, meanings(1, 1), |plan| first_gap(plan).map(|gap| gap.0));
    let given = scene.input.colours.map(Option::unwrap_or_default);
    scene.fact("missing", side(first_gap(&given[..4]).unwrap_or_default().1));
    scene.fact("speaking", side((given[0] == given[1]).into()));
}

pub fn rule(scene: &mut Scene) {
    let (speaking, heads_mean) = (scene.dice.between(0, 1), scene.dice.between(0, 1));
    let right = meanings(speaking, heads_mean);
    scene.fact("speaking", side(speaking));
    scene.fact("meaning", side(heads_mean));
    ask_plan(scene, right, |plan| plan.iter().zip(right).position(|(&given, right)| given != right));
}

fn flip(scene: &mut Scene, flip: Square) {
    let board = scene.dice.board(Size::ONE_BY_TWO);
    let key = pointed(&board.flipped(flip));
    let now = scene.ask_flip(board, flip);
    scene.part = Some(Speaker::Flipper);
    let pointer = (!scene.is_for_star || scene.is_right()).then(|| pointed(&now));
    let layers = if pointer.is_some() { Layers::striped(now) } else { dark(now) };
    scene.show(Layers { key: Some(key), pointer, ..layers });
}

pub fn send(scene: &mut Scene) {
    flip(scene, Square::new(1));
}

pub fn stay(scene: &mut Scene) {
    flip(scene, Square::new(0));
}

pub fn speak(scene: &mut Scene) {
    let right = scene.dice.square(Size::ONE_BY_TWO);
    scene.fact("flipped", side(right.number()));
    flip(scene, right);
}

pub fn listen(scene: &mut Scene) {
    let board = scene.dice.board(Size::ONE_BY_TWO);
    scene.part = Some(Speaker::Guesser);
    scene.fact("says", side(pointed(&board).number()));
    scene.ask_square(pointed(&board));
    let key = scene.is_right().then(|| pointed(&board));
    scene.show(Layers { key, lifted: key.into(), ..if key.is_some() { Layers::striped(board) } else { dark(board) } });
}
