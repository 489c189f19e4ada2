use super::{masks, under};
use crate::core::{Axis, Bit, Board, Size, SquareSet};
use crate::model::basics::message::Parity;
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Layers, Overlay};

const SIZE: Size = Size::FOUR;

fn half(scene: &mut Scene) -> SquareSet {
    masks(SIZE).mask(Bit::new(1 + 2 * scene.dice.between(0, 1)))
}

/// A board with at least one pair of heads in the mask.
fn with_a_pair(scene: &mut Scene, mask: SquareSet) -> Board {
    scene.draw(|dice| dice.board(SIZE), |board| board.heads_under(&mask) > 1)
}

pub fn count(scene: &mut Scene) {
    let mask = half(scene);
    let board = with_a_pair(scene, mask);
    super::count(scene, &board, mask);
    scene.ask_choice(&["odd", "even"], 1 - board.heads_under(&mask) % 2);
    scene.show(under(Layers::unnumbered(board), Overlay::plain(mask), scene.judgement.is_some()));
}

fn flip(scene: &mut Scene, mask: SquareSet, right: SquareSet) {
    let board = with_a_pair(scene, mask);
    let now = scene.ask_flip(board, right);
    (scene.part, scene.is_live) = (Some(Speaker::Flipper), true);
    scene.fact("before", Parity::of(board.heads_under(&mask)));
    super::count(scene, &now, mask);
    scene.show(under(Layers::unnumbered(now), Overlay::plain(mask).uncounted(), false));
}

pub fn inside(scene: &mut Scene) {
    let mask = if scene.is_for_star {
        SIZE.line(Axis::BOTH[scene.dice.below(2)], scene.dice.between(0, 3))
    } else {
        half(scene)
    };
    flip(scene, mask, mask);
}

pub fn outside(scene: &mut Scene) {
    let mask = half(scene);
    flip(scene, mask, SIZE.select(&|square| !mask.contains(square)));
}

pub fn predict(scene: &mut Scene) {
    let mask = half(scene);
    let board = with_a_pair(scene, mask);
    let flip = scene.draw(|dice| dice.square(SIZE), |&square| mask.contains(square));
    scene.fact("before", Parity::of(board.heads_under(&mask)));
    scene.ask_choice(&["odd", "even", "depends"], board.heads_under(&mask) % 2);
    scene.blame(scene.input.choice == Some(2), "depends");
    let flips: SquareSet = scene.is_right().then_some(flip).into();
    let now = Board::new(SIZE, board.heads() ^ flips);
    scene.show(under(Layers::unnumbered(now).having_flipped(flips), Overlay::plain(mask), true));
}

pub fn odd_row(scene: &mut Scene) {
    let rows = [0, 1, 2, 3].map(|row| SIZE.line(Axis::Row, row));
    let odd = |board: &Board| Vec::from_iter(rows.into_iter().filter(|row| board.heads_under(row) % 2 == 1));
    let board = scene.draw(|dice| dice.board(SIZE), |board| odd(board).len() == 1);
    let row = odd(&board)[0];
    scene.ask_square(row);
    let layers = Layers::unnumbered(board);
    scene.figure = if scene.is_right() { under(layers, Overlay::plain(row), true) } else { layers }.into();
}
