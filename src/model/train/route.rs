use super::drill::{Drill, SIZES, Skill};
use super::sitting::Sitting;
use crate::core::Board;
use crate::model::message::Message;
use crate::model::named::{Labelled, Named};
use crate::model::query::{Query, link, optional};
use crate::model::route::{Route, Section};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum TrainRoute {
    #[default]
    Index,
    Drill(Drill),
    Path,
    Sitting(Sitting),
    OwnBoard(Option<Board>),
    Card,
}

impl TrainRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["train"] => Self::Index,
            ["train", "table"] => Self::Path,
            ["train", "table", sitting] => Self::Sitting(Sitting::from_id(sitting).ok()?),
            ["train", "your-board"] => Self::OwnBoard(own_board(query)),
            ["train", "card"] => Self::Card,
            ["train", skill] => Self::Drill(Drill::new(Skill::from_id(skill).ok()?, query.small_or_full())),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Index => link("train", &[]),
            Self::Drill(Drill { skill, size }) => {
                let side = skill.is_whole_board().then(|| size.width());
                link(&format!("train/{}", skill.id()), &[("size", optional(&side))])
            }
            Self::Path => link("train/table", &[]),
            Self::Sitting(sitting) => link(&format!("train/table/{}", sitting.id()), &[]),
            Self::OwnBoard(board) => link("train/your-board", &[("board", optional(board))]),
            Self::Card => link("train/card", &[]),
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Index => Section::Train.label(),
            Self::Drill(drill) => drill.title(),
            Self::Path => Message::new("train-path"),
            Self::Sitting(sitting) => sitting.title(),
            Self::OwnBoard(_) => Message::new("train-own"),
            Self::Card => Message::new("train-card"),
        }
    }
}

fn own_board(query: &mut Query<'_>) -> Option<Board> {
    let board = query.board()?;
    if !SIZES.contains(&board.size()) {
        query.reject("board", Message::new("train-own-size"));
        return None;
    }
    Some(board)
}

impl From<TrainRoute> for Route {
    fn from(route: TrainRoute) -> Self {
        Self::Train(route)
    }
}
