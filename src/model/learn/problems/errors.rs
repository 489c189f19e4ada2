//! The problems of the lesson on correcting errors: make a message's value 0, then find a damaged coin.

use super::{code, looked_at, masks, pointed, pointing_at, some_board, value};
use crate::core::{Board, Size, Square};
use crate::model::basics::message::BitSum;
use crate::model::learn::scene::Scene;
use crate::model::view::layers::{Badge, Layers, Overlay};
use crate::model::view::settings::Look;
use crate::model::view::working::{Row, RowName};

const SIZE: Size = Size::FOUR;

pub fn send(scene: &mut Scene) {
    let spare = SIZE.select(&|square| square.number().is_power_of_two());
    let message = some_board(scene, SIZE);
    let right = value(&message).ones().map(|bit| Square::new(bit.weight())).collect();
    let flips = scene.ask_squares(right);
    let board = Board::new(SIZE, message.heads() ^ flips);
    scene.blame(!(flips - spare).is_empty(), "message");
    scene.fact("value", value(&board));
    scene.fact("spares", right);
    scene.work(SIZE, None, [Row::bits(RowName::Value, SIZE, value(&board))]);
    let wrong = SIZE.select(&|square| scene.is_wrong() && (flips - spare).contains(square));
    let masks = vec![Overlay::plain(spare).uncounted()];
    scene.show(Layers { wrong, masks, ..Layers::new(board) }.having_flipped(flips));
}

pub fn mend(scene: &mut Scene) {
    let (board, masks) = (some_board(scene, SIZE), masks(SIZE));
    let now = scene.ask_flip(board, pointed(&board));
    let is_flipped = scene.judgement.is_some();
    scene.fact("value", value(&now));
    scene.fact("damaged", BitSum(value(&board)));
    let bits = is_flipped.then(|| Row::bits(RowName::Value, SIZE, value(&now)));
    scene.work(SIZE, Some(&masks), [Row::counts(&masks, &now, Look::Coins)].into_iter().chain(bits));
    let layers = Layers { pointer: is_flipped.then(|| pointed(&now)), ..Layers::new(now) };
    scene.show(looked_at(scene, layers, &masks, true));
}

pub fn two(scene: &mut Scene) {
    let order = scene.dice.shuffled(15);
    let [one, other] = [0, 1].map(|index| Square::new(order[index] as u8 + 1));
    let board = pointing_at(scene.dice.board(SIZE), Square::new(0)).flipped(one).flipped(other);
    for (name, square) in [("one", one), ("other", other), ("value", pointed(&board))] {
        scene.fact(name, square);
    }
    scene.ask_choice(&["one", "other", "neither"], 2);
    let result = scene.is_right().then(|| Row::bits(RowName::Result, SIZE, value(&board)));
    let damaged =
        [one, other].map(|square| Row::bits(RowName::Flip, SIZE, code(square)).with_badge(Some(Badge::Flipped)));
    scene.work(SIZE, None, damaged.into_iter().chain(result));
    let pointer = scene.is_right().then(|| pointed(&board));
    scene.show(Layers { pointer, ..Layers::new(board) }.having_flipped([one, other].into_iter().collect()));
}
