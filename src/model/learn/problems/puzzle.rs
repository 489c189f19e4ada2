use super::{pointed, unlabelled};
use crate::core::{Dice, Size, Square};
use crate::model::basics::message::BareValue;
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::Layers;

pub fn chances(scene: &mut Scene) {
    let (board, key) = (Dice::new(1).board(Size::EIGHT), Square::new(42));
    scene.ask_reasoned_choice(&["rarely", "half", "always"], 2);
    let layers = Layers { key: Some(key), ..Layers::unnumbered(board) };
    scene.show(if scene.is_right() { Layers { lifted: key.into(), ..layers }.narrowed_to(key.into()) } else { layers });
}

pub fn message(scene: &mut Scene) {
    let board = Dice::new(2).board(Size::EIGHT);
    scene.part = Some(Speaker::Guesser);
    scene.ask_reasoned_choice(&["moved", "signal", "pattern"], 2);
    scene.show(Layers { pointer: scene.is_right().then(|| pointed(&board)), ..Layers::unnumbered(board) });
}

/// Asks for a number that turns out to be the number of coins.
fn one_for_each_coin(scene: &mut Scene, part: Speaker) {
    let size = [Size::TWO, Size::TWO_BY_FOUR, Size::FOUR][scene.dice.below(3)];
    let board = scene.dice.board(size);
    scene.part = Some(part);
    scene.fact("coins", size.area());
    scene.ask_number(size.area() as u32);
    scene.show(Layers::unnumbered(board));
}

pub fn suspects(scene: &mut Scene) {
    one_for_each_coin(scene, Speaker::Guesser);
}

pub fn moves(scene: &mut Scene) {
    one_for_each_coin(scene, Speaker::Flipper);
}

pub fn numbering(scene: &mut Scene) {
    let wanted = Square::new(scene.dice.between(6, 15));
    scene.fact("square", wanted);
    scene.ask_square(wanted);
    let numbered = Size::FOUR.squares().take(if scene.is_right() { 16 } else { 5 });
    let notes = numbered.map(|square| (square, BareValue::of(square))).collect();
    scene.show(Layers { notes, ..unlabelled(Size::FOUR) });
}
