use super::{agreeing, bare, code, covered, first_difference, masks, narrowing_row, square, under, unlabelled};
use crate::core::{Bit, Code, Masks, Size};
use crate::model::basics::message::{BareValue, Binary, BitSum, Message};
use crate::model::learn::figure::Figure;
use crate::model::learn::scene::Scene;
use crate::model::view::layers::{Labels, Layers, Overlay};
use crate::model::view::stripes::Stripes;
use crate::model::view::working::{Content, Row, RowName};

fn in_binary() -> Layers {
    Layers { labels: Labels::Binary, ..bare(Size::FOUR) }
}

fn paint(scene: &mut Scene, bit: Bit) {
    let mask = masks(Size::FOUR).mask(bit);
    let painted = scene.ask_squares(mask);
    let slip = (painted - mask).iter().chain((mask - painted).iter()).next();
    scene.blame(!(painted - mask).is_empty(), "extra");
    scene.fact("slip", Binary(code(slip.unwrap_or_default()), 4));
    let layers = Layers { wrong: scene.if_wrong(slip).into(), ..in_binary() };
    scene.show(under(layers, Overlay { squares: painted, bit: Some(bit), is_counted: false }, false));
}

pub fn paint_ones(scene: &mut Scene) {
    paint(scene, Bit::new(0));
}

/// Once this mask is found, all four can be laid.
pub fn paint_twos(scene: &mut Scene) {
    paint(scene, Bit::new(1));
    if scene.is_right() {
        let masks = masks(Size::FOUR);
        scene.work(Size::FOUR, Some(&masks), []);
        if scene.input.highlight.laid().is_some() {
            scene.show(covered(scene, in_binary(), &masks));
        }
    }
}

pub fn stripes(scene: &mut Scene) {
    let bit = Bit::new(3);
    let small = Overlay::mask(&masks(Size::FOUR), bit);
    scene.ask_reasoned_choice(&["half", "rows", "columns"], 1);
    scene.insets.push(("inset", under(bare(Size::FOUR), small, false)));
    let mask = if scene.is_right() { Overlay::mask(&masks(Size::EIGHT), bit) } else { small };
    scene.show(under(bare(Size::EIGHT), mask, false));
}

/// Asks which of the masks cover a square.
pub(super) fn cover_with(scene: &mut Scene, masks: &Masks) -> Code {
    let size = masks.size();
    let chosen = scene.draw(|dice| dice.square(size), |&square| masks.code(square).ones().count() > 1);
    let right = masks.code(chosen);
    let row = scene.ask_bits(RowName::Number, size, right).labelled(Message::new("learn-row-covers"));
    scene.fact("square", chosen);
    scene.fact("masks", Vec::from_iter(right.ones()));
    scene.work(size, Some(masks), [row]);
    let layers = Layers { chosen: chosen.into(), ..bare(size) };
    scene.show(match scene.if_wrong(first_difference(scene.input.bits, right)) {
        Some(bit) => under(layers, Overlay::mask(masks, bit), false),
        None => covered(scene, layers, masks),
    });
    if scene.is_right() {
        scene.pick_masks(right);
    }
    right
}

pub fn cover(scene: &mut Scene) {
    let right = cover_with(scene, &masks(Size::FOUR));
    if let Figure::Board(layers) = &mut scene.figure {
        layers.stripes = Some(Stripes { line: Some(square(right)), ..Stripes::default().with_digits() });
    }
    scene.fact("sum", BitSum(right));
}

fn answers(scene: &Scene, size: Size, secret: Code, known: Code) -> Row {
    let answer = |bit| if known.has(bit) { Content::Number(secret.has(bit).into()) } else { Content::Unknown };
    let row = Row::by_bit(RowName::Number, size, answer).labelled(Message::new("learn-row-answer"));
    if scene.is_right() { row.with_total(Content::Number(secret.number())) } else { row }
}

fn narrow(scene: &mut Scene, size: Size) {
    let (secret, asked, masks) = (scene.some_code(size), scene.input.asked, masks(size));
    let left = agreeing(size, secret, asked);
    let chosen = scene.ask_square(square(secret));
    scene.hold_back(left.len() > 1 && chosen.is_some_and(|chosen| left.contains(chosen)));
    scene.solution.asked = code(size.last());
    scene.fact("sum", BitSum(secret));
    let row = answers(scene, size, secret, asked);
    scene.work(size, Some(&masks), [row, narrowing_row(size, secret, asked)]);
    // A mask is seen until it is pressed, and then gives way to what its answer rules out.
    scene.show(match scene.input.highlight.previewed {
        Some(_) => covered(scene, bare(size), &masks).narrowed_to(left),
        None => bare(size).narrowed_to(left),
    });
}

pub fn sixteen(scene: &mut Scene) {
    narrow(scene, Size::FOUR);
}

pub fn sixty_four(scene: &mut Scene) {
    narrow(scene, Size::EIGHT);
}

pub fn locate(scene: &mut Scene) {
    let (size, masks) = (Size::FOUR, masks(Size::FOUR));
    let secret = scene.some_code(size);
    scene.ask_square(square(secret));
    scene.fact("sum", BitSum(secret));
    scene.fact("masks", Vec::from_iter(secret.ones()));
    let row = answers(scene, size, secret, code(size.last()));
    scene.work(size, Some(&masks), [row]);
    let mut layers = unlabelled(size);
    if scene.is_right() {
        layers = Layers { notes: vec![(square(secret), BareValue::of(secret))], ..layers };
        scene.pick_masks(secret);
    }
    scene.show(covered(scene, layers, &masks));
}
