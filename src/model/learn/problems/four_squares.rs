use super::{masks, pointed, under};
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::basics::message::Parity;
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Layers, Overlay};

const SIZE: Size = Size::TWO;

/// The board with its two groups. Each is also drawn alone, and its answer is the fact of its name.
fn grouped(scene: &mut Scene, board: Board) -> Layers {
    let groups: Vec<Overlay> = SIZE.bits().map(|bit| Overlay::mask(&masks(SIZE), bit)).collect();
    for ((name, caption), &group) in [("bottom", "bottom-row"), ("right", "right-column")].into_iter().zip(&groups) {
        scene.fact(name, Parity::of(board.heads_under(&group.squares)));
        let alone = under(Layers::unnumbered(board), group, true).narrowed_to(group.squares);
        scene.insets.extend((!scene.is_for_star).then_some((caption, alone)));
    }
    Layers { masks: groups, ..Layers::unnumbered(board) }
}

pub fn name(scene: &mut Scene) {
    // A lone head names its own square, which would teach "press the head" as the rule.
    let board = scene.draw(|dice| dice.board(SIZE), |board| board.heads().len() > 1);
    let named = pointed(&board);
    let chosen = scene.ask_square(named).unwrap_or(named);
    scene.part = Some(Speaker::Guesser);
    scene.blame(SIZE.place(chosen).0 != SIZE.place(named).0, "row");
    let layers = grouped(scene, board);
    let found = Layers { key: Some(named), lifted: named.into(), ..layers.clone() }.narrowed_to(named.into());
    scene.show(if scene.is_right() { found } else { layers });
}

fn change(scene: &mut Scene, flip: u8) {
    let board = Dice::new(flip.into()).board(SIZE);
    let now = scene.ask_flip(board, Square::new(flip));
    scene.part = Some(Speaker::Flipper);
    scene.blame(scene.input.square == Some(Square::new(0)), "neither");
    scene.blame(scene.input.square == Some(SIZE.last()), "both");
    let layers = grouped(scene, now);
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

/// After the flip, the friend reads the coins and lifts the one that they name.
pub fn round(scene: &mut Scene) {
    let (board, key) = (scene.dice.board(SIZE), scene.dice.square(SIZE));
    let flip = Basis::quadrant(SIZE).flip_for(&board, key);
    let now = scene.ask_flip(board, flip);
    scene.fact("flip", flip);
    scene.part = Some(Speaker::Flipper);
    let mut layers = Layers { key: Some(key), ..grouped(scene, now) };
    if scene.judgement.is_some() {
        let named = pointed(&now).into();
        scene.part = Some(Speaker::Guesser);
        layers = Layers { lifted: named, ..layers }.narrowed_to(named);
    }
    scene.show(layers);
}
