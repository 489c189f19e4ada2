//! Reading a board in one's head.

use super::{code, pointed};
use crate::core::{Axis, Board, Code, Size, Slip};
use crate::model::learn::course::Step;
use crate::model::learn::scene::{Control, Figure, Margin, Scene};
use crate::model::old::words;
use crate::model::old::working::odd_lines;

pub const IN_YOUR_HEAD: &[Step] = &[
    ("column", column),
    ("pairs", pairs),
    ("totals", totals),
    ("table", table),
    ("triples", triples),
    ("lines", lines),
];

/// Three different numbers from 1 to 7.
fn three_lines(scene: &mut Scene) -> [u8; 3] {
    let order = scene.dice.shuffled(7);
    [0, 1, 2].map(|index| order[index] as u8 + 1)
}

fn column(scene: &mut Scene) {
    let board = scene.dice.board_with(Size::EIGHT, 3);
    scene.ask_bits(code(pointed(&board)));
    scene.spell(code(pointed(&board)), Size::EIGHT);
    scene.add(Figure::Weights(Size::EIGHT));
    board.heads().iter().for_each(|head| scene.line(Size::EIGHT, "term", "Head", code(head)));
    scene.add(Figure::Switches(Size::EIGHT));
    scene.show(board).dot = scene.if_right(pointed(&board));
}

fn pairs(scene: &mut Scene) {
    let [row, one, other] = three_lines(scene);
    let board =
        Board::new(Size::EIGHT, [one, other].into_iter().map(|column| Size::EIGHT.at(row, column)).collect());
    scene.fact("row", &row);
    scene.fact("twice", &(row * 2));
    scene.ask_choice(2);
    scene.add(Figure::Weights(Size::EIGHT));
    board.heads().iter().for_each(|head| scene.line(Size::EIGHT, "term", "Head", code(head)));
    let dot = scene.if_right(pointed(&board));
    let picture = scene.show(board);
    (picture.dot, picture.margin) = (dot, Margin::Binary);
}

fn totals(scene: &mut Scene) {
    let chosen = three_lines(scene);
    let rows: Vec<u8> = (1..8).filter(|row| chosen.contains(row)).collect();
    let board = Board::new(
        Size::EIGHT,
        rows.iter().map(|&row| Size::EIGHT.at(row, scene.dice.between(0, 7))).collect(),
    );
    let total = Size::EIGHT.line_of(Axis::Row, pointed(&board));
    scene.fact("rows", &words::list(&mut rows.iter().map(u8::to_string)));
    for (name, number) in [("first", rows[0] ^ rows[1]), ("last", rows[2]), ("total", total)] {
        scene.fact(name, &number);
    }
    let given = scene.ask_number(total.into());
    scene.blame(given == Some(rows.iter().sum::<u8>().into()), &"sum");
    rows.iter().for_each(|&row| scene.line(Size::TWO_BY_FOUR, "term", "Row", Code::new(row)));
    scene.show(board).margin = Margin::OddLines { with_totals: scene.is_right() };
}

fn pair(scene: &mut Scene) -> (u8, u8) {
    let [one, other, _] = three_lines(scene);
    for (name, number) in [("one", one), ("other", other), ("result", one ^ other)] {
        scene.fact(name, &number);
    }
    (one, other)
}

fn table(scene: &mut Scene) {
    let (one, other) = pair(scene);
    scene.ask_number((one ^ other).into());
    scene.add(Figure::XorTable { hidden: (!scene.is_right()).then_some((one, other)) });
}

fn triples(scene: &mut Scene) {
    let (one, other) = pair(scene);
    let chosen = scene.ask_number((one ^ other).into()).unwrap_or(0);
    scene.control = Control::Point;
    scene.fact("chosen", &chosen);
    scene.blame(chosen == u32::from(one) || chosen == u32::from(other), &"given");
    scene.add(Figure::Fano { lit: [one, other, if scene.is_right() { one ^ other } else { 0 }] });
}

fn lines(scene: &mut Scene) {
    let board = scene.dice.board(Size::EIGHT);
    let right = pointed(&board);
    let chosen = scene.ask_square(right.into()).unwrap_or(right);
    scene.blame(Slip::of_guesser(Size::EIGHT, right, chosen).contains(&Slip::Swapped), &"swapped");
    scene.blame(Size::EIGHT.place(chosen).0 != Size::EIGHT.place(right).0, &"row");
    scene.fact("rows", &odd_lines(&board, Axis::Row));
    scene.fact("columns", &odd_lines(&board, Axis::Column));
    let dot = scene.if_right(right);
    let picture = scene.show(board);
    (picture.dot, picture.margin) = (dot, Margin::OddLines { with_totals: dot.is_some() });
}
