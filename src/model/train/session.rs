//! A drill: practice, and timed runs.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::drill::RUN_MS;
use super::quiz::{Quiz, QuizAction, QuizEvent, QuizStage};
use super::{deal, facts, record};
use crate::core::reading::TRIPLES;
use crate::core::{Bit, Dice, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::contract::{Model, PageContext};
use crate::model::links::drill::{Drill, Skill};
use crate::model::problem::Problem;
use crate::model::store::progress::{DrillRecord, Progress, ProgressChange, RUN_BOARDS, Run, WEAKEST};
use crate::model::store::tab::Snapshot;
use crate::model::view::settings::{Look, Reading};

/// A timed run ticks several times a second, so after a longer gap the device has slept.
const LONGEST_TICK_MS: u32 = 5000;

const MISSED: i8 = 3;
const SLOW: i8 = 1;
const QUICK: i8 = -1;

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
        Boards { board: u32, boards: u32, seconds: u32 } = "train-standing-boards",
        Over { run: Message } = "train-run-over",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DrillSession {
    pub drill: Drill,
    pub phase: DrillPhase,
    pub quiz: Quiz,
    /// So far. Its time leaves out the time spent hidden, or over a missed board.
    pub run: Run,
    is_helped: bool,
    record: DrillRecord,
    /// The weakness by which questions are dealt.
    dealt_by: Vec<u8>,
    /// The lines blamed for the board on screen, and by how much each grew weaker.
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
    is_helped: bool,
    blamed: Vec<(u8, i8)>,
    asked_at: u32,
}

fn snapshot_name(drill: Drill) -> String {
    format!("drill {}", drill.id())
}

/// A wrong total does not show which step failed, so A running XOR goes by the triples' record too.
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
        matches!(self.phase, DrillPhase::Finished(_)) && !self.quiz.is_held()
    }

    pub fn standing(&self) -> Message {
        let Run { right, missed, millis } = self.run;
        match self.phase {
            DrillPhase::Practice => RunStanding::Practice { right, missed },
            DrillPhase::Finished(_) => RunStanding::Over { run: record::describe(self.drill, self.run) },
            DrillPhase::Timed if self.drill.skill.is_whole_board() => {
                let board = right + missed + u32::from(!self.quiz.is_held());
                RunStanding::Boards { board, boards: RUN_BOARDS, seconds: millis / 1000 }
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

    fn advance_clock(&mut self, now: u32) {
        let Some(before) = self.ticked_at else { return };
        let passed = now.saturating_sub(before);
        let has_slept = self.phase == DrillPhase::Timed && passed > LONGEST_TICK_MS;
        if !matches!(self.phase, DrillPhase::Finished(_)) && !self.quiz.is_held() && !has_slept {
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
        let changes = self.blame_board();
        (self.phase, self.run, self.is_helped) = (phase, Run::default(), false);
        self.quiz.stage = QuizStage::Asking;
        self.next_question();
        changes
    }

    fn answer(&mut self, input: QuizAction) -> Vec<ProgressChange> {
        let event = self.quiz.apply(input);
        self.is_helped |= self.quiz.is_hinted;
        let mut changes = match event {
            None => return self.move_blame(),
            Some(QuizEvent::Dismissed) => self.blame_board(),
            Some(QuizEvent::Right) => {
                self.run.right += 1;
                self.credit()
            }
            Some(QuizEvent::Missed(given)) => {
                self.run.missed += 1;
                self.weaken(facts::missed(&self.quiz.question, given), MISSED)
            }
        };
        let is_last_board = self.drill.skill.is_whole_board() && self.run.right + self.run.missed == RUN_BOARDS;
        if self.phase == DrillPhase::Timed && is_last_board {
            changes.extend(self.finish());
        }
        if event == Some(QuizEvent::Dismissed) || !self.quiz.is_held() {
            self.next_question();
        }
        changes
    }

    /// A slow or hinted answer weakens a fact only if it was the one fact that the question needed.
    fn credit(&mut self) -> Vec<ProgressChange> {
        let mut used = facts::used(&self.quiz.question);
        if self.quiz.is_hinted || self.run.millis - self.asked_at > self.drill.slow_ms() {
            return if used.len() == 1 { self.weaken(used, SLOW) } else { Vec::new() };
        }
        used.retain(|&fact| self.record.weakness_of(fact) > 0);
        self.weaken(used, QUICK)
    }

    fn lines_to_blame(&self) -> Vec<u8> {
        if let QuizStage::Reviewing(review) = self.quiz.stage { review.missed_facts() } else { Vec::new() }
    }

    /// When the player changes their lines, takes back the weakness that the last Compare added, and no more.
    fn move_blame(&mut self) -> Vec<ProgressChange> {
        let lines = self.lines_to_blame();
        if self.blamed.iter().map(|(fact, _)| fact).eq(&lines) {
            return Vec::new();
        }
        let mut changes = Vec::new();
        for (fact, added) in std::mem::take(&mut self.blamed) {
            changes.extend(self.weaken(vec![fact], -added));
        }
        let room = |fact| (WEAKEST - self.record.weakness_of(fact)) as i8;
        self.blamed = lines.iter().map(|&fact| (fact, MISSED.min(room(fact)))).collect();
        changes.extend(self.weaken(lines, MISSED));
        changes
    }

    /// For a guesser who reads by masks, and gave no lines, each wrong bit is a miscounted mask.
    fn blame_board(&mut self) -> Vec<ProgressChange> {
        let (&Problem::Whole(deal), &QuizStage::Answered(given)) = (&self.quiz.question, &self.quiz.stage) else {
            return Vec::new();
        };
        let (given, reading) = (Square::new(given), self.quiz.reading);
        let solution = deal.solved(reading);
        if reading != Reading::Masks || deal.key.is_some() || !solution.slips(given).is_empty() {
            return Vec::new();
        }
        self.weaken(solution.wrong_bits(given).ones().map(Bit::index).collect(), MISSED)
    }

    fn weaken(&mut self, facts: Vec<u8>, weaker_by: i8) -> Vec<ProgressChange> {
        facts.iter().for_each(|&fact| self.record.weaken(fact, weaker_by));
        facts.into_iter().map(|fact| ProgressChange::Fact { drill: self.drill.id(), fact, weaker_by }).collect()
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
        vec![ProgressChange::Run { drill: self.drill.id(), run: self.run }]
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
        let (quiz, blamed) = (self.quiz.clone(), self.blamed.clone());
        Some(Snapshot::of(snapshot_name(self.drill), &DrillSnapshot { phase, quiz, run, is_helped, blamed, asked_at }))
    }
}
