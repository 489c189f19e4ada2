use super::xor::overlap;
use super::{
    agreeing, code, covered, in_digits, lift_when_found, looked_at, masks, pointed, pointing_at, some_board, square,
    value,
};
use crate::core::{Board, Code, Dice, Size, Square};
use crate::model::basics::message::BitSum;
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Badge, Layers};
use crate::model::view::settings::Look;
use crate::model::view::switches::Switches;
use crate::model::view::working::{Column, Content, Emphasis, Entry, Row, RowName};

/// The working once a coin has been turned: the value before, the key, the flip, and the value now.
fn rows_after(board: &Board, key: Code, flip: Code) -> Vec<Row> {
    let (size, now) = (board.size(), value(board) ^ flip);
    let is_off = |column| matches!(column, Column::Bit(bit) if (now ^ key).has(bit));
    vec![
        Row::bits(RowName::Value, size, value(board)).before_the_flip(),
        Row::bits(RowName::Key, size, key),
        Row::bits(RowName::Flip, size, flip).with_badge(Some(Badge::Flipped)),
        Row::bits(RowName::Now, size, now).picking(flip).emphasised(Emphasis::Wrong, is_off),
    ]
}

/// Each bit that is written keeps half of the coins lit. The flip then switches the bits of its masks.
fn find_flip(scene: &mut Scene, board: Board, key: Code) {
    let (size, masks) = (board.size(), masks(board.size()));
    let now = scene.ask_flip(board, square(value(&board) ^ key));
    let input = scene.input;
    scene.part = Some(Speaker::Flipper);
    scene.fact("value", value(&now));

    let mut layers = Layers { pointer: Some(pointed(&now)), key: Some(square(key)), ..in_digits(now) };
    if let Some(flip) = input.square {
        scene.work(size, Some(&masks), rows_after(&board, key, code(flip)));
        scene.pick_masks(code(flip));
    } else {
        let given =
            [(RowName::Value, value(&board)), (RowName::Key, key)].map(|(name, code)| Row::bits(name, size, code));
        let asked = Row::by_bit(RowName::Flip, size, |bit| Content::Entry(Entry::Bit, input.digit(bit)));
        scene.work(size, Some(&masks), given.into_iter().chain([asked]));
        layers = layers.narrowed_to(agreeing(size, input.bits, input.written));
    }
    scene.show(covered(scene, layers, &masks));
}

/// A board and a key. Where adding or subtracting happened to work, that slip would be taught as the rule.
fn deal(scene: &mut Scene, size: Size) -> (Board, Code) {
    loop {
        let (board, key) = (some_board(scene, size), code(scene.dice.square(size)));
        if overlap(value(&board), key) {
            return (board, key);
        }
    }
}

/// Any setting that changes an answer will do, as the point is that each has its coin.
pub fn switches(scene: &mut Scene) {
    let switches = scene.ask_switches(Switches::new(Dice::new(1).board(Size::EIGHT), None), Square::new(28));
    scene.stays_open = true;
    scene.input.has_tried |= switches.is_turned && switches.changes != Code::default();
    scene.judge((switches.is_turned || scene.input.has_tried).then_some(true));
    scene.hold_back(!scene.input.has_tried);
}

pub fn aim(scene: &mut Scene) {
    let (board, key) = deal(scene, Size::FOUR);
    let switches = scene.ask_switches(Switches::new(board, Some(square(key))), square(value(&board) ^ key));
    scene.judge(switches.is_turned.then(|| switches.has_reached_key()));
    scene.reasons.extend(switches.miss());
}

/// One round, worked in full.
pub fn recap(scene: &mut Scene) {
    let (size, masks) = (Size::FOUR, masks(Size::FOUR));
    let (board, key) = (pointing_at(Dice::new(3).board(size), square(Code::new(6))), Code::new(13));
    let flip = value(&board) ^ key;
    let now = scene.ask_flip(board, square(flip));
    scene.points = &["read", "compare", "flip"];
    scene.fact("square", flip);
    let rows = match scene.input.square {
        Some(pressed) => rows_after(&board, key, code(pressed)),
        None => {
            let sum = [(RowName::Value, value(&board)), (RowName::Key, key), (RowName::Flip, flip)];
            let sum = sum.map(|(name, code)| Row::bits(name, size, code));
            [Row::counts(&masks, &board, Look::Coins)].into_iter().chain(sum).collect()
        }
    };
    scene.work(size, Some(&masks), rows);
    let marks = Layers { pointer: Some(pointed(&now)), key: Some(square(key)), ..in_digits(now) };
    scene.show(looked_at(scene, Layers { flips: square(flip).into(), ..marks }, &masks, true));
}

fn fresh(scene: &mut Scene, size: Size) {
    let (board, key) = deal(scene, size);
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
        layers.leads = Size::EIGHT.squares().map(|flip| pointed(&board.flipped(flip))).collect();
    }
    scene.show(layers);
}
