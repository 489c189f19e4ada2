//! Everything that is remembered between visits.

pub mod format;
#[cfg(test)]
mod tests;
pub mod vault;

use miniserde::{Deserialize, Serialize};

use super::settings::{Help, Reading, Settings};

pub const KEPT_RUNS: usize = 20;
const KEPT_ROUNDS: usize = 200;
/// A fact's weakness runs from 0 to this.
pub const WEAKEST: u8 = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub settings: Settings,
    tallies: Vec<Tally>,
    /// The latest deals that have scored, and those on which help was taken.
    scored: Vec<String>,
    helped: Vec<String>,
    lessons: Vec<String>,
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
pub struct DrillRecord {
    drill: String,
    pub best: Option<Run>,
    pub runs: Vec<Run>,
    /// By fact number.
    pub weakness: Vec<u8>,
}

/// A timed run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub right: u32,
    pub missed: u32,
    pub millis: u32,
}

impl Run {
    /// A miss cancels a right answer, so guessing gains nothing.
    pub fn score(self) -> u32 {
        self.right.saturating_sub(self.missed)
    }

    pub fn beats(self, other: Option<Self>) -> bool {
        let is_quicker = |other: Self| self.score() == other.score() && self.millis < other.millis;
        self.score() > 0 && other.is_none_or(|other| self.score() > other.score() || is_quicker(other))
    }
}

/// One thing to remember. Changes are applied to whatever is stored at that moment, so tabs add up.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Help(Help),
    Reading(Reading),
    Pieces(bool),
    Helped(String),
    Round { id: String, role: &'static str, won: bool, helped: bool },
    Lesson(&'static str),
    Fact { drill: String, fact: u8, weaker_by: i8 },
    Run { drill: String, run: Run },
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Help(help) => self.settings.help = *help,
            Change::Reading(reading) => self.settings.reading = *reading,
            Change::Pieces(pieces) => self.settings.pieces = *pieces,
            Change::Helped(id) => drop(note(&mut self.helped, id)),
            Change::Lesson(lesson) => drop(note(&mut self.lessons, lesson)),
            Change::Round { id, role, won, helped } => {
                if note(&mut self.scored, id) {
                    let mut tally = self.tally(role);
                    tally.played = tally.played.saturating_add(1);
                    tally.won = tally.won.saturating_add((*won).into());
                    tally.unhelped = tally.unhelped.saturating_add((*won && !helped).into());
                    self.tallies.retain(|other| other.role != *role);
                    self.tallies.push(tally);
                }
            }
            Change::Fact { drill, fact, weaker_by } => {
                let (weakness, fact) = (&mut self.record_mut(drill).weakness, usize::from(*fact));
                weakness.resize(weakness.len().max(fact + 1), 0);
                weakness[fact] = weakness[fact].saturating_add_signed(*weaker_by).min(WEAKEST);
            }
            Change::Run { drill, run } => {
                let record = self.record_mut(drill);
                if run.beats(record.best) {
                    record.best = Some(*run);
                }
                record.runs.push(*run);
                record.runs.drain(..record.runs.len().saturating_sub(KEPT_RUNS));
            }
        }
    }

    pub fn tally(&self, role: &str) -> Tally {
        let found = self.tallies.iter().find(|tally| tally.role == role);
        found.cloned().unwrap_or_else(|| Tally { role: role.into(), ..Default::default() })
    }

    pub fn was_helped(&self, round: &str) -> bool {
        self.helped.iter().any(|id| id == round)
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|id| id == lesson)
    }

    pub fn record(&self, drill: &str) -> DrillRecord {
        self.drills.iter().find(|record| record.drill == drill).cloned().unwrap_or_default()
    }

    fn record_mut(&mut self, drill: &str) -> &mut DrillRecord {
        let index = self.drills.iter().position(|record| record.drill == drill).unwrap_or_else(|| {
            self.drills.push(DrillRecord { drill: drill.into(), ..Default::default() });
            self.drills.len() - 1
        });
        &mut self.drills[index]
    }
}

/// Adds an id to a bounded list, and says whether it was new.
fn note(ids: &mut Vec<String>, id: &str) -> bool {
    let is_new = !ids.iter().any(|known| known == id);
    if is_new {
        ids.push(id.into());
        ids.drain(..ids.len().saturating_sub(KEPT_ROUNDS));
    }
    is_new
}
