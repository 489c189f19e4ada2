use super::{code, in_digits, pointed, some_board};
use crate::core::{Code, Size};
use crate::model::basics::message::{Binary, BitSum};
use crate::model::learn::figure::Figure;
use crate::model::learn::scene::Scene;
use crate::model::view::lamp_sum::LampSum;
use crate::model::view::layers::Layers;
use crate::model::view::working::{Column, Content, Row, RowName};

const SIZE: Size = Size::EIGHT;

pub fn tens(scene: &mut Scene) {
    let order = scene.dice.shuffled(8);
    let digits = [0, 1, 2].map(|place| order[place] as u8 + 2);
    let picked = scene.dice.below(2);
    let (digit, place) = (u32::from(digits[picked]), [100, 10][picked]);
    let number = digits.iter().fold(0, |number, &digit| number * 10 + u32::from(digit));
    for (name, fact) in [("number", number), ("digit", digit), ("place", place), ("worth", digit * place)] {
        scene.fact(name, fact);
    }
    let given = scene.ask_number(digit * place);
    scene.blame(given == Some(digit), "digit");
    scene.figure = Figure::Tens { digits, picked: scene.is_right().then_some(picked) };
}

/// Asks for a number's bits, and gives their row.
fn spell(scene: &mut Scene) -> Row {
    let (number, given) = (scene.some_code(SIZE), scene.input.bits);
    let row = scene.ask_bits(RowName::Number, SIZE, number);
    scene.blame(given > number, "high");
    scene.fact("number", number);
    scene.fact("sum", BitSum(given));
    row
}

pub fn cards(scene: &mut Scene) {
    spell(scene);
    scene.is_live = true;
    scene.fact("binary", Binary(scene.input.bits, SIZE.bit_count()));
    scene.figure = Figure::Cards { size: SIZE, face_up: scene.input.bits, bits: Some(scene.input.bits) };
}

pub fn write(scene: &mut Scene) {
    let row = spell(scene);
    scene.work(SIZE, None, [row]);
    scene.figure = Figure::Cards { size: SIZE, face_up: scene.input.bits, bits: Some(scene.input.bits) };
}

pub fn read(scene: &mut Scene) {
    let number = scene.some_code(SIZE);
    scene.fact("binary", Binary(number, SIZE.bit_count()));
    scene.fact("sum", BitSum(number));
    let given = scene.ask_number(number.number());
    scene.blame(given == Some((number.number().reverse_bits() >> 2).into()), "backwards");
    scene.blame(given == Some(number.number().count_ones()), "count");
    let face_up = if scene.judgement.is_some() { number } else { Code::default() };
    scene.figure = Figure::Cards { size: SIZE, face_up, bits: Some(number) };
}

pub fn value(scene: &mut Scene) {
    let board = some_board(scene, Size::FOUR);
    let pointed = pointed(&board);
    scene.ask_square(pointed);
    scene.fact("sum", BitSum(code(pointed)));
    scene.fact("binary", Binary(code(pointed), Size::FOUR.bit_count()));
    let row = Row::bits(RowName::Value, Size::FOUR, code(pointed)).with_badge(None);
    let is_right = scene.is_right();
    let row = row.map(|column, content| if column == Column::Total && !is_right { Content::Unknown } else { content });
    scene.work(Size::FOUR, None, [row]);
    scene.show(Layers { pointer: is_right.then_some(pointed), ..in_digits(board) });
}

pub fn byte(scene: &mut Scene) {
    let byte = scene.some_code(Size::SIXTEEN);
    let ones = byte.ones().count();
    scene.ask_choice(&["zero", "one"], ones % 2);
    scene.fact("ones", ones);
    let sum = LampSum::of(vec![byte], 8);
    scene.figure = Figure::Lamps(if scene.is_right() { sum } else { LampSum { shown: Code::default(), ..sum } });
}
