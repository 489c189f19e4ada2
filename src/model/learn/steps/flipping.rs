//! Reading a board and finding the flip, in the puzzle, the trick and the Hamming code.

use super::{code, masks, pointed, pointing_at, square};
use crate::core::{Basis, Bit, Board, Size, Slip, Square};
use crate::model::learn::course::Step;
use crate::model::learn::scene::{Control, Figure, Scene};
use crate::model::old::words;

pub const READ: &[Step] = &[("one-mask", one_mask), ("small", read_small), ("guess", guess)];

pub const FLIP: &[Step] = &[
    ("small", |scene| flip(scene, Size::FOUR, false)),
    ("full", |scene| flip(scene, Size::EIGHT, false)),
    ("already", |scene| flip(scene, Size::EIGHT, true)),
    ("reach", reach),
];

pub const PARTY_TRICK: &[Step] = &[("zero", zero), ("guest", guess), ("why", why)];

pub const ERRORS: &[Step] = &[("send", seal), ("mend", mend), ("two", two_errors)];

/// A board whose value has at least two 1s.
fn some_board(scene: &mut Scene, size: Size) -> Board {
    let value = scene.some_code(size);
    pointing_at(scene.dice.board(size), square(value))
}

fn counted_masks(scene: &mut Scene, board: Board) {
    scene.figures = vec![Figure::Masks(masks(board.size()).into()), Figure::Counts(board)];
}

fn one_mask(scene: &mut Scene) {
    let (board, bit) = (scene.dice.board(Size::FOUR), Bit::new(scene.dice.between(0, 3)));
    let mask = masks(Size::FOUR).mask(bit);
    scene.fact("bit", &words::bit(bit));
    scene.count(board.heads_under(&mask));
    scene.ask_choice(board.heads_under(&mask) % 2);
    scene.show(board).mask = Some((mask, Some(bit)));
}

fn read_small(scene: &mut Scene) {
    let board = some_board(scene, Size::FOUR);
    let wrong = scene.ask_bits(code(pointed(&board)));
    scene.count(masks(Size::FOUR).count(&board, wrong));
    scene.spell(code(pointed(&board)), Size::FOUR);
    scene.figures = vec![Figure::Masks(masks(Size::FOUR).into()), Figure::Switches(Size::FOUR)];
    scene.show(board).dot = scene.if_right(pointed(&board));
}

fn guess(scene: &mut Scene) {
    let board = some_board(scene, Size::EIGHT);
    let right = pointed(&board);
    let chosen = scene.ask_square(right.into()).unwrap_or(right);
    scene.blame(!Slip::of_guesser(Size::EIGHT, right, chosen).is_empty(), &"slip");
    let wrong = scene.first_difference(code(chosen), code(right));
    scene.count(masks(Size::EIGHT).count(&board, wrong));
    scene.spell(code(right), Size::EIGHT);
    counted_masks(scene, board);
    if scene.is_right() {
        scene.line(Size::EIGHT, "value", "Value", code(right));
    }
    scene.show(board).dot = scene.if_right(right);
}

/// Asks for the flip that makes a board point at `target`, and shows the board after it.
fn aim(scene: &mut Scene, board: Board, target: Square) -> Square {
    let right = Basis::quadrant(board.size()).flip_for(&board, target);
    let now = scene.ask_flip(board, right.into());
    scene.fact("landed", &pointed(&now));
    scene.show(now).dot = Some(pointed(&now));
    right
}

fn flip(scene: &mut Scene, size: Size, is_already_right: bool) {
    let board = some_board(scene, size);
    let value = code(pointed(&board));
    let mut key = value;
    // With the key on 0 the flip is the dot's square, which would teach a slip as the rule.
    while !is_already_right && (key == value || key.number() == 0) {
        key = value ^ scene.some_code(size);
    }
    scene.add(Figure::Masks(masks(size).into()));
    scene.line(size, "value", "Value", value);
    scene.line(size, "key", "Key", key);
    let right = aim(scene, board, square(key));
    scene.blame(scene.input.square == Some(square(key)), &"key");
    scene.blame(scene.input.square == Some(square(value)), &"pointed");
    scene.fact("flip", &right);
    scene.fact("bits", &words::bits(code(right)));
    scene.spell(code(right), size);
    if scene.is_right() {
        scene.line(size, "flip", "Flip", code(right));
    }
    if let Some(picture) = &mut scene.picture {
        picture.key = Some(square(key));
    }
}

fn reach(scene: &mut Scene) {
    let (board, basis) = (scene.dice.board(Size::EIGHT), Basis::quadrant(Size::EIGHT));
    scene.ask_choice(2);
    let shown = Size::EIGHT.squares().filter(|_| scene.is_right());
    let notes = shown.map(|flip| (flip, basis.pointed(&board.flipped(flip)).to_string())).collect();
    let picture = scene.show(board);
    (picture.dot, picture.notes) = (Some(basis.pointed(&board)), notes);
}

fn zero(scene: &mut Scene) {
    let board = some_board(scene, Size::EIGHT);
    scene.add(Figure::Masks(masks(Size::EIGHT).into()));
    scene.line(Size::EIGHT, "value", "Value", code(pointed(&board)));
    aim(scene, board, Square::new(0));
}

fn why(scene: &mut Scene) {
    let (board, guest) =
        (pointing_at(scene.dice.board(Size::EIGHT), Square::new(0)), square(scene.some_code(Size::EIGHT)));
    let after = board.flipped(guest);
    scene.fact("square", &guest);
    let given = scene.ask_number(pointed(&after).number().into());
    scene.blame(given == Some(0), &"zero");
    let now = if scene.is_right() { after } else { board };
    let picture = scene.show(now);
    (picture.dot, picture.chosen) = (Some(pointed(&now)), guest.into());
}

fn seal(scene: &mut Scene) {
    let spare = Size::FOUR.select(&|square| square.number().is_power_of_two());
    let (message, flips) = (some_board(scene, Size::FOUR), scene.input.flips);
    let board = Board::new(Size::FOUR, message.heads() ^ flips);
    let value = code(pointed(&board));
    scene.control = Control::Coins;
    scene.judge(scene.input.is_checked.then_some(value.number() == 0 && flips & spare == flips));
    scene.blame(flips & spare != flips, &"message");
    scene.fact("value", &value);
    scene.first_difference(value, code(Square::new(0)));
    scene.add(Figure::Weights(Size::FOUR));
    scene.line(Size::FOUR, "value", "Value", value);
    scene.show(board).mask = Some((spare, None));
}

fn mend(scene: &mut Scene) {
    let board = some_board(scene, Size::FOUR);
    counted_masks(scene, board);
    aim(scene, board, Square::new(0));
    if let Some(picture) = &mut scene.picture {
        picture.dot = None;
    }
}

fn two_errors(scene: &mut Scene) {
    let order = scene.dice.shuffled(15);
    let [one, other] = [0, 1].map(|index| Square::new(order[index] as u8 + 1));
    let board = pointing_at(scene.dice.board(Size::FOUR), Square::new(0)).flipped(one).flipped(other);
    for (name, square) in [("one", one), ("other", other), ("landed", pointed(&board))] {
        scene.fact(name, &square);
    }
    scene.ask_choice([one, other].iter().position(|&damaged| damaged == pointed(&board)).unwrap_or(2));
    let dot = scene.if_right(pointed(&board));
    let picture = scene.show(board);
    (picture.dot, picture.chosen) = (dot, [one, other].into_iter().collect());
}
