//! Why the board must be a power of two, and other plans.

use super::pointed;
use crate::core::colouring::{corner_name, first_gap, has_plan};
use crate::core::{Basis, Board, Face, Size, Square, rotation};
use crate::model::learn::course::Step;
use crate::model::learn::scene::{Control, Figure, Margin, Scene};
use crate::model::old::words;

pub const WHY_64: &[Step] =
    &[("square", |scene| colour(scene, 2)), ("cube", cube), ("count", count), ("sizes", sizes)];

pub const OTHER_PLANS: &[Step] =
    &[("adding", adding), ("field", field), ("spectrum", spectrum), ("turn", turn)];

fn colour(scene: &mut Scene, coins: u8) {
    scene.control = Control::Colours(coins);
    scene.add(Figure::Cube { coins });
    let gap = first_gap(&scene.input.colours[..1 << coins]);
    scene.judge(scene.input.is_checked.then_some(gap.is_none()));
    let (corner, colour) = gap.unwrap_or_default();
    scene.fact("corner", &corner_name(corner, coins));
    scene.fact("colour", &char::from(b'A' + colour));
}

fn cube(scene: &mut Scene) {
    colour(scene, 3);
    if scene.input.answer.is_some() {
        scene.judge(Some(scene.input.has_ever_checked));
        scene.blame(true, &"early");
    }
}

fn count(scene: &mut Scene) {
    scene.input.colours = [0, 1, 2, 1, 2, 1, 2, 0];
    scene.add(Figure::Cube { coins: 3 });
    scene.ask_choice(2);
}

fn sizes(scene: &mut Scene) {
    let order = scene.dice.shuffled(3);
    let offered =
        [[8, 16, 32, 128], [6, 12, 24, 36], [9, 25, 49, 100]].map(|sizes| sizes[scene.dice.below(4)]);
    for (name, &index) in ["a", "b", "c"].into_iter().zip(&order) {
        scene.fact(name, &offered[index]);
    }
    scene.ask_choice(order.iter().position(|&index| has_plan(offered[index])).unwrap_or(0));
    let board = scene.dice.board(Size::TWO_BY_FOUR);
    scene.show(board).margin = Margin::Plain;
}

fn adding(scene: &mut Scene) {
    let total = |board: &Board| Square::new(board.heads().iter().map(Square::number).sum::<u8>() % 4);
    let mut board = scene.dice.board(Size::TWO);
    // Adding fails exactly when squares 1 and 3 differ, since then their flips do the same.
    if board.face(Square::new(1)) == board.face(Square::new(3)) {
        board = board.flipped(Square::new(1));
    }
    let flip_to = |target| Size::TWO.squares().find(|&flip| total(&board.flipped(flip)) == target);
    let chosen = scene.ask_square(Size::TWO.select(&|target| flip_to(target).is_none()));
    scene.fact("total", &total(&board));
    scene.fact("flip", &chosen.and_then(flip_to).unwrap_or_default());
    let effect =
        |square| (square, format!("{}{square}", if board.face(square) == Face::Heads { '−' } else { '+' }));
    scene.show(board).notes = Size::TWO.squares().map(effect).collect();
}

fn field(scene: &mut Scene) {
    scene.ask_choice(2);
    scene.show(Board::tails(Size::ONE_BY_TWO).flipped(Square::new(0))).notes =
        vec![(Square::new(0), "−1".into()), (Square::new(1), "+1".into())];
}

fn spectrum(scene: &mut Scene) {
    let board = scene.dice.board(Size::EIGHT);
    scene.ask_choice(0);
    scene.add(Figure::Masks(Basis::spectrum(Size::EIGHT).masks().clone().into()));
    scene.show(board);
}

fn turn(scene: &mut Scene) {
    let before = scene.dice.board_with(Size::FOUR, 2);
    let board = rotation::turn_board(&before, 2);
    scene.fact("before", &pointed(&before));
    scene.fact("heads", &words::squares(board.heads()));
    let chosen = scene.ask_square(pointed(&board).into());
    scene.blame(chosen == Some(Size::FOUR.opposite(pointed(&before))), &"followed");
    scene.show(board).dot = scene.if_right(pointed(&board));
}
