//! Binary, masks as questions, and XOR.

use super::{code, masks, square};
use crate::core::{Board, Code, Size};
use crate::model::learn::course::Step;
use crate::model::learn::scene::{Figure, Scene};
use crate::model::old::words;

pub const BINARY: &[Step] = &[
    ("tens", tens),
    ("cards", |scene| write(scene, vec![Figure::Cards])),
    ("read", read),
    ("write", |scene| write(scene, vec![Figure::Weights(Size::EIGHT), Figure::Switches(Size::EIGHT)])),
];

pub const QUESTIONS: &[Step] = &[
    ("cover", cover),
    ("sixteen", |scene| narrow(scene, Size::FOUR)),
    ("sixty-four", |scene| narrow(scene, Size::EIGHT)),
];

pub const XOR: &[Step] = &[("differ", differ), ("table", table), ("no-carry", no_carry), ("undo", undo)];

fn tens(scene: &mut Scene) {
    let digits = scene.dice.shuffled(8);
    let digits = [0, 1, 2].map(|place| digits[place] as u32 + 2);
    let number = digits[0] * 100 + digits[1] * 10 + digits[2];
    let (digit, place) = [(digits[0], 100), (digits[1], 10)][scene.dice.below(2)];
    for (name, value) in [("number", number), ("digit", digit), ("place", place), ("worth", digit * place)] {
        scene.fact(name, &value);
    }
    let given = scene.ask_number(digit * place);
    scene.blame(given == Some(digit), &"digit");
    scene.add(Figure::Tens(number));
}

fn write(scene: &mut Scene, figures: Vec<Figure>) {
    let number = scene.some_code(Size::EIGHT);
    scene.fact("number", &number);
    scene.ask_bits(number);
    scene.blame(scene.input.bits > number, &"high");
    scene.spell(scene.input.bits, Size::EIGHT);
    scene.figures = figures;
}

fn read(scene: &mut Scene) {
    let number = scene.some_code(Size::EIGHT);
    scene.spell(number, Size::EIGHT);
    scene.fact("places", &words::bits(number));
    let given = scene.ask_number(number.number().into());
    scene.blame(given == Some((number.number().reverse_bits() >> 2).into()), &"backwards");
    scene.blame(given == Some(number.number().count_ones()), &"count");
    scene.add(Figure::Weights(Size::EIGHT));
    scene.line(Size::EIGHT, if scene.is_right() { "term" } else { "asked" }, "", number);
}

fn cover(scene: &mut Scene) {
    let number = scene.some_code(Size::FOUR);
    scene.fact("square", &number);
    scene.spell(number, Size::FOUR);
    scene.ask_bits(number);
    scene.figures = vec![Figure::Masks(masks(Size::FOUR).into()), Figure::Switches(Size::FOUR)];
    let picture = scene.show(Board::tails(Size::FOUR));
    (picture.has_coins, picture.chosen) = (false, square(number).into());
}

fn narrow(scene: &mut Scene, size: Size) {
    let (secret, asked) = (scene.some_code(size), scene.input.held);
    let answers = |code: Code| Code::new(code.number() & asked.number());
    let left = size.select(&|square| answers(code(square)) == answers(secret));
    let chosen = scene.ask_square(square(secret).into()).unwrap_or_default();
    scene.blame(left.contains(chosen), &"early");
    scene.first_difference(answers(code(chosen)), answers(secret));
    scene.fact("left", &left.len());
    scene.spell(secret, size);
    scene.stacks_masks = true;
    let name = if scene.is_right() { "term" } else { "asked" };
    scene.figures = vec![
        Figure::Masks(masks(size).into()),
        Figure::Line { size, name, label: "Answer", code: secret, known: asked },
    ];
    let picture = scene.show(Board::tails(size));
    (picture.has_coins, picture.mask) = (false, Some((left, None)));
}

/// Two different codes that have a 1 in common, so that XOR differs from adding.
fn overlapping(scene: &mut Scene, size: Size) -> (Code, Code) {
    loop {
        let (one, other) = (scene.some_code(size), scene.some_code(size));
        if one != other && one.number() & other.number() != 0 {
            scene.fact("one", &one);
            scene.fact("other", &other);
            scene.fact("result", &(one ^ other));
            return (one, other);
        }
    }
}

fn differ(scene: &mut Scene) {
    let (value, key) = overlapping(scene, Size::EIGHT);
    scene.fact("value", &value);
    scene.fact("key", &key);
    let wrong = scene.ask_bits(value ^ key);
    scene.blame(scene.input.bits.has(wrong), &"extra");
    scene.add(Figure::Weights(Size::EIGHT));
    scene.line(Size::EIGHT, "value", "Value", value);
    scene.line(Size::EIGHT, "key", "Key", key);
    scene.add(Figure::Switches(Size::EIGHT));
}

/// The cell for `one` XOR `other` is bit number 2 × `one` + `other`.
fn table(scene: &mut Scene) {
    let wrong =
        scene.ask_bits(Size::FOUR.bits().filter(|bit| (bit.index() >> 1) ^ (bit.index() & 1) == 1).collect());
    scene.blame(scene.input.bits.has(wrong), &"extra");
    scene.fact("one", &(wrong.index() >> 1));
    scene.fact("other", &(wrong.index() & 1));
    scene.add(Figure::BitTable);
}

fn column_xor(scene: &mut Scene, one: Code, other: Code) {
    let given = scene.ask_number((one ^ other).number().into());
    scene.blame(given == Some((one.number() + other.number()).into()), &"sum");
    scene.spell(one ^ other, Size::FOUR);
    scene.add(Figure::Weights(Size::FOUR));
    scene.line(Size::FOUR, "term", "", one);
    scene.line(Size::FOUR, "term", "XOR", other);
    let known = Code::new(if scene.is_right() { u8::MAX } else { 0 });
    scene.add(Figure::Line { size: Size::FOUR, name: "result", label: "", code: one ^ other, known });
}

fn no_carry(scene: &mut Scene) {
    let (one, other) = overlapping(scene, Size::FOUR);
    column_xor(scene, one, other);
}

fn undo(scene: &mut Scene) {
    let (one, other) = overlapping(scene, Size::FOUR);
    column_xor(scene, one ^ other, other);
}
