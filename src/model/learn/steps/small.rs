//! The puzzle, and boards small enough to solve without binary.

use super::{masks, pointed, pointing_at};
use crate::core::colouring::{corner_name, first_gap};
use crate::core::{Axis, Basis, Bit, Board, Size, Square};
use crate::model::learn::course::Step;
use crate::model::learn::scene::{Control, Figure, Scene};
use crate::model::old::words::parity;

pub const PUZZLE: &[Step] = &[("chances", chances), ("warden", warden), ("message", message)];

pub const TWO_SQUARES: &[Step] =
    &[("plan", plan), ("send", |scene| send(scene, 1)), ("stay", |scene| send(scene, 0))];

pub const ODD_EVEN: &[Step] = &[
    ("count", |scene| group_answer(scene, 0)),
    ("inside", |scene| group_flip(scene, true)),
    ("outside", |scene| group_flip(scene, false)),
    ("predict", |scene| group_answer(scene, 1)),
];

pub const FOUR_SQUARES: &[Step] = &[
    ("name", name),
    ("one", |scene| change(scene, 2)),
    ("both", |scene| change(scene, 3)),
    ("neither", |scene| change(scene, 0)),
];

const SIDES: [&str; 2] = ["left", "right"];

fn chances(scene: &mut Scene) {
    let (board, key) = (scene.dice.board(Size::EIGHT), scene.dice.square(Size::EIGHT));
    scene.ask_choice(2);
    scene.show(board).key = Some(key);
}

fn warden(scene: &mut Scene) {
    let board = Board::new(Size::EIGHT, scene.dice.board(Size::EIGHT).heads() ^ scene.input.flips);
    let key = scene.input.square;
    scene.control = Control::CoinsAndKey;
    scene.judge(scene.input.is_checked.then_some(key.is_some()));
    let flip = key.filter(|_| scene.is_right()).map(|key| Basis::quadrant(Size::EIGHT).flip_for(&board, key));
    let after = flip.map_or(board, |flip| board.flipped(flip));
    scene.fact("flip", &flip.unwrap_or_default());
    scene.fact("named", &pointed(&after));
    let picture = scene.show(after);
    (picture.key, picture.flip) = (key, flip);
}

fn message(scene: &mut Scene) {
    let board = scene.dice.board(Size::EIGHT);
    scene.ask_choice(2);
    scene.show(board);
}

fn plan(scene: &mut Scene) {
    scene.control = Control::Colours(2);
    scene.add(Figure::Plans);
    let gap = first_gap(&scene.input.colours[..4]);
    scene.judge(scene.input.is_checked.then_some(gap.is_none()));
    let (corner, side) = gap.unwrap_or_default();
    scene.fact("board", &corner_name(corner, 2));
    scene.fact("side", &SIDES[usize::from(side)]);
}

fn send(scene: &mut Scene, flip: u8) {
    let (board, flip) = (scene.dice.board(Size::ONE_BY_TWO), Square::new(flip));
    let key = pointed(&board.flipped(flip));
    let now = scene.ask_flip(board, flip.into());
    scene.fact("side", &SIDES[usize::from(key.number())]);
    scene.fact("says", &SIDES[usize::from(pointed(&now).number())]);
    scene.show(now).key = Some(key);
}

/// Odd or even, after that many unseen flips inside the group.
fn group_answer(scene: &mut Scene, unseen_flips: usize) {
    let board = scene.dice.board(Size::FOUR);
    let group = masks(Size::FOUR).mask(Bit::new(1 + 2 * scene.dice.between(0, 1)));
    let heads = board.heads_under(&group);
    scene.count(heads);
    scene.fact("before", &parity(heads));
    scene.ask_choice((heads + unseen_flips + 1) % 2);
    scene.show(board).mask = Some((group, None));
}

fn group_flip(scene: &mut Scene, must_change: bool) {
    let board = scene.dice.board(Size::FOUR);
    let group = masks(Size::FOUR).mask(Bit::new(1 + 2 * scene.dice.between(0, 1)));
    let now = scene.ask_flip(board, Size::FOUR.select(&|square| group.contains(square) == must_change));
    scene.fact("before", &parity(board.heads_under(&group)));
    scene.count(now.heads_under(&group));
    scene.show(now).mask = Some((group, None));
}

fn two_groups(scene: &mut Scene, board: Board) {
    for (name, axis) in [("row", Axis::Row), ("column", Axis::Column)] {
        scene.fact(name, &parity(board.heads_under(&Size::TWO.line(axis, 1))));
    }
    scene.show(board).shows_groups = true;
}

fn name(scene: &mut Scene) {
    let target = scene.dice.square(Size::TWO);
    let board = pointing_at(scene.dice.board(Size::TWO), target);
    let chosen = scene.ask_square(target.into()).unwrap_or(target);
    scene.blame(Size::TWO.place(chosen).0 != Size::TWO.place(target).0, &"row");
    two_groups(scene, board);
}

fn change(scene: &mut Scene, flip: u8) {
    let board = scene.dice.board(Size::TWO);
    let now = scene.ask_flip(board, Square::new(flip).into());
    scene.blame(true, &(scene.input.square.unwrap_or_default().number() + 1));
    two_groups(scene, now);
}
