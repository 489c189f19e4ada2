use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::drill::{Drill, Skill};
use super::query::{Query, link, optional};
use super::role::Role;
use super::route::{Route, Section};
use crate::core::{Board, Size};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::{Labelled, Named};
use crate::model::links::query::SMALL_OR_FULL;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum TrainRoute {
    #[default]
    Index,
    Tonight(TonightScreen),
    Drill(Drill),
    Path,
    Day(Day),
    OwnBoard(OwnBoardLink),
    Card(Size),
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
            ["train", "tonight"] => Self::Tonight(TonightScreen::Table),
            ["train", "tonight", screen] => Self::Tonight(TonightScreen::from_id(screen).ok()?),
            ["train", "table"] => Self::Path,
            ["train", "table", day] => Self::Day(Day::from_id(day).ok()?),
            ["train", "your-board"] => {
                Self::OwnBoard(OwnBoardLink { board: own_board(query), role: query.get("part", Role::from_id) })
            }
            ["train", "card"] => Self::Card(query.small_or_full().unwrap_or(Size::EIGHT)),
            ["train", skill] => Self::Drill(Drill::new(Skill::from_id(skill).ok()?, query.small_or_full())),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Index => link("train", &[]),
            Self::Tonight(TonightScreen::Table) => link("train/tonight", &[]),
            Self::Tonight(screen) => link(&format!("train/tonight/{}", screen.id()), &[]),
            Self::Drill(Drill { skill, size }) => {
                let side = skill.is_whole_board().then(|| size.width());
                link(&format!("train/{}", skill.id()), &[("size", optional(&side))])
            }
            Self::Path => link("train/table", &[]),
            Self::Day(day) => link(&format!("train/table/{}", day.id()), &[]),
            Self::OwnBoard(OwnBoardLink { board, role }) => {
                link("train/your-board", &[("board", optional(board)), ("part", optional(&role.map(Role::id)))])
            }
            Self::Card(size) => {
                let side = (*size != Size::EIGHT).then(|| size.width());
                link("train/card", &[("size", optional(&side))])
            }
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Index => Section::Train.label(),
            Self::Tonight(screen) => TrainTitle::Tonight { title: screen.label() }.into(),
            Self::Drill(drill) => drill.title(),
            Self::Path => Message::new("train-path"),
            Self::Day(day) => day.title(),
            Self::OwnBoard(_) => Message::new("train-own"),
            Self::Card(size) => TrainTitle::Card { size: *size }.into(),
        }
    }
}

fn own_board(query: &mut Query<'_>) -> Option<Board> {
    let board = query.board()?;
    if !SMALL_OR_FULL.contains(&board.size()) {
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
    #[strum(message = "train-day-triples")]
    Triples,
    #[strum(message = "train-day-totals")]
    Totals,
    #[strum(message = "train-day-corner")]
    Corner,
    #[strum(message = "train-day-read")]
    Read,
    #[strum(message = "train-day-check")]
    Check,
    #[strum(message = "train-day-flip")]
    Flip,
    #[strum(message = "train-day-rehearsal")]
    Rehearsal,
}

impl Day {
    pub fn title(self) -> Message {
        TrainTitle::Day { number: self as usize + 1, title: self.label() }.into()
    }
}

/// The screens of the short way to a performance on 4×4, in order.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TonightScreen {
    #[strum(message = "train-tonight-table")]
    Table,
    #[strum(message = "train-tonight-read")]
    Read,
    #[strum(message = "train-tonight-flip")]
    Flip,
    #[strum(message = "train-tonight-guesser")]
    Guesser,
    #[strum(message = "train-tonight-flipper")]
    Flipper,
    #[strum(message = "train-tonight-guests")]
    Guests,
}

/// Stored beside the days whose goals are met, once both of Tonight's tasks are solved.
pub const TONIGHT_ID: &str = "tonight";

messages! {
    enum TrainTitle {
        Tonight { title: Message } = "train-tonight-titled",
        Day { number: usize, title: Message } = "train-day-numbered",
        Card { size: Size } = "train-card-sized",
    }
}
