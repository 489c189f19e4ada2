use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::drill::{DRILL_SIZES, Drill, Skill};
use super::query::{Query, link, optional};
use super::role::Role;
use super::route::{Route, Section};
use crate::core::Board;
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::{Labelled, Named};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum TrainRoute {
    #[default]
    Index,
    Drill(Drill),
    Path,
    Day(Day),
    OwnBoard(OwnBoardLink),
    Card,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OwnBoardLink {
    pub board: Option<Board>,
    pub role: Option<Role>,
}

impl TrainRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["train"] => Self::Index,
            ["train", "table"] => Self::Path,
            ["train", "table", day] => Self::Day(Day::from_id(day).ok()?),
            ["train", "your-board"] => {
                Self::OwnBoard(OwnBoardLink { board: own_board(query), role: query.get("part", Role::from_id) })
            }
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
            Self::Day(day) => link(&format!("train/table/{}", day.id()), &[]),
            Self::OwnBoard(OwnBoardLink { board, role }) => {
                link("train/your-board", &[("board", optional(board)), ("part", optional(&role.map(Role::id)))])
            }
            Self::Card => link("train/card", &[]),
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Index => Section::Train.label(),
            Self::Drill(drill) => drill.title(),
            Self::Path => Message::new("train-path"),
            Self::Day(day) => day.title(),
            Self::OwnBoard(_) => Message::new("train-own"),
            Self::Card => Message::new("train-card"),
        }
    }
}

fn own_board(query: &mut Query<'_>) -> Option<Board> {
    let board = query.board()?;
    if !DRILL_SIZES.contains(&board.size()) {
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

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Day {
    #[strum(message = "train-sitting-triples")]
    Triples,
    #[strum(message = "train-sitting-totals")]
    Totals,
    #[strum(message = "train-sitting-corner")]
    Corner,
    #[strum(message = "train-sitting-read")]
    Read,
    #[strum(message = "train-sitting-check")]
    Check,
    #[strum(message = "train-sitting-flip")]
    Flip,
    #[strum(message = "train-sitting-rehearsal")]
    Rehearsal,
}

messages! {
    enum DayTitle {
        Numbered { number: usize, title: Message } = "train-sitting-numbered",
    }
}

impl Day {
    pub fn title(self) -> Message {
        DayTitle::Numbered { number: self as usize + 1, title: self.label() }.into()
    }
}
