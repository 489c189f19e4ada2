//! The problems, one file a lesson. They work in the quadrant basis, where a square's code is its number.
//!
//! A problem whose answer never changes has a fixed board too, so that it does not offer another.
//!
//! Some facts mean the same everywhere, and the tests hold them to the board that is shown: `value`, `key`,
//! `bit` (the mask that is laid), `heads` and `parity` (under it), `row` and `column`
//! (where the coins point), and `chosen`.

pub mod binary;
pub mod errors;
pub mod flip;
pub mod four_squares;
pub mod in_your_head;
pub mod odd_even;
pub mod other_plans;
pub mod party_trick;
pub mod puzzle;
pub mod questions;
pub mod read;
pub mod two_squares;
pub mod why_64;
pub mod xor;

use super::scene::Scene;
use crate::core::{Basis, Bit, Board, Code, Masks, Size, Square, SquareSet};
use crate::model::basics::message::Parity;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::pairing::Pairing;
use crate::model::view::stripes::Stripes;
use crate::model::view::working::{Content, Row, RowName};

pub(super) fn masks(size: Size) -> Masks {
    Basis::quadrant(size).masks().clone()
}

pub(super) fn pointed(board: &Board) -> Square {
    Basis::quadrant(board.size()).pointed(board)
}

fn value(board: &Board) -> Code {
    code(pointed(board))
}

fn code(square: Square) -> Code {
    Code::new(square.number())
}

fn square(code: Code) -> Square {
    Square::new(code.number())
}

/// The board after the one flip that makes it point at `target`.
fn pointing_at(board: Board, target: Square) -> Board {
    board.flipped(Basis::quadrant(board.size()).flip_for(&board, target))
}

/// A board whose value has at least two 1s.
fn some_board(scene: &mut Scene, size: Size) -> Board {
    let target = square(scene.some_code(size));
    pointing_at(scene.dice.board(size), target)
}

/// Coins in a frame whose lamps the learner may not know.
fn dark(board: Board) -> Layers {
    Layers::unnumbered(board).with_stripes(Stripes::default())
}

/// Numbered coins, with digits on the stripes and in the lamps.
fn in_digits(board: Board) -> Layers {
    Layers::new(board).with_stripes(Stripes::of(&board).with_digits())
}

/// Numbered squares with no coins on them.
pub(super) fn bare(size: Size) -> Layers {
    Layers { look: None, ..Layers::new(Board::tails(size)) }
}

/// Squares with neither coins nor numbers.
pub(super) fn unlabelled(size: Size) -> Layers {
    Layers { look: None, ..Layers::unnumbered(Board::tails(size)) }
}

/// The squares that have the same bits as `code`, as far as those are `known`.
pub(super) fn agreeing(size: Size, code: Code, known: Code) -> SquareSet {
    size.select(&|square| (square.number() ^ code.number()) & known.number() == 0)
}

/// Thumbnails of the squares that are left after each `known` bit of `code`, from the highest down.
fn narrowing_row(size: Size, code: Code, known: Code) -> Row {
    Row::by_bit(RowName::Left, size, |bit| {
        let so_far = known.ones().filter(|earlier| earlier.index() >= bit.index()).collect();
        if known.has(bit) { Content::Squares(agreeing(size, code, so_far)) } else { Content::Unknown }
    })
}

/// The highest bit in which two codes differ.
fn first_difference(one: Code, other: Code) -> Option<Bit> {
    (one ^ other).ones().next()
}

/// Lays a mask on the board, and pairs off the heads under it if asked.
pub(super) fn under(layers: Layers, mask: Overlay, is_paired: bool) -> Layers {
    Layers { pairing: is_paired.then(|| Pairing::under(mask, &layers.board)), masks: vec![mask], ..layers }
}

/// Lays the mask that the learner has picked, if there is one.
fn looked_at(scene: &Scene, layers: Layers, masks: &Masks, is_paired: bool) -> Layers {
    match scene.input.highlight.laid() {
        Some(bit) => under(layers, Overlay::mask(masks, bit), is_paired),
        None => layers,
    }
}

/// As `looked_at`, where it only matters which squares the mask covers.
fn covered(scene: &Scene, layers: Layers, masks: &Masks) -> Layers {
    match scene.input.highlight.laid() {
        Some(bit) => under(layers, Overlay::mask(masks, bit).uncounted(), false),
        None => layers,
    }
}

/// The facts `heads` and `parity`.
fn count(scene: &mut Scene, board: &Board, squares: SquareSet) {
    let heads = board.heads_under(&squares);
    scene.fact("heads", heads);
    scene.fact("parity", Parity::of(heads));
}

/// A whole job, done right, ends as a round does: the coin lifts, and there is the key.
fn lift_when_found(scene: &mut Scene, key: Square) {
    if let Some(layers) = scene.layers().filter(|layers| scene.is_right() && layers.pairing.is_none()).cloned() {
        scene.show(Layers { key: Some(key), lifted: key.into(), ..layers });
    }
}
