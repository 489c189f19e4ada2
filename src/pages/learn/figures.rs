//! What stands beside a lesson's board, or in its place.

use std::fmt::Write;

use yew::prelude::*;

use super::networks;
use crate::core::{Basis, Bit, Board, Code, Size};
use crate::model::learn::exercise::Answer;
use crate::model::learn::scene::{Control, Figure, Scene};
use crate::model::settings::Look;
use crate::ui::board::{BoardView, Labels};
use crate::ui::controls::Button;
use crate::ui::icons::drawing;
use crate::ui::layout::{all, each, group, nothing, table, tag};
use crate::ui::masks::mask_row;
use crate::ui::page::Sender;
use crate::ui::piece::stencilled;
use crate::ui::text::{bit_class, number, plain};
use crate::ui::working::{Counts, EVERY_BIT, Readout, line, weights};

pub fn draw(scene: &Scene, answer: &Sender<Answer>) -> Html {
    let drawn = scene.figures.iter().map(|figure| draw_one(figure, scene, answer)).collect();
    match scene.figures.first() {
        None => nothing(),
        Some(Figure::Masks(_) | Figure::Weights(_) | Figure::Line { .. }) => {
            group("card", vec![group("working", drawn)])
        }
        Some(_) => all(drawn),
    }
}

fn draw_one(figure: &Figure, scene: &Scene, answer: &Sender<Answer>) -> Html {
    let input = &scene.input;
    let switch = |bit: Bit, name: String, content: Html| {
        let button = Button {
            class: bit_class(bit),
            pressed: Some(input.bits.has(bit)),
            name: Some(name),
            ..Button::default()
        };
        button.show(content, answer.on(Answer::Toggle(bit)))
    };
    let digit = |bit| number("digit", &u8::from(input.bits.has(bit)));
    match *figure {
        Figure::Masks(ref masks) => {
            mask_row(masks, input.held, Code::default(), &answer.nested(Answer::Lens))
        }
        Figure::Counts(board) => {
            let basis = Basis::quadrant(board.size());
            stencilled(Counts::new(basis.masks(), &board, Look::Coins, EVERY_BIT, Code::default()))
        }
        Figure::Weights(size) => weights(size),
        Figure::Line { size, name, label, code, known } => {
            let is_total_known = name != "asked" && known.number() != 0;
            Readout { known, is_total_known, ..Readout::new(name, label, code) }.show(size)
        }
        Figure::Switches(size) => {
            line("line switches", "", size, &|bit| switch(bit, format!("Bit {bit}"), digit(bit)))
        }
        Figure::Cards => {
            let card =
                |bit: Bit| switch(bit, format!("Card of {bit}"), all(vec![dots(bit), number("", &bit)]));
            group("cards", Size::EIGHT.bits().map(card).collect())
        }
        Figure::Tens(value) => {
            let place = |index: usize| {
                let worth = [100, 10, 1][index];
                group(
                    "card",
                    vec![number("quiet", &format_args!("{worth}s")), number("digit", &(value / worth % 10))],
                )
            };
            tag("div", "tens", each(3, &place))
        }
        Figure::Plans => tag("div", "plans", each(4, &|corner| plan(corner, input.colours[corner], answer))),
        Figure::BitTable => {
            let cell = |one: u8, other: u8| {
                let bit = Bit::new(2 * one + other);
                switch(bit, format!("{one} XOR {other}"), digit(bit))
            };
            let rows = (0..2).map(|one| vec![number("", &one), cell(one, 0), cell(one, 1)]).collect();
            tag("div", "xor-table large", table(&["XOR", "0", "1"], rows))
        }
        Figure::XorTable { hidden } => {
            let cell = |one: u8, other: u8| match hidden {
                Some(pair) if pair == (one, other) || pair == (other, one) => number("picked", &"?"),
                _ => number("", &(one ^ other)),
            };
            let rows = (1..8).map(|one| (0..8).map(|other| cell(one, other)).collect()).collect();
            tag("div", "xor-table", table(&["XOR", "1", "2", "3", "4", "5", "6", "7"], rows))
        }
        Figure::Fano { lit } => networks::fano(lit, answer),
        Figure::Cube { coins } => {
            networks::cube(coins, &input.colours, matches!(scene.control, Control::Colours(_)), answer)
        }
    }
}

fn dots(bit: Bit) -> Html {
    let columns = [1, 1, 2, 2, 4, 4][usize::from(bit.index())];
    let rows = bit.weight() / columns;
    let mut path = String::new();
    for dot in 0..bit.weight() {
        let _ = write!(path, "M{} {}h0", 6 - columns + 2 * (dot % columns), 10 - rows + 2 * (dot / columns));
    }
    drawing("dots", "0 0 10 18".into(), path.into())
}

/// One of the four boards of two coins, and what the reader says it means.
fn plan(corner: usize, meaning: u8, answer: &Sender<Answer>) -> Html {
    let size = Size::ONE_BY_TWO;
    let board = Board::new(size, size.select(&|square| corner >> square.number() & 1 == 1));
    let (name, side) =
        (crate::core::colouring::corner_name(corner, 2), ["left", "right"][usize::from(meaning)]);
    let button = Button { name: Some(format!("{name} means {side}")), ..Button::default() };
    let picture = BoardView { labels: Labels::None, ..BoardView::new(board) }.picture(&name);
    group(
        "stack",
        vec![picture, button.show(plain(&format!("means {side}")), answer.on(Answer::Recolour(corner)))],
    )
}
