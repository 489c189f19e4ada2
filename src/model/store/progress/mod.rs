//! A visitor's settings, rounds, lessons and drills.

mod drills;
mod file;
mod settings;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use serde::{Deserialize, Serialize};

use super::format::{Contents, Format, Receipt, Scope, Unreadable, keep_last};
use crate::model::basics::named::Named;
use crate::model::links::course::{Lesson, StepId};
use crate::model::links::drill::Drill;
use crate::model::links::role::Help;
use crate::model::view::settings::Reading;

pub use self::drills::{DrillRecord, KEPT_RUNS, PracticeDay, Run, WEAKEST};
pub use self::file::MAX_FILE_BYTES;
pub use self::settings::Settings;

pub const MOST_STARS: u8 = 3;
// Together these keep any progress well under the size of file that can be imported.
const KEPT_ROUNDS: usize = 200;
const KEPT_NAMES: usize = 64;
const KEPT_DAYS: usize = 1000;
const LONGEST_ID: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub settings: Settings,
    tallies: Vec<Tally>,
    /// The latest deals that have scored, and those on which help was taken.
    scored: Vec<String>,
    helped: Vec<String>,
    lessons: Vec<LessonRecord>,
    /// The steps of the course's path that have been solved, such as `flip/switches`. The latest is last.
    steps: Vec<String>,
    /// The days of Train whose goal has been met, and Tonight with its two tasks. The latest is last.
    sittings: Vec<String>,
    drills: Vec<DrillRecord>,
    /// In the order in which they were last added to.
    days: Vec<PracticeDay>,
    /// What Continue goes on with.
    pub last: Option<Pursuit>,
}

/// Something that a visitor works through over several visits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pursuit {
    Course,
    Days,
    Practice,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    role: String,
    pub played: u32,
    pub won: u32,
    pub unhelped: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct LessonRecord {
    lesson: String,
    stars: u8,
    /// Stored, and not worked out from the steps, so that a change to the path takes nothing away.
    finished: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProgressChange {
    Help(Help),
    Reading(Reading),
    TrainReading(Reading),
    Pieces(bool),
    Table(bool),
    Numbers(bool),
    Helped(String),
    /// A deal scores once. It counts as helped if any tab took help on it.
    Round {
        id: String,
        role: &'static str,
        won: bool,
        helped: bool,
    },
    /// A step of the path is solved. The last of a lesson's finishes it.
    Step(StepId),
    /// The best result stays.
    Stars {
        lesson: &'static str,
        stars: u8,
    },
    /// The goal of a day of Train, or of Tonight.
    Met(&'static str),
    Fact {
        drill: String,
        fact: u8,
        weaker_by: i8,
    },
    Run {
        drill: String,
        run: Run,
    },
    /// A run of whole boards, to add to its day.
    Practised(PracticeDay),
    Import(Box<Progress>),
    Reset,
}

impl Format for Progress {
    const NAME: &'static str = "progress";
    const COPY_PREFIX: &'static str = "kept";
    type Change = ProgressChange;

    fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Help(help) => self.settings.help = *help,
            ProgressChange::Reading(reading) => self.settings.reading = *reading,
            ProgressChange::TrainReading(reading) => self.settings.train_reading = *reading,
            ProgressChange::Pieces(pieces) => self.settings.pieces = *pieces,
            ProgressChange::Table(table) => self.settings.table = *table,
            ProgressChange::Numbers(numbers) => self.settings.numbers = *numbers,
            ProgressChange::Helped(id) => note(&mut self.helped, id),
            ProgressChange::Round { id, role, won, helped } => self.score(id, role, *won, *helped),
            ProgressChange::Step(step) => self.note_step(*step),
            ProgressChange::Stars { lesson, stars } => self.award(lesson, *stars),
            ProgressChange::Met(id) => {
                note(&mut self.sittings, id);
                self.last = Some(Pursuit::Days);
            }
            ProgressChange::Fact { drill, fact, weaker_by } => self.record_mut(drill).weaken(*fact, *weaker_by),
            ProgressChange::Run { drill, run } => self.record_mut(drill).add_run(*run),
            ProgressChange::Practised(run) => self.add_practice(run),
            ProgressChange::Import(progress) => self.clone_from(progress),
            ProgressChange::Reset => *self = Self::default(),
        }
    }

    fn read(text: &str) -> Result<Contents<Self>, Unreadable> {
        file::read(text)
    }

    fn write(&self, receipts: &[Receipt]) -> String {
        file::write(self, receipts)
    }

    fn holds_work(&self) -> bool {
        !self.lessons.is_empty() || !self.sittings.is_empty() || !self.days.is_empty()
    }

    fn scope(change: &ProgressChange) -> Scope {
        match change {
            ProgressChange::Import(_) => Scope::All,
            ProgressChange::Reset => Scope::AllAndCopies,
            _ => Scope::Part,
        }
    }
}

impl Progress {
    /// Whether nothing has been played, finished or practised. Settings do not count, and nor does help,
    /// which merely opening a round can give.
    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty() && !self.has_begun_course() && self.sittings.is_empty() && self.drills.is_empty()
    }

    pub fn has_begun_course(&self) -> bool {
        !self.lessons.is_empty() || !self.steps.is_empty()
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

    pub fn stars(&self, lesson: &str) -> u8 {
        self.lessons.iter().find(|record| record.lesson == lesson).map_or(0, |record| record.stars)
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|record| record.lesson == lesson && record.finished)
    }

    pub fn has_solved(&self, step: StepId) -> bool {
        self.steps.contains(&step.id())
    }

    pub fn last_solved(&self) -> Option<StepId> {
        self.steps.iter().rev().find_map(|id| id.split_once('/').and_then(|(lesson, step)| StepId::find(lesson, step)))
    }

    /// The ids of the goals that have been met, the latest first.
    pub fn met(&self) -> impl Iterator<Item = &str> {
        self.sittings.iter().rev().map(String::as_str)
    }

    pub fn has_met(&self, day: &str) -> bool {
        self.sittings.iter().any(|id| id == day)
    }

    pub fn record(&self, drill: &str) -> DrillRecord {
        self.drills.iter().find(|record| record.drill == drill).cloned().unwrap_or_default()
    }

    /// By date.
    pub fn days_of(&self, drill: &str) -> Vec<PracticeDay> {
        let mut days = Vec::from_iter(self.days.iter().filter(|day| day.drill == drill).cloned());
        days.sort_by_key(|day| day.day);
        days
    }

    /// The drill of whole boards that was last timed.
    pub fn last_practised(&self) -> Option<Drill> {
        let dated = self.days.iter().rev().map(|day| &day.drill);
        let undated = self.drills.iter().rev().filter(|record| !record.runs.is_empty()).map(|record| &record.drill);
        dated.chain(undated).filter_map(|id| Drill::from_id(id)).find(|drill| drill.skill.is_whole_board())
    }

    fn add_practice(&mut self, run: &PracticeDay) {
        let mut day = run.clone();
        if let Some(place) = self.days.iter().position(|known| known.drill == run.drill && known.day == run.day) {
            day.add(self.days.remove(place).total);
        }
        self.days.push(day);
        keep_last(&mut self.days, KEPT_DAYS);
        self.last = Some(Pursuit::Practice);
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

    fn note_step(&mut self, step: StepId) {
        note(&mut self.steps, &step.id());
        self.last = Some(Pursuit::Course);
        self.settings.numbers |= step.lesson == Lesson::Binary;
        if step.lesson.path().all(|step| self.has_solved(step)) {
            self.lesson_mut(step.lesson.id()).finished = true;
        }
    }

    fn award(&mut self, lesson: &str, stars: u8) {
        let record = self.lesson_mut(lesson);
        record.stars = record.stars.max(stars.min(MOST_STARS));
    }

    fn lesson_mut(&mut self, lesson: &str) -> &mut LessonRecord {
        entry(&mut self.lessons, lesson, |record| &mut record.lesson)
    }

    fn record_mut(&mut self, drill: &str) -> &mut DrillRecord {
        entry(&mut self.drills, drill, |record| &mut record.drill)
    }

    /// Leaves out the numbers that playing could not have led to.
    fn without_the_impossible(mut self) -> Self {
        for ids in [&mut self.scored, &mut self.helped, &mut self.sittings, &mut self.steps] {
            ids.retain(|id| is_id(id));
        }
        self.tallies.retain(|tally| is_id(&tally.role) && tally.unhelped <= tally.won && tally.won <= tally.played);
        self.lessons.retain(|record| is_id(&record.lesson) && record.stars <= MOST_STARS);
        self.drills.retain(|record| is_id(&record.drill));
        self.days.retain(|day| Drill::from_id(&day.drill).is_some());
        self.drills.iter_mut().for_each(DrillRecord::drop_the_impossible);
        self
    }

    /// Drops what the app would never have kept.
    fn trim(&mut self) {
        keep_last(&mut self.scored, KEPT_ROUNDS);
        keep_last(&mut self.helped, KEPT_ROUNDS);
        keep_last(&mut self.sittings, KEPT_NAMES);
        keep_last(&mut self.tallies, KEPT_NAMES);
        keep_last(&mut self.lessons, KEPT_NAMES);
        keep_last(&mut self.steps, KEPT_NAMES);
        keep_last(&mut self.drills, KEPT_NAMES);
        keep_last(&mut self.days, KEPT_DAYS);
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

/// Makes an id the last of a list.
fn note(ids: &mut Vec<String>, id: &str) {
    ids.retain(|known| known != id);
    ids.push(id.into());
    keep_last(ids, KEPT_ROUNDS);
}

/// The app's ids are short, and need no escaping in JSON, which bounds the size of a file.
fn is_id(text: &str) -> bool {
    text.len() <= LONGEST_ID && text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"\"\\".contains(&byte))
}
