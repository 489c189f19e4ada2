use super::questions::cover_with;
use super::{bare, looked_at, pointed};
use crate::core::plan::{Add, Plan};
use crate::core::{Basis, Board, Face, Size, Square, SquareSet, rotation};
use crate::model::basics::message::{BareValue, Message, Verbatim, Xored};
use crate::model::learn::scene::Scene;
use crate::model::view::layers::Layers;

/// What turning over this coin does to a sum, if it is worth that much.
fn effect(board: &Board, square: Square, worth: u8) -> (Square, Message) {
    let sign = if board.face(square) == Face::Heads { '−' } else { '+' };
    (square, BareValue::of(Verbatim(format!("{sign}{worth}"))))
}

pub fn adding(scene: &mut Scene) {
    let total = |board: &Board| Add.read(board);
    // Adding fails exactly when squares 1 and 3 differ, since then their flips do the same.
    let fails = |board: &Board| board.face(Square::new(1)) != board.face(Square::new(3));
    let board = scene.draw(|dice| dice.board(Size::TWO), fails);
    let flip_to = |target| Add.flip_for(&board, target);
    let chosen = scene.ask_square(Add.unreachable(&board));
    scene.fact("total", total(&board));
    scene.fact("twice", total(&board.flipped(Square::new(1))));
    scene.fact("chosen", chosen.unwrap_or_default());
    scene.fact("flip", chosen.and_then(flip_to).unwrap_or_default());
    let notes = Size::TWO.squares().map(|square| effect(&board, square, square.number())).collect();
    let unreachable = if scene.is_right() { Add.unreachable(&board) } else { SquareSet::EMPTY };
    scene.show(Layers { notes, unreachable, ..Layers::new(board) });
}

pub fn field(scene: &mut Scene) {
    scene.ask_reasoned_choice(&["two", "one", "zero"], 2);
    let board = Board::tails(Size::ONE_BY_TWO).flipped(Square::new(0));
    let note = |square| match scene.is_right() {
        true => (square, BareValue::of(Verbatim("XOR 1".into()))),
        false => effect(&board, square, 1),
    };
    let notes = board.size().squares().map(note).collect();
    scene.show(Layers { notes, ..Layers::unnumbered(board) });
}

pub fn spectrum(scene: &mut Scene) {
    let basis = Basis::spectrum(Size::EIGHT);
    scene.ask_choice(&["yes", "no"], 0);
    scene.work(Size::EIGHT, Some(basis.masks()), []);
    let coded = Size::EIGHT.squares().map(|square| (square, BareValue::of(basis.code(square))));
    let notes = if scene.is_right() { coded.collect() } else { Vec::new() };
    scene.show(looked_at(scene, Layers { notes, ..bare(Size::EIGHT) }, basis.masks(), false));
}

pub fn code(scene: &mut Scene) {
    cover_with(scene, Basis::spectrum(Size::FOUR).masks());
}

pub fn turn(scene: &mut Scene) {
    // For a star the count of heads may be odd, so that the answer is not always the same place.
    let heads = 2 + usize::from(scene.is_for_star) * scene.dice.below(2);
    let before = scene.dice.board_with(Size::FOUR, heads);
    let board = rotation::turn_board(&before, 2);
    let chosen = scene.ask_square(pointed(&board));
    scene.blame(chosen == Some(Size::FOUR.opposite(pointed(&before))), "followed");
    scene.fact("before", pointed(&before));
    scene.fact("numbers", Xored(board.heads().iter().map(Square::number).collect()));
    scene.fact("value", pointed(&board));
    scene.insets.push(("inset", Layers { pointer: Some(pointed(&before)), ..Layers::new(before) }));
    scene.show(Layers { pointer: scene.is_right().then(|| pointed(&board)), ..Layers::new(board) });
}
