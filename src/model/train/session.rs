//! A drill: practice, and timed runs.

mod weakness;

use std::rc::Rc;

use self::weakness::MISSED;
use serde::{Deserialize, Serialize};

use super::drill::RUN_MS;
use super::quiz::{Quiz, QuizAction, QuizEvent, QuizStage};
use super::{deal, facts, record};
use crate::core::Dice;
use crate::core::reading::TRIPLES;
use crate::model::basics::message::{Message, messages};
use crate::model::contract::{Model, PageContext};
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::role::Role;
use crate::model::problem::Problem;
use crate::model::store::progress::{DrillRecord, PracticeDay, Progress, ProgressChange, Run};
use crate::model::store::tab::Snapshot;
use crate::model::view::settings::{Look, Reading};

/// A timed run ticks several times a second, so after a longer gap the device has slept.
const LONGEST_TICK_MS: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DrillPhase {
    Practice,
    Timed,
    Finished(RunEnding),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RunEnding {
    Best,
    Recorded,
    Helped,
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillAction {
    Quiz(QuizAction),
    Practise,
    StartRun,
    Tick,
    Hidden(bool),
    RealTable(bool),
    Reading(Reading),
}

/// An action, and when it came, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimedAction(pub DrillAction, pub u32);

messages! {
    enum RunStanding {
        Practice { right: u32, missed: u32 } = "train-standing-practice",
        Seconds { seconds: u32, right: u32, missed: u32 } = "train-standing-seconds",
        Boards { board: u32, boards: u32 } = "train-standing-boards",
        Over { run: Message } = "train-run-over",
    }
}

/// One board of a timed run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lap {
    pub role: Role,
    pub millis: u32,
    pub is_right: bool,
}

#[derive(Clone, Debug)]
pub struct DrillSession {
    pub drill: Drill,
    pub phase: DrillPhase,
    pub quiz: Quiz,
    /// So far. Its clock stops while the tab is hidden, and while an answered board is shown.
    pub run: Run,
    pub laps: Vec<Lap>,
    /// Gives today, in days since 1970.
    pub calendar: fn() -> u32,
    is_helped: bool,
    record: DrillRecord,
    /// Each fact's weakness. Weaker facts are asked more often.
    dealt_by: Vec<u8>,
    /// The facts that are blamed for the miss on screen, by number, each with the weakness that it was given.
    blamed: Vec<(u8, i8)>,
    asked_at: u32,
    /// When the time was last brought up to date. Absent while the tab is hidden.
    pub ticked_at: Option<u32>,
    dice: Dice,
}

#[derive(Serialize, Deserialize)]
struct DrillSnapshot {
    phase: DrillPhase,
    quiz: Quiz,
    run: Run,
    laps: Vec<Lap>,
    is_helped: bool,
    blamed: Vec<(u8, i8)>,
    asked_at: u32,
}

fn snapshot_name(drill: Drill) -> String {
    format!("drill {}", drill.id())
}

/// A wrong total does not show which step failed, so the drill `running-xor` also uses the record of `triples`.
fn weakness_to_deal_by(drill: Drill, progress: &Progress) -> Vec<u8> {
    let own = progress.record(&drill.id());
    if drill.skill != Skill::RunningXor {
        return own.weakness;
    }
    let triples = progress.record(&Drill::new(Skill::Triples, None).id());
    (0..TRIPLES.len() as u8).map(|fact| own.weakness_of(fact).max(triples.weakness_of(fact))).collect()
}

impl DrillSession {
    pub fn open(drill: Drill, now: u32, context: &mut PageContext<'_, Progress>) -> Self {
        let mut session = Self::new(drill, &context.stored, Dice::new(context.dice.word()), now);
        if let Some(earlier) = context.snapshot_on_return::<DrillSnapshot>(&snapshot_name(drill)) {
            DrillSnapshot {
                phase: session.phase,
                quiz: session.quiz,
                run: session.run,
                laps: session.laps,
                is_helped: session.is_helped,
                blamed: session.blamed,
                asked_at: session.asked_at,
            } = earlier;
        }
        session
    }

    pub fn new(drill: Drill, progress: &Progress, mut dice: Dice, now: u32) -> Self {
        let dealt_by = weakness_to_deal_by(drill, progress);
        let question = deal::question(drill, &dealt_by, None, &mut dice);
        Self {
            drill,
            phase: DrillPhase::Practice,
            quiz: Quiz::new(question, look(drill, progress.settings.table), progress.settings.train_reading),
            run: Run::default(),
            laps: Vec::new(),
            calendar: || 0,
            is_helped: false,
            record: progress.record(&drill.id()),
            dealt_by,
            blamed: Vec::new(),
            asked_at: 0,
            ticked_at: Some(now),
            dice,
        }
    }

    /// Whether the run's result has taken the question's place.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, DrillPhase::Finished(_)) && !self.is_paused()
    }

    /// Whether a whole board is being shown with its right answer, before the next comes.
    pub fn shows_right(&self) -> bool {
        self.drill.skill.is_whole_board() && self.quiz.given() == Some(self.quiz.question.answer())
    }

    /// The clock stops while an answered board is on screen.
    pub fn is_paused(&self) -> bool {
        self.quiz.is_held() || self.shows_right()
    }

    pub fn standing(&self) -> Message {
        let Run { right, missed, millis } = self.run;
        match self.phase {
            DrillPhase::Practice => RunStanding::Practice { right, missed },
            DrillPhase::Finished(_) => RunStanding::Over { run: record::describe(self.drill, self.run) },
            DrillPhase::Timed if self.drill.skill.is_whole_board() => {
                let board = right + missed + u32::from(!self.is_paused());
                RunStanding::Boards { board, boards: self.drill.skill.boards().unwrap_or_default() }
            }
            DrillPhase::Timed => RunStanding::Seconds { seconds: (RUN_MS - millis).div_ceil(1000), right, missed },
        }
        .into()
    }

    /// What became of a finished run. Another tab may since have beaten it, or cleared the record.
    pub fn remark(&self, is_saving: bool) -> Option<Message> {
        let DrillPhase::Finished(ending) = self.phase else { return None };
        Some(match ending {
            RunEnding::Best | RunEnding::Recorded if !is_saving => Message::new("train-run-unsaved"),
            RunEnding::Best if self.record.best_run() == Some(self.run) => Message::new("train-run-best"),
            RunEnding::Best | RunEnding::Recorded => {
                self.record.runs.contains(&self.run).then(|| Message::new("train-run-recorded"))?
            }
            RunEnding::Helped => Message::new("train-run-helped"),
            RunEnding::Empty => Message::new("train-run-empty"),
        })
    }

    fn can_start_by_enter(&self) -> bool {
        self.drill.skill.is_whole_board() && self.phase != DrillPhase::Timed && !self.is_paused()
    }

    fn advance_clock(&mut self, now: u32) {
        let Some(before) = self.ticked_at else { return };
        let passed = now.saturating_sub(before);
        let has_slept = self.phase == DrillPhase::Timed && passed > LONGEST_TICK_MS;
        if !matches!(self.phase, DrillPhase::Finished(_)) && !self.is_paused() && !has_slept {
            self.run.millis = self.run.millis.saturating_add(passed);
        }
        self.ticked_at = Some(now);
    }

    fn next_question(&mut self) {
        let question = deal::question(self.drill, &self.dealt_by, Some(&self.quiz.question), &mut self.dice);
        self.quiz.ask(question);
        (self.asked_at, self.blamed) = (self.run.millis, Vec::new());
    }

    fn restart(&mut self, phase: DrillPhase) -> Vec<ProgressChange> {
        let changes = self.blame_wrong_masks();
        (self.phase, self.run, self.is_helped) = (phase, Run::default(), false);
        self.quiz.stage = QuizStage::Asking;
        self.laps.clear();
        self.next_question();
        // A run in both roles always starts with the flipper.
        if self.drill.skill == Skill::Practice
            && matches!(self.quiz.question, Problem::Whole(deal) if !deal.role.flips())
        {
            self.next_question();
        }
        changes
    }

    fn answer(&mut self, input: QuizAction) -> Vec<ProgressChange> {
        if self.shows_right() {
            if matches!(input, QuizAction::Dismiss | QuizAction::Enter) {
                self.next_question();
            }
            return Vec::new();
        }
        let event = self.quiz.apply(input);
        self.is_helped |= self.quiz.is_hinted;
        let mut changes = match event {
            None => return self.revise_blamed_lines(),
            Some(QuizEvent::Dismissed) => self.blame_wrong_masks(),
            Some(QuizEvent::Right) => {
                self.run.right += 1;
                self.credit()
            }
            Some(QuizEvent::Missed(given)) => {
                self.run.missed += 1;
                self.weaken(facts::missed(&self.quiz.question, given), MISSED)
            }
        };
        let is_answer = event != Some(QuizEvent::Dismissed) && self.phase == DrillPhase::Timed;
        if let (Problem::Whole(deal), true) = (&self.quiz.question, is_answer) {
            self.laps.push(Lap {
                role: deal.role,
                millis: self.run.millis - self.asked_at,
                is_right: self.shows_right(),
            });
        }
        let is_last_board = self.drill.skill.boards() == Some(self.run.right + self.run.missed);
        if self.phase == DrillPhase::Timed && is_last_board {
            changes.extend(self.finish());
        }
        if event == Some(QuizEvent::Dismissed) || !self.is_paused() {
            self.next_question();
        }
        changes
    }

    fn finish(&mut self) -> Vec<ProgressChange> {
        let ending = match self.run {
            _ if self.is_helped => RunEnding::Helped,
            Run { right: 0, missed: 0, .. } => RunEnding::Empty,
            run if run.beats(self.record.best_run()) => RunEnding::Best,
            _ => RunEnding::Recorded,
        };
        self.phase = DrillPhase::Finished(ending);
        if matches!(ending, RunEnding::Helped | RunEnding::Empty) {
            return Vec::new();
        }
        self.record.add_run(self.run);
        let day = PracticeDay { drill: self.drill.id(), day: (self.calendar)(), total: self.run };
        let dated = self.drill.skill.is_whole_board().then_some(ProgressChange::Practised(day));
        [ProgressChange::Run { drill: self.drill.id(), run: self.run }].into_iter().chain(dated).collect()
    }
}

fn look(drill: Drill, is_real_table: bool) -> Look {
    if is_real_table && drill.skill.is_whole_board() { Look::Table } else { Look::Coins }
}

impl Model for DrillSession {
    type Action = TimedAction;
    type Stored = Progress;

    fn apply(&mut self, TimedAction(action, now): TimedAction) -> Vec<ProgressChange> {
        self.advance_clock(now);
        if self.phase == DrillPhase::Timed && !self.drill.skill.is_whole_board() && self.run.millis >= RUN_MS {
            self.run.millis = RUN_MS;
            return self.finish();
        }
        match action {
            DrillAction::Quiz(QuizAction::Enter) if self.can_start_by_enter() => {
                return self.restart(DrillPhase::Timed);
            }
            DrillAction::Quiz(input) if !self.is_over() => return self.answer(input),
            DrillAction::Practise => return self.restart(DrillPhase::Practice),
            DrillAction::StartRun => return self.restart(DrillPhase::Timed),
            DrillAction::Hidden(is_hidden) => self.ticked_at = (!is_hidden).then_some(now),
            DrillAction::RealTable(is_on) => {
                self.quiz.look = look(self.drill, is_on);
                return vec![ProgressChange::Table(is_on)];
            }
            DrillAction::Reading(reading) => {
                self.quiz.reading = reading;
                return vec![ProgressChange::TrainReading(reading)];
            }
            DrillAction::Quiz(_) | DrillAction::Tick => {}
        }
        Vec::new()
    }

    fn follow(&mut self, progress: &Rc<Progress>) {
        (self.record, self.dealt_by) = (progress.record(&self.drill.id()), weakness_to_deal_by(self.drill, progress));
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let Self { phase, run, is_helped, asked_at, .. } = *self;
        let (quiz, laps, blamed) = (self.quiz.clone(), self.laps.clone(), self.blamed.clone());
        let work = DrillSnapshot { phase, quiz, run, laps, is_helped, blamed, asked_at };
        Some(Snapshot::of(snapshot_name(self.drill), &work))
    }
}
