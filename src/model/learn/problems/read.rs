use super::{
    code, count, dark, first_difference, in_digits, lift_when_found, looked_at, masks, narrowing_row, pointed,
    some_board, under, value,
};
use crate::core::{Bit, Board, Size, Slip};
use crate::model::basics::message::BitSum;
use crate::model::learn::scene::Scene;
use crate::model::view::facts::{Fact, SlipMessage};
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::pairing::Pairing;
use crate::model::view::settings::Look;
use crate::model::view::stripes::{LampFact, Stripes};
use crate::model::view::working::{Column, Content, Entry, Row, RowName};

/// A mask of the 4×4 board with at least two heads and two tails under it.
fn mixed_mask(scene: &mut Scene) -> (Board, Overlay) {
    let bit = Bit::new(scene.dice.between(0, 3));
    let mask = Overlay::mask(&masks(Size::FOUR), bit);
    let board = scene.draw(|dice| dice.board(Size::FOUR), |board| (2..=6).contains(&board.heads_under(&mask.squares)));
    scene.fact("bit", bit);
    count(scene, &board, mask.squares);
    (board, mask)
}

/// The learner counts for each lamp, and may note it in the working.
pub fn lamps(scene: &mut Scene) {
    let board = some_board(scene, Size::FOUR);
    let (masks, right) = (masks(Size::FOUR), pointed(&board));
    let chosen = scene.ask_square(right).unwrap_or(right);
    scene.part = Some(Speaker::Guesser);
    let input = scene.input;
    let lamps = Row::lamps(Size::FOUR, Stripes::of(&board)).with_badge(None);
    let to_light = |column, _| match column {
        Column::Bit(bit) => Content::Entry(Entry::Lamp, input.digit(bit)),
        _ => Content::Blank,
    };
    let row = if scene.is_right() { lamps } else { lamps.map(to_light) };
    scene.work(Size::FOUR, Some(&masks), [row]);
    let layers = if scene.is_right() { Layers::striped(board) } else { dark(board) };
    let layers = match first_difference(code(chosen), code(right)) {
        Some(bit) => {
            scene.reason(LampFact::count(&board, bit, Look::Coins));
            under(layers, Overlay::mask(&masks, bit), true)
        }
        None => looked_at(scene, layers, &masks, false),
    };
    scene.show(layers);
    lift_when_found(scene, right);
}

pub fn one_mask(scene: &mut Scene) {
    let (board, mask) = mixed_mask(scene);
    scene.part = Some(Speaker::Guesser);
    scene.ask_choice(&["zero", "one"], board.heads_under(&mask.squares) % 2);
    scene.show(under(Layers::new(board), mask, scene.judgement.is_some()));
}

pub fn tails(scene: &mut Scene) {
    let (board, mask) = mixed_mask(scene);
    scene.fact("tails", board.inverted().heads_under(&mask.squares));
    scene.ask_choice(&["same", "opposite"], 0);
    let pairing = scene.judgement.map(|_| Pairing::under(mask, &board.inverted()));
    scene.show(Layers { pairing, masks: vec![mask.uncounted()], ..Layers::new(board) });
}

/// Shows the pointer once it is found, or else the mask that was misread, or else the one that is looked at.
fn show_reading(scene: &mut Scene, board: Board, misread: Option<Bit>) {
    let (masks, found) = (masks(board.size()), pointed(&board));
    let layers = match scene.is_right() {
        true => Layers { pointer: Some(found), ..in_digits(board) },
        false => Layers::new(board).with_stripes(Stripes::default().with_digits()),
    };
    scene.part = Some(Speaker::Guesser);
    scene.fact("sum", BitSum(code(found)));
    let layers = match scene.if_wrong(misread) {
        Some(bit) => {
            scene.reason(Fact::mask_count(&masks, &board, bit, Look::Coins));
            under(layers, Overlay::mask(&masks, bit), true)
        }
        None => looked_at(scene, layers, &masks, !scene.is_for_star || scene.is_right()),
    };
    scene.show(layers);
}

pub fn small(scene: &mut Scene) {
    let (board, masks) = (some_board(scene, Size::FOUR), masks(Size::FOUR));
    let bits = scene.ask_bits(RowName::Value, Size::FOUR, value(&board));
    let counts = scene.is_right().then(|| Row::counts(&masks, &board, Look::Coins));
    let left = scene.is_right().then(|| narrowing_row(Size::FOUR, value(&board), code(Size::FOUR.last())));
    scene.work(Size::FOUR, Some(&masks), counts.into_iter().chain([bits]).chain(left));
    show_reading(scene, board, first_difference(scene.input.bits, value(&board)));
}

pub fn guess(scene: &mut Scene) {
    let (board, masks) = (some_board(scene, Size::EIGHT), masks(Size::EIGHT));
    let right = pointed(&board);
    let chosen = scene.ask_square(right).unwrap_or(right);
    let bits = scene.is_right().then(|| Row::bits(RowName::Value, Size::EIGHT, code(right)));
    scene.work(Size::EIGHT, Some(&masks), [Row::counts(&masks, &board, Look::Coins)].into_iter().chain(bits));
    scene.fact("chosen", chosen);
    show_reading(scene, board, first_difference(code(chosen), code(right)));
    lift_when_found(scene, right);
    if Slip::of_guesser(Size::EIGHT, right, chosen).contains(&Slip::Backwards) {
        scene.reason(SlipMessage::Backwards);
    }
}
