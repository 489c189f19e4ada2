//! Everything that is remembered between visits.

mod drills;
pub mod format;
#[cfg(test)]
mod tests;
pub mod vault;

use serde::{Deserialize, Serialize};

pub use self::drills::{DrillRecord, KEPT_RUNS, Run};
use super::settings::{Help, Reading, Settings};

pub const MOST_STARS: u8 = 3;
// Together these keep any progress well under the size of file that can be imported.
const KEPT_ROUNDS: usize = 200;
const KEPT_NAMES: usize = 64;
const LONGEST_ID: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub settings: Settings,
    tallies: Vec<Tally>,
    /// The latest deals that have scored, and those on which help was taken.
    scored: Vec<String>,
    helped: Vec<String>,
    lessons: Vec<Finished>,
    /// The sittings of the performer's path whose goal has been met.
    sittings: Vec<String>,
    drills: Vec<DrillRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    role: String,
    pub played: u32,
    pub won: u32,
    pub unhelped: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Finished {
    lesson: String,
    stars: u8,
}

/// One thing to remember. Changes are applied to whatever is stored at that moment, so tabs add up.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Help(Help),
    Reading(Reading),
    Pieces(bool),
    Table(bool),
    Helped(String),
    /// A deal scores once. It counts as helped if any tab took help on it.
    Round {
        id: String,
        role: &'static str,
        won: bool,
        helped: bool,
    },
    /// Finishes the lesson. The best result stays.
    Stars {
        lesson: &'static str,
        stars: u8,
    },
    Sitting(&'static str),
    Fact {
        drill: String,
        fact: u8,
        weaker_by: i8,
    },
    Run {
        drill: String,
        run: Run,
    },
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Help(help) => self.settings.help = *help,
            Change::Reading(reading) => self.settings.reading = *reading,
            Change::Pieces(pieces) => self.settings.pieces = *pieces,
            Change::Table(table) => self.settings.table = *table,
            Change::Helped(id) => note(&mut self.helped, id),
            Change::Round { id, role, won, helped } => self.score(id, role, *won, *helped),
            Change::Stars { lesson, stars } => self.finish(lesson, *stars),
            Change::Sitting(id) => note(&mut self.sittings, id),
            Change::Fact { drill, fact, weaker_by } => self.record_mut(drill).weaken(*fact, *weaker_by),
            Change::Run { drill, run } => self.record_mut(drill).add_run(*run),
        }
    }

    /// Whether nothing has been played, finished or practised. Settings do not count, and nor does help,
    /// which merely opening a round can give.
    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty()
            && self.lessons.is_empty()
            && self.sittings.is_empty()
            && self.drills.is_empty()
    }

    pub fn tally(&self, role: &str) -> Tally {
        self.tallies.iter().find(|tally| tally.role == role).cloned().unwrap_or_default()
    }

    pub fn has_scored(&self, round: &str) -> bool {
        self.scored.iter().any(|id| id == round)
    }

    pub fn was_helped(&self, round: &str) -> bool {
        self.helped.iter().any(|id| id == round)
    }

    /// `None` until the lesson is finished.
    pub fn stars(&self, lesson: &str) -> Option<u8> {
        self.lessons.iter().find(|finished| finished.lesson == lesson).map(|finished| finished.stars)
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.stars(lesson).is_some()
    }

    pub fn has_met(&self, sitting: &str) -> bool {
        self.sittings.iter().any(|id| id == sitting)
    }

    pub fn record(&self, drill: &str) -> DrillRecord {
        self.drills.iter().find(|record| record.drill == drill).cloned().unwrap_or_default()
    }

    fn score(&mut self, id: &str, role: &str, won: bool, helped: bool) {
        if self.has_scored(id) {
            return;
        }
        note(&mut self.scored, id);
        let is_unhelped = won && !helped && !self.was_helped(id);
        let tally = entry(&mut self.tallies, role, |tally| &mut tally.role);
        tally.played = tally.played.saturating_add(1);
        tally.won = tally.won.saturating_add(won.into());
        tally.unhelped = tally.unhelped.saturating_add(is_unhelped.into());
    }

    fn finish(&mut self, lesson: &str, stars: u8) {
        let finished = entry(&mut self.lessons, lesson, |finished| &mut finished.lesson);
        finished.stars = finished.stars.max(stars.min(MOST_STARS));
    }

    fn record_mut(&mut self, drill: &str) -> &mut DrillRecord {
        entry(&mut self.drills, drill, |record| &mut record.drill)
    }

    /// Whether playing could have led to these numbers.
    fn is_possible(&self) -> bool {
        self.tallies.iter().all(|tally| tally.unhelped <= tally.won && tally.won <= tally.played)
            && self.lessons.iter().all(|finished| finished.stars <= MOST_STARS)
            && self.drills.iter().all(DrillRecord::is_possible)
    }

    /// Drops what the app would never have kept.
    fn trim(&mut self) {
        trim(&mut self.scored, KEPT_ROUNDS, |id| id);
        trim(&mut self.helped, KEPT_ROUNDS, |id| id);
        trim(&mut self.sittings, KEPT_NAMES, |id| id);
        trim(&mut self.tallies, KEPT_NAMES, |tally| &tally.role);
        trim(&mut self.lessons, KEPT_NAMES, |finished| &finished.lesson);
        trim(&mut self.drills, KEPT_NAMES, |record| &record.drill);
        self.drills.iter_mut().for_each(DrillRecord::trim);
    }
}

/// The item of that name, which is added if there is none.
fn entry<'a, T: Default>(items: &'a mut Vec<T>, name: &str, name_of: fn(&mut T) -> &mut String) -> &'a mut T {
    let index = items.iter_mut().position(|item| name_of(item) == name).unwrap_or_else(|| {
        let mut item = T::default();
        *name_of(&mut item) = name.into();
        items.push(item);
        items.len() - 1
    });
    &mut items[index]
}

fn note(ids: &mut Vec<String>, id: &str) {
    if !ids.iter().any(|known| known == id) {
        ids.push(id.into());
        keep_last(ids, KEPT_ROUNDS);
    }
}

fn trim<T>(items: &mut Vec<T>, most: usize, id_of: fn(&T) -> &String) {
    let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
    items.retain(|item| id_of(item).len() <= LONGEST_ID && id_of(item).bytes().all(is_plain));
    keep_last(items, most);
}

fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}
