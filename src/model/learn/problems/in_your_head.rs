use super::{code, first_difference, pointed, under, value};
use crate::core::{Axis, Bit, Board, Size, Slip};
use crate::model::basics::message::{BitSum, Message, Xored};
use crate::model::learn::figure::Figure;
use crate::model::learn::input::Control;
use crate::model::learn::scene::Scene;
use crate::model::view::facts::Fact;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Edges, Labels, Layers, Overlay, odd_lines, odd_lines_along};
use crate::model::view::working::{Row, RowName, WorkingTable};

const SIZE: Size = Size::EIGHT;

/// Three different numbers from 1 to 7.
fn three_lines(scene: &mut Scene) -> [u8; 3] {
    let order = scene.dice.shuffled(7);
    [0, 1, 2].map(|index| order[index] as u8 + 1)
}

fn heads_in_binary(board: &Board) -> impl Iterator<Item = Row> {
    let row = |head| Row::bits(RowName::Number, SIZE, code(head)).labelled(Message::new("learn-row-head"));
    board.heads().iter().map(row)
}

/// A board whose edges give each line's number in binary, and make the odd lines stand out.
pub fn edged(board: Board) -> Layers {
    Layers { labels: Labels::None, edges: Edges::Binary, odd_lines: odd_lines(&board), ..Layers::new(board) }
}

/// A full board with two or three odd rows, and as many odd columns, so that the sums are short.
pub(super) fn short_read(scene: &mut Scene) -> Board {
    let is_short = |board: &Board, axis| (2..=3).contains(&odd_lines_along(board, axis).len());
    let suits = |board: &Board| Axis::BOTH.iter().all(|&axis| is_short(board, axis)) && pointed(board).number() != 0;
    scene.draw(|dice| dice.board(SIZE), suits)
}

/// Stacks the odd lines of the board that is shown, and gives the facts `row` and `column`.
pub(super) fn read_by_lines(scene: &mut Scene, board: &Board, shows_totals: bool) {
    scene.line_sums = Axis::BOTH.map(|axis| WorkingTable::line_sum(board, axis, shows_totals)).into();
    scene.fact("row", SIZE.line_of(Axis::Row, pointed(board)));
    scene.fact("column", SIZE.line_of(Axis::Column, pointed(board)));
}

pub fn column(scene: &mut Scene) {
    let board = scene.draw(|dice| dice.board_with(SIZE, 3), |board| value(board).number() != 0);
    let result = scene.ask_bits(RowName::Result, SIZE, value(&board));
    scene.fact("slip", first_difference(scene.input.bits, value(&board)).unwrap_or(Bit::new(0)));
    scene.fact("sum", BitSum(value(&board)));
    scene.work(SIZE, None, heads_in_binary(&board).chain([result]));
    scene.show(Layers { pointer: scene.is_right().then(|| pointed(&board)), ..Layers::new(board) });
}

pub fn pairs(scene: &mut Scene) {
    let [line, one, other] = three_lines(scene);
    let board = Board::new(SIZE, [one, other].into_iter().map(|column| SIZE.at(line, column)).collect());
    scene.fact("line", line);
    scene.fact("twice", line * 2);
    scene.ask_reasoned_choice(&["twice", "once", "zero"], 2);
    let result = scene.is_right().then(|| Row::bits(RowName::Result, SIZE, value(&board)));
    scene.work(SIZE, None, heads_in_binary(&board).chain(result));
    let layers = Layers { odd_lines: Vec::new(), pointer: scene.is_right().then(|| pointed(&board)), ..edged(board) };
    scene.show(under(layers, Overlay::plain(SIZE.line(Axis::Row, line)), scene.is_right()));
}

pub fn totals(scene: &mut Scene) {
    let board = scene.draw(|dice| dice.board(SIZE), |board| odd_lines_along(board, Axis::Row).len() == 3);
    let (rows, total) = (odd_lines_along(&board, Axis::Row), SIZE.line_of(Axis::Row, pointed(&board)));
    let given = scene.ask_number(total);
    scene.blame(given == Some(rows.iter().sum::<u8>().into()), "sum");
    scene.fact("row", total);
    scene.fact("first", rows[0] ^ rows[1]);
    scene.fact("rows", Xored(rows));
    scene.line_sums = vec![WorkingTable::line_sum(&board, Axis::Row, scene.is_right())];
    let mut layers = edged(board);
    layers.odd_lines.retain(|line| line.0 == Axis::Row);
    scene.show(if scene.is_right() { layers.narrowed_to(SIZE.line(Axis::Row, total)) } else { layers });
}

fn ask_xor(scene: &mut Scene) -> [u8; 2] {
    let [one, other, _] = three_lines(scene);
    for (name, number) in [("one", one), ("other", other), ("result", one ^ other)] {
        scene.fact(name, number);
    }
    scene.ask_number(one ^ other);
    [one, other]
}

pub fn table(scene: &mut Scene) {
    let pair = ask_xor(scene);
    scene.figure = Figure::XorTable { pair, is_hidden: !scene.is_right() };
}

pub fn triples(scene: &mut Scene) {
    let [one, other] = ask_xor(scene);
    scene.control = Control::Point;
    scene.blame([one, other].map(|given| Some(given.into())).contains(&scene.input.number), "given");
    let lit = [one, other].into_iter().chain(scene.is_right().then_some(one ^ other)).collect();
    scene.figure = Figure::Fano { lit };
}

pub fn lines(scene: &mut Scene) {
    let board = short_read(scene);
    let right = pointed(&board);
    let chosen = scene.ask_square(right).unwrap_or(right);
    scene.part = Some(Speaker::Guesser);
    scene.blame(Slip::of_guesser(SIZE, right, chosen).contains(&Slip::Swapped), "swapped");
    if scene.is_wrong() && scene.mistake.is_none() {
        let axis = if SIZE.place(chosen).0 == SIZE.place(right).0 { Axis::Column } else { Axis::Row };
        scene.reason(Fact::odd_lines(&board, axis));
    }
    read_by_lines(scene, &board, scene.is_right());
    let (row, column) = SIZE.place(right);
    let found = Layers { pointer: Some(right), ..edged(board) }
        .narrowed_to(SIZE.line(Axis::Row, row) | SIZE.line(Axis::Column, column));
    scene.show(if scene.is_right() { found } else { edged(board) });
}
