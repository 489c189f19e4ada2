use super::{masks, under};
use crate::core::{Axis, Bit, Board, Size, SquareSet};
use crate::model::basics::message::Parity;
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::pairing::Pairing;

const SIZE: Size = Size::FOUR;

fn half(scene: &mut Scene) -> SquareSet {
    masks(SIZE).mask(Bit::new(1 + 2 * scene.dice.between(0, 1)))
}

/// A board with at least one pair of heads in the group.
fn with_a_pair(scene: &mut Scene, group: SquareSet) -> Board {
    scene.draw(|dice| dice.board(SIZE), |board| board.heads_under(&group) > 1)
}

pub fn count(scene: &mut Scene) {
    let group = half(scene);
    let board = with_a_pair(scene, group);
    super::count(scene, &board, group);
    scene.ask_choice(&["odd", "even"], 1 - board.heads_under(&group) % 2);
    scene.show(under(Layers::unnumbered(board), Overlay::plain(group), scene.judgement.is_some()));
}

fn flip(scene: &mut Scene, group: SquareSet, right: SquareSet) {
    let board = with_a_pair(scene, group);
    let now = scene.ask_flip(board, right);
    (scene.part, scene.is_live) = (Some(Speaker::Flipper), true);
    scene.fact("before", Parity::of(board.heads_under(&group)));
    super::count(scene, &now, group);
    scene.show(under(Layers::unnumbered(now), Overlay::plain(group), true));
}

pub fn inside(scene: &mut Scene) {
    let group = if scene.is_for_star {
        SIZE.line(Axis::BOTH[scene.dice.below(2)], scene.dice.between(0, 3))
    } else {
        half(scene)
    };
    flip(scene, group, group);
}

pub fn outside(scene: &mut Scene) {
    let group = half(scene);
    flip(scene, group, SIZE.select(&|square| !group.contains(square)));
}

pub fn predict(scene: &mut Scene) {
    let group = half(scene);
    let board = with_a_pair(scene, group);
    let flip = scene.draw(|dice| dice.square(SIZE), |&square| group.contains(square));
    scene.fact("before", Parity::of(board.heads_under(&group)));
    scene.ask_choice(&["odd", "even", "depends"], board.heads_under(&group) % 2);
    scene.blame(scene.input.choice == Some(2), "depends");
    let flips: SquareSet = scene.is_right().then_some(flip).into();
    let now = Board::new(SIZE, board.heads() ^ flips);
    scene.show(under(Layers { flips, ..Layers::unnumbered(now) }, Overlay::plain(group), true));
}

pub fn odd_row(scene: &mut Scene) {
    let rows = [0, 1, 2, 3].map(|row| SIZE.line(Axis::Row, row));
    let odd = |board: &Board| Vec::from_iter(rows.into_iter().filter(|row| board.heads_under(row) % 2 == 1));
    let board = scene.draw(|dice| dice.board(SIZE), |board| odd(board).len() == 1);
    let row = odd(&board)[0];
    scene.ask_square(row);
    let mut layers = Layers::unnumbered(board);
    if scene.is_right() {
        let pairings = rows.map(|row| Pairing::under(Overlay::plain(row), &board));
        let left_over = pairings.iter().find_map(|pairing| pairing.left_over);
        let pairs = pairings.into_iter().flat_map(|pairing| pairing.pairs).collect();
        (layers.masks, layers.pairing) = (vec![Overlay::plain(row)], Some(Pairing { pairs, left_over }));
    }
    scene.figure = layers.into();
}
