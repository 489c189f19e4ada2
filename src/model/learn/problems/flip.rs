use super::questions::stacked;
use super::xor::overlap;
use super::{agreeing, code, lift_when_found, looked_at, masks, pointed, pointing_at, some_board, square, value};
use crate::core::{Board, Code, Dice, Size};
use crate::model::basics::message::{BareValue, BitSum};
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Labels, Layers};
use crate::model::view::working::{Column, Content, Emphasis, Entry, Row, RowName};

/// Each bit that is marked keeps half of the coins lit. The flip then switches the bits of its masks.
fn find_flip(scene: &mut Scene, board: Board, key: Code) {
    let (size, masks, right) = (board.size(), masks(board.size()), value(&board) ^ key);
    let now = scene.ask_flip(board, square(right));
    let (input, switched) = (scene.input, value(&board) ^ value(&now));
    let lit = agreeing(size, input.bits, input.written);
    // Six tints on top of each other would hide the coins, so the full board only narrows.
    let to_stack = |bits| if size == Size::FOUR { bits } else { Code::default() };
    scene.part = Some(Speaker::Flipper);
    scene.fact("value", value(&now));

    let given = [(RowName::Value, value(&board)), (RowName::Key, key)];
    let mut rows = Vec::from(given.map(|(name, code)| Row::bits(name, size, code)));
    let mut layers = Layers { pointer: Some(pointed(&now)), key: Some(square(key)), ..Layers::new(now) };
    if let Some(flip) = input.square {
        let is_off = |column| matches!(column, Column::Bit(bit) if (value(&now) ^ key).has(bit));
        rows[0] = rows[0].clone().before_the_flip();
        rows.push(Row::bits(RowName::Flip, size, code(flip)));
        rows.push(Row::bits(RowName::Now, size, value(&now)).picking(switched).emphasised(Emphasis::Wrong, is_off));
        layers = stacked(layers, &masks, to_stack(switched));
    } else {
        rows.push(Row::by_bit(RowName::Flip, size, |bit| Content::Entry(Entry::Bit, input.digit(bit))));
        layers = stacked(layers, &masks, to_stack(input.bits)).narrowed_to(lit);
    }
    scene.work(size, Some(&masks), rows);
    scene.show(looked_at(scene, layers, &masks, false));
}

fn fresh(scene: &mut Scene, size: Size) {
    // Where adding or subtracting happened to work, that slip would be taught as the rule.
    let (board, key) = loop {
        let (board, key) = (some_board(scene, size), code(scene.dice.square(size)));
        if overlap(value(&board), key) {
            break (board, key);
        }
    };
    let right = value(&board) ^ key;
    find_flip(scene, board, key);
    scene.blame(scene.input.square == Some(square(key)), "key");
    scene.fact("bits", Vec::from_iter(right.ones()));
    scene.fact("sum", BitSum(right));
}

pub fn small(scene: &mut Scene) {
    fresh(scene, Size::FOUR);
}

pub fn full(scene: &mut Scene) {
    fresh(scene, Size::EIGHT);
    if let Some(key) = scene.layers().and_then(|layers| layers.key) {
        lift_when_found(scene, key);
    }
}

pub fn already(scene: &mut Scene) {
    let board = pointing_at(Dice::new(1).board(Size::FOUR), square(Code::new(11)));
    find_flip(scene, board, value(&board));
}

pub fn reach(scene: &mut Scene) {
    let board = Dice::new(1).board(Size::EIGHT);
    scene.part = Some(Speaker::Flipper);
    scene.ask_reasoned_choice(&["six", "half", "all"], 2);
    let mut layers = Layers { pointer: Some(pointed(&board)), ..Layers::new(board) };
    if scene.is_right() {
        let leads_to = |flip| (flip, BareValue::of(code(flip) ^ value(&board)));
        (layers.labels, layers.notes) = (Labels::None, Size::EIGHT.squares().map(leads_to).collect());
    }
    scene.show(layers);
}
