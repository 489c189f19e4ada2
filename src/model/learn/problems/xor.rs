use super::{bare, first_difference, square};
use crate::core::{Bit, Code, Size};
use crate::model::layers::{Labels, Layers};
use crate::model::learn::figure::Figure;
use crate::model::learn::scene::Scene;
use crate::model::message::{BitSum, Message};
use crate::model::written::{Content, Row, RowName};

const SIZE: Size = Size::FOUR;

/// Two codes that have a 1 in common, so that XOR differs from adding, and that differ in two bits or more.
fn overlapping(scene: &mut Scene) -> [Code; 2] {
    scene.draw(
        |dice| [(); 2].map(|()| Code::new(dice.square(SIZE).number())),
        |&[one, other]| (one ^ other).ones().count() > 1 && one.number() & other.number() != 0,
    )
}

/// Asks for the bits in which two codes differ, and gives their row.
fn ask_difference(scene: &mut Scene, name: RowName, right: Code) -> Row {
    let row = scene.ask_bits(name, SIZE, right);
    let slip = first_difference(scene.input.bits, right);
    scene.blame(slip.is_some_and(|bit| scene.input.bits.has(bit)), "extra");
    scene.fact("slip", slip.unwrap_or(Bit::new(0)));
    row
}

/// A ring shows where the marked bits would take the dot, and the dot goes there once that is the key.
pub fn differ(scene: &mut Scene) {
    let [start, key] = overlapping(scene);
    let row = ask_difference(scene, RowName::Result, start ^ key).labelled(Message::new("learn-row-change"));
    let reached = square(start ^ scene.input.bits);
    scene.is_live = !scene.is_right();
    for (name, number) in [("start", start), ("key", key), ("result", start ^ key)] {
        scene.fact(name, number);
    }
    scene.fact("reached", reached);
    scene.fact("bits", Vec::from_iter((start ^ key).ones()));
    let differing = if scene.is_right() { start ^ key } else { Code::default() };
    let rows = [(RowName::Value, start), (RowName::Key, key)];
    scene.work(
        SIZE,
        None,
        rows.map(|(name, code)| Row::bits(name, SIZE, code).picking(differing)).into_iter().chain([row]),
    );
    let (dot, ring) = match scene.is_right() {
        true => (reached, None),
        false => (square(start), (!scene.is_for_star && reached != square(start)).then_some(reached)),
    };
    scene.show(Layers {
        labels: Labels::Binary,
        dot: Some(dot),
        key: Some(square(key)),
        chosen: ring.into(),
        ..bare(SIZE)
    });
}

fn set_out(scene: &mut Scene, rows: [Code; 2], result: Row) {
    scene.work(
        SIZE,
        None,
        rows.map(|code| Row::bits(RowName::Number, SIZE, code)).into_iter().chain([result]),
    );
    scene.figure = Figure::Cancelling { rows, is_paired: scene.judgement.is_some() };
}

/// The four cases, side by side.
pub fn table(scene: &mut Scene) {
    let rows = [0b0011, 0b0101].map(Code::new);
    let result = ask_difference(scene, RowName::Result, rows[0] ^ rows[1]);
    set_out(scene, rows, result);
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
