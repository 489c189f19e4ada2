//! Pasted text: a board in any notation, or one of the app's own links.

use super::link::ExploreLink;
use crate::core::board_text::{self, MAX_BYTES, ReadBoard};
use crate::core::{Board, Size};
use crate::model::route::Route;

pub enum Pasted {
    Board(ReadBoard),
    Link(ExploreLink),
}

pub fn read(text: &str, size: Size) -> Result<Pasted, String> {
    let link_start = text.find("#/").filter(|_| text.len() <= MAX_BYTES && text.contains(['?', '%']));
    let Some((before, link)) = link_start.map(|at| text.split_at(at)) else {
        return board_text::read(text, size).map(Pasted::Board).map_err(|error| error.to_string());
    };
    let line = before.matches('\n').count() + 1;
    let link = link
        .split(|symbol: char| symbol.is_whitespace() || "\"'<>)]".contains(symbol))
        .next()
        .unwrap_or(link);
    let (route, problems) = Route::parse(link.trim_end_matches(['.', ',']));
    if let Some(problem) = problems.first() {
        return Err(format!("On line {line}: {problem}"));
    }
    let of = |board: Option<Board>, key| ExploreLink {
        size: board.map(|board| board.size()),
        board,
        key,
        plan: None,
    };
    let link = match route {
        Route::Explore(super::route::ExploreRoute::Sandbox(link)) => link,
        Route::Play(crate::model::play::route::PlayRoute::Round(link)) => of(link.board, link.key),
        Route::Lab(crate::model::lab::route::LabRoute::Checkerboard(link)) => of(link.board, link.key),
        Route::Play(crate::model::play::route::PlayRoute::Duel(link)) => of(link.board, None),
        Route::Play(crate::model::play::route::PlayRoute::Amaze(board)) => of(board, None),
        _ => ExploreLink::default(),
    };
    if link.board.is_some() {
        Ok(Pasted::Link(link))
    } else {
        Err(format!("The link on line {line} holds no board."))
    }
}
