//! From the fragment of an address to a page. Each activity reads and writes its own parameters.

use percent_encoding::percent_decode_str;

use super::explore::link::ExploreLink;
use super::lab::game::LabLink;
use super::learn::course::Place;
use super::named::Named;
use super::play::{DuelLink, Role, RoundLink};
use super::print::order::Order;
use super::query::Query;
use super::train::drill::{Drill, Skill};
use super::words::quoted;
use crate::core::Board;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Round(RoundLink),
    Duel(DuelLink),
    Amaze(Option<Board>),
    Explore(ExploreLink),
    Lab(LabLink),
    Lessons,
    Teachers,
    Lesson(Place),
    Drills,
    Drill(Drill),
    Print(Order),
}

impl Route {
    /// The page that a fragment opens, and a message for each part of it that was bad.
    pub fn parse(fragment: &str) -> (Self, Vec<String>) {
        let text = percent_decode_str(fragment).decode_utf8_lossy().to_ascii_lowercase();
        let text = text.trim().trim_start_matches('#');
        let (path, parameters) = text.split_once('?').unwrap_or((text, ""));
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).take(5).collect();
        let mut query = Query::new(parameters);
        // An unknown page falls back to the nearest one above it. The empty path always opens.
        let (used, route) = (0..=parts.len())
            .rev()
            .find_map(|used| Some((used, Self::at(&parts[..used], &mut query)?)))
            .expect("the empty path is a page");
        if let Some(unknown) = parts.get(used) {
            query.problems.insert(0, format!("There is no page called {} here.", quoted(unknown)));
        }
        (route, query.problems)
    }

    fn at(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            [] | ["play"] | ["play", "flipper"] => Self::Round(RoundLink::read(Role::Flipper, query)),
            ["play", "guesser"] => Self::Round(RoundLink::read(Role::Guesser, query)),
            ["play", "two"] => Self::Duel(DuelLink::read(query)),
            ["play", "trick"] | ["play", "trick", "assistant"] => {
                Self::Round(RoundLink::read(Role::Assistant, query))
            }
            ["play", "trick", "magician"] => Self::Round(RoundLink::read(Role::Magician, query)),
            ["play", "trick", "amaze"] => Self::Amaze(query.board()),
            ["explore"] => Self::Explore(ExploreLink::read(query)),
            ["explore", "checkerboard"] => Self::Lab(LabLink::read(query)),
            ["learn"] => Self::Lessons,
            ["learn", "teachers"] => Self::Teachers,
            ["learn", lesson] => Self::Lesson(Place::find(lesson, "1")?),
            ["learn", lesson, step] => Self::Lesson(Place::find(lesson, step)?),
            ["train"] => Self::Drills,
            ["train", skill] => Self::Drill(Drill::new(Skill::from_id(skill).ok()?, query.small_or_full())),
            ["print"] => Self::Print(Order::read(query)),
            _ => return None,
        })
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
