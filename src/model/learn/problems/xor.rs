use super::{bare, first_difference, square};
use crate::core::{Bit, Code, Size};
use crate::model::basics::message::BitSum;
use crate::model::learn::figure::Figure;
use crate::model::learn::scene::Scene;
use crate::model::view::lamp_sum::LampSum;
use crate::model::view::layers::{Badge, Layers};
use crate::model::view::stripes::Stripes;
use crate::model::view::working::{Content, Row, RowName};

const SIZE: Size = Size::FOUR;

/// Whether two codes have a 1 in common and a 1 of their own each, so that XOR is neither adding nor subtracting.
pub(super) fn overlap(one: Code, other: Code) -> bool {
    ![0, one.number(), other.number()].contains(&(one.number() & other.number()))
}

fn overlapping(scene: &mut Scene) -> [Code; 2] {
    scene.draw(|dice| [(); 2].map(|()| Code::new(dice.square(SIZE).number())), |&[one, other]| overlap(one, other))
}

/// Asks for the bits in which two codes differ, and gives their row.
fn ask_difference(scene: &mut Scene, name: RowName, right: Code) -> Row {
    let row = scene.ask_bits(name, SIZE, right);
    let slip = first_difference(scene.input.bits, right);
    scene.blame(slip.is_some_and(|bit| scene.input.bits.has(bit)), "extra");
    scene.fact("slip", slip.unwrap_or(Bit::new(0)));
    row
}

/// The pointer hops as each bit is changed. For a star it waits for the answer.
pub fn differ(scene: &mut Scene) {
    let [start, key] = overlapping(scene);
    let row = ask_difference(scene, RowName::Flip, start ^ key);
    for (name, number) in [("start", start), ("key", key), ("result", start ^ key)] {
        scene.fact(name, number);
    }
    scene.fact("bits", Vec::from_iter((start ^ key).ones()));
    let differing = if scene.is_right() { start ^ key } else { Code::default() };
    let [value, key_row] = [(RowName::Value, start), (RowName::Key, key)]
        .map(|(name, code)| Row::bits(name, SIZE, code).picking(differing));
    let row = row.with_badge(scene.is_right().then_some(Badge::Flip));
    scene.work(SIZE, None, [value.with_badge(None), key_row, row]);

    let mut layers = Layers { pointer: Some(square(start)), key: Some(square(key)), ..bare(SIZE) };
    if scene.is_right() {
        (layers.pointer, layers.flips) = (layers.key, square(start ^ key).into());
    } else if let Some(bit) = scene.input.last_written
        && !scene.is_for_star
    {
        let reached = start ^ scene.input.bits;
        (layers.pointer, layers.hops) = (Some(square(reached)), [reached.toggled(bit), reached].map(square).into());
    }
    let lit = layers.pointer.map(super::code).unwrap_or_default();
    let stripes = Stripes { line: layers.flips.first(), ..Stripes::showing(lit, SIZE).with_digits() };
    scene.show(layers.with_stripes(stripes));
}

fn set_out(scene: &mut Scene, rows: [Code; 2], result: Row) {
    scene.work(SIZE, None, rows.map(|code| Row::bits(RowName::Number, SIZE, code)).into_iter().chain([result]));
    scene.figure = Figure::Cancelling { rows, is_paired: scene.judgement.is_some() };
}

/// The learner lights the lamps of the XOR.
fn light(scene: &mut Scene, rows: [Code; 2]) {
    ask_difference(scene, RowName::Result, rows[0] ^ rows[1]);
    let column = scene.if_wrong(first_difference(scene.input.bits, rows[0] ^ rows[1]));
    scene.figure =
        Figure::Lamps(LampSum { result: scene.input.bits, column, ..LampSum::of(rows.into(), SIZE.bit_count()) });
}

/// The four cases, side by side.
pub fn table(scene: &mut Scene) {
    light(scene, [0b0011, 0b0101].map(Code::new));
}

pub fn sum(scene: &mut Scene) {
    let [start, key] = overlapping(scene);
    for (name, number) in [("start", start), ("goal", key), ("result", start ^ key)] {
        scene.fact(name, number);
    }
    light(scene, [start, key]);
}

fn add(scene: &mut Scene, [one, other]: [Code; 2]) {
    let given = scene.ask_number((one ^ other).number());
    scene.blame(given == Some((one.number() + other.number()).into()), "sum");
    scene.fact("one", one);
    scene.fact("other", other);
    scene.fact("sum", BitSum(one ^ other));
    let is_right = scene.is_right();
    let result = Row::bits(RowName::Result, SIZE, one ^ other);
    set_out(scene, [one, other], result.map(|_, content| if is_right { content } else { Content::Unknown }));
}

pub fn no_carry(scene: &mut Scene) {
    let pair = overlapping(scene);
    add(scene, pair);
}

pub fn undo(scene: &mut Scene) {
    let [start, other] = overlapping(scene);
    scene.fact("start", start);
    add(scene, [start ^ other, other]);
}
