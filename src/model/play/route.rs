use super::{DuelLink, Role, RoundLink};
use crate::core::Board;
use crate::model::message::Message;
use crate::model::named::Labelled;
use crate::model::query::optional;
use crate::model::query::{Query, link};
use crate::model::route::Section;

#[derive(Clone, Debug, PartialEq)]
pub enum PlayRoute {
    Round(RoundLink),
    Duel(DuelLink),
    Amaze(Option<Board>),
}

impl Default for PlayRoute {
    fn default() -> Self {
        Self::Round(RoundLink::read(Role::Flipper, &mut Query::new("")))
    }
}

impl PlayRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            [] | ["play"] | ["play", "flipper"] => Self::Round(RoundLink::read(Role::Flipper, query)),
            ["play", "guesser"] => Self::Round(RoundLink::read(Role::Guesser, query)),
            ["play", "two"] => Self::Duel(DuelLink::read(query)),
            ["play", "trick"] | ["play", "trick", "assistant"] => {
                Self::Round(RoundLink::read(Role::Assistant, query))
            }
            ["play", "trick", "magician"] => Self::Round(RoundLink::read(Role::Magician, query)),
            ["play", "trick", "amaze"] => Self::Amaze(query.board()),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Round(link) => link.fragment(),
            Self::Duel(link) => link.fragment(),
            Self::Amaze(board) => link("play/trick/amaze", &[("board", optional(board))]),
        }
    }

    pub fn title(&self) -> Message {
        Section::Play.label()
    }
}
