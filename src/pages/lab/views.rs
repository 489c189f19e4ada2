//! The board as the guesser sees it from each side.

use std::cmp::Ordering;

use yew::prelude::*;

use crate::core::checkerboard::{Checkerboard, Clue, Rule};
use crate::core::{Square, SquareSet};
use crate::model::lab::game::{Game, Move};
use crate::model::lab::reasoning::{deciding_squares, explain};
use crate::ui::board::BoardView;
use crate::ui::controls::segments;
use crate::ui::layout::{all, each, group, tag, when};
use crate::ui::page::Sender;
use crate::ui::text::{note, number, para, subheading};
use crate::ui::working::cell;

pub fn card(game: &Game, act: &Sender<Move>) -> Html {
    let size = game.board.size();
    let flips: Vec<Option<Square>> = [None].into_iter().chain(game.candidates().iter().map(Some)).collect();
    let labels: Vec<String> = flips
        .iter()
        .map(|flip| flip.map_or("As it lies".into(), |flip| format!("After flip {flip}")))
        .collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let tried = flips.iter().position(|&flip| flip == game.tried).unwrap_or(0);
    let views = game.views(game.tried);
    let side = |index: usize| {
        let (view, name) = (views[index], ["From the flipper’s side", "From the far side"][index]);
        let guess = view.guess(game.rule);
        let deciding = deciding_squares(size, guess.clue);
        let board = BoardView {
            key: Some([game.key, size.opposite(game.key)][index]),
            dot: Some(guess.square),
            mask: (deciding != SquareSet::EMPTY).then_some((deciding, None)),
            ..BoardView::new(view.board())
        };
        let parts = vec![
            para(&format!("{name}: **{}**", guess.square)),
            board.picture(name),
            when(game.rule == Rule::Halves, &|| signs(view, guess.clue)),
            para(&explain(view, guess, game.rule)),
        ];
        tag("figure", "", all(parts))
    };
    let parts = vec![
        subheading("The square that the guesser names"),
        segments("Coins shown", &labels, tried, &|index| act.on(Move::Try(flips[index]))),
        tag("div", "figures views", each(2, &side)),
        note("hint", &game.comparison()),
        when(game.rule == Rule::Halves, &|| {
            note(
                "quiet",
                "Each sign compares a mask’s heads, inside to outside. A half turn reverses every sign.",
            )
        }),
    ];
    group("card", parts)
}

fn signs(view: Checkerboard, clue: Clue) -> Html {
    let sign = |bit| {
        let (inside, outside) = view.halves(bit);
        let sign = match inside.cmp(&outside) {
            Ordering::Less => "<",
            Ordering::Equal => "=",
            Ordering::Greater => ">",
        };
        cell(bit, clue == Clue::Mask(bit), all(vec![number("", &bit), number("sign-of", &sign)]))
    };
    group("columns signs", view.board().size().bits().map(sign).collect())
}
