use super::{masks, pointed};
use crate::core::{Basis, Board, Code, Dice, Size, Square};
use crate::model::basics::message::Parity;
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::Layers;
use crate::model::view::stripes::Stripes;

const SIZE: Size = Size::TWO;

/// The lamps are dark for a star, until it is answered.
fn with_stripes(scene: &Scene, board: Board) -> Layers {
    let stripes = Stripes { line: scene.input.square, ..Stripes::of(&board) };
    let is_dark = scene.is_for_star && !scene.is_right();
    Layers::unnumbered(board).with_stripes(if is_dark { stripes.knowing(Code::default()) } else { stripes })
}

pub fn name(scene: &mut Scene) {
    // A lone head names its own square, which would teach "press the head" as the rule.
    let board = scene.draw(|dice| dice.board(SIZE), |board| board.heads().len() > 1);
    let named = pointed(&board);
    let chosen = scene.ask_square(named).unwrap_or(named);
    scene.part = Some(Speaker::Guesser);
    scene.blame(SIZE.place(chosen).0 != SIZE.place(named).0, "row");
    for (name, bit) in ["bottom", "right"].into_iter().zip(SIZE.bits()) {
        scene.fact(name, Parity::of(masks(SIZE).count(&board, bit)));
    }
    let layers = with_stripes(scene, board);
    scene.figure = Layers { pointer: Some(named), ..layers.clone() }.into();
    if !scene.is_right() {
        scene.show(layers);
    }
}

fn change(scene: &mut Scene, flip: u8) {
    let board = Dice::new(flip.into()).board(SIZE);
    let now = scene.ask_flip(board, Square::new(flip));
    scene.part = Some(Speaker::Flipper);
    scene.blame(scene.input.square == Some(Square::new(0)), "neither");
    scene.blame(scene.input.square == Some(SIZE.last()), "both");
    let layers = with_stripes(scene, now);
    scene.show(layers);
}

pub fn one(scene: &mut Scene) {
    change(scene, 2);
}

pub fn both(scene: &mut Scene) {
    change(scene, 3);
}

pub fn neither(scene: &mut Scene) {
    change(scene, 0);
}

pub fn round(scene: &mut Scene) {
    let (board, key) = (scene.dice.board(SIZE), scene.dice.square(SIZE));
    let flip = Basis::quadrant(SIZE).flip_for(&board, key);
    let now = scene.ask_flip(board, flip);
    scene.fact("flip", flip);
    scene.part = Some(Speaker::Flipper);
    let pointer = (!scene.is_for_star || scene.is_right()).then(|| pointed(&now));
    let layers = Layers { key: Some(key), pointer, ..with_stripes(scene, now) };
    scene.show(layers);
}
