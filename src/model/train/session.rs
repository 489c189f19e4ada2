//! A drill: practice, and timed runs.

use super::drill::{Drill, RUN_BOARDS, RUN_MS, Skill};
use super::question::Question;
use super::quiz::{Event, Input, Quiz, Stage};
use super::{deal, facts, record};
use crate::core::{Bit, Dice, Square};
use crate::model::Model;
use crate::model::message::{Message, messages};
use crate::model::progress::{Change, DrillRecord, Progress, Run};
use crate::model::settings::{Look, Reading};

const MISSED: i8 = 3;
const SLOW: i8 = 1;
const QUICK: i8 = -1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Practice,
    Timed,
    Finished(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Best,
    Recorded,
    Helped,
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Quiz(Input),
    Practise,
    StartRun,
    Tick,
    Hidden(bool),
    RealTable(bool),
    Reading(Reading),
}

/// An action, and when it came, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timed(pub Action, pub u32);

messages! {
    enum Standing {
        Practice { right: u32, missed: u32 } = "train-standing-practice",
        Seconds { seconds: u32, right: u32, missed: u32 } = "train-standing-seconds",
        Boards { board: u32, boards: u32, seconds: u32 } = "train-standing-boards",
        Over { run: Message } = "train-run-over",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub drill: Drill,
    pub phase: Phase,
    pub quiz: Quiz,
    /// So far. Its time leaves out the time spent hidden, or over a missed board.
    pub run: Run,
    is_helped: bool,
    record: DrillRecord,
    asked_at: u32,
    /// When the time was last brought up to date. Absent while the tab is hidden.
    pub ticked_at: Option<u32>,
    dice: Dice,
}

impl Session {
    pub fn open(drill: Drill, progress: &Progress, mut dice: Dice, now: u32) -> Self {
        let mut record = progress.record(&drill.id());
        // A wrong total does not show which step failed, so this drill goes by the triples' own record.
        if drill.skill == Skill::RunningXor && record.weakness.iter().all(|&weak| weak == 0) {
            record.weakness = progress.record(&Drill::new(Skill::Triples, None).id()).weakness;
        }
        let question = deal::question(drill, &record.weakness, None, &mut dice);
        let look = look(drill, progress.settings.table);
        Self {
            drill,
            phase: Phase::Practice,
            quiz: Quiz::new(question, look, progress.settings.reading),
            run: Run::default(),
            is_helped: false,
            record,
            asked_at: 0,
            ticked_at: Some(now),
            dice,
        }
    }

    /// Whether the run's result has taken the question's place.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished(_)) && !self.quiz.is_held()
    }

    pub fn standing(&self) -> Message {
        let Run { right, missed, millis } = self.run;
        match self.phase {
            Phase::Practice => Standing::Practice { right, missed },
            Phase::Finished(_) => Standing::Over { run: record::describe(self.drill, self.run) },
            Phase::Timed if self.drill.skill.is_whole_board() => {
                let board = right + missed + u32::from(!self.quiz.is_held());
                Standing::Boards { board, boards: RUN_BOARDS, seconds: millis / 1000 }
            }
            Phase::Timed => Standing::Seconds { seconds: (RUN_MS - millis).div_ceil(1000), right, missed },
        }
        .into()
    }

    /// What became of a finished run.
    pub fn remark(&self) -> Option<Message> {
        let Phase::Finished(ending) = self.phase else { return None };
        Some(match ending {
            Ending::Best => Message::new("train-run-best"),
            Ending::Recorded => Message::new("train-run-recorded"),
            Ending::Helped => Message::new("train-run-helped"),
            Ending::Empty => Message::new("train-run-empty"),
        })
    }

    fn advance_clock(&mut self, now: u32) {
        let Some(before) = self.ticked_at else { return };
        if !matches!(self.phase, Phase::Finished(_)) && !self.quiz.is_held() {
            self.run.millis = self.run.millis.saturating_add(now.saturating_sub(before));
        }
        self.ticked_at = Some(now);
    }

    fn next_question(&mut self) {
        let question =
            deal::question(self.drill, &self.record.weakness, Some(&self.quiz.question), &mut self.dice);
        self.quiz.ask(question);
        self.asked_at = self.run.millis;
    }

    fn restart(&mut self, phase: Phase) -> Vec<Change> {
        let changes = self.blame_board();
        (self.phase, self.run, self.is_helped) = (phase, Run::default(), false);
        self.quiz.stage = Stage::Asking;
        self.next_question();
        changes
    }

    fn answer(&mut self, input: Input) -> Vec<Change> {
        let had_blamed = self.lines_to_blame();
        let event = self.quiz.apply(input);
        self.is_helped |= self.quiz.is_hinted;
        let mut changes = match event {
            None => return self.move_blame(had_blamed),
            Some(Event::Dismissed) => self.blame_board(),
            Some(Event::Right) => {
                self.run.right += 1;
                self.credit()
            }
            Some(Event::Missed(given)) => {
                self.run.missed += 1;
                self.weaken(facts::missed(&self.quiz.question, given), MISSED)
            }
        };
        let is_last_board =
            self.drill.skill.is_whole_board() && self.run.right + self.run.missed == RUN_BOARDS;
        if self.phase == Phase::Timed && is_last_board {
            changes.extend(self.finish());
        }
        if event == Some(Event::Dismissed) || !self.quiz.is_held() {
            self.next_question();
        }
        changes
    }

    /// A slow answer says something about a fact only if it needed no other.
    fn credit(&mut self) -> Vec<Change> {
        let mut used = facts::used(&self.quiz.question);
        if self.quiz.is_hinted || self.run.millis - self.asked_at > self.drill.slow_ms() {
            return if used.len() == 1 { self.weaken(used, SLOW) } else { Vec::new() };
        }
        used.retain(|&fact| self.record.weakness.get(usize::from(fact)).is_some_and(|&weak| weak > 0));
        self.weaken(used, QUICK)
    }

    fn lines_to_blame(&self) -> Vec<u8> {
        if let Stage::Reviewing(review) = self.quiz.stage { review.missed_facts() } else { Vec::new() }
    }

    /// A player who changes the lines that they gave takes the blame off them again.
    fn move_blame(&mut self, before: Vec<u8>) -> Vec<Change> {
        let after = self.lines_to_blame();
        if after == before {
            Vec::new()
        } else {
            [self.weaken(before, -MISSED), self.weaken(after, MISSED)].concat()
        }
    }

    /// For a guesser who reads by masks, and gave no lines, each wrong bit is a miscounted mask.
    fn blame_board(&mut self) -> Vec<Change> {
        let (&Question::Whole(position), &Stage::Answered(given)) = (&self.quiz.question, &self.quiz.stage)
        else {
            return Vec::new();
        };
        let (given, reading) = (Square::new(given), self.quiz.reading);
        if reading != Reading::Masks || position.key.is_some() || position.slip(given, reading).is_some() {
            return Vec::new();
        }
        self.weaken(position.wrong_bits(given).ones().map(Bit::index).collect(), MISSED)
    }

    fn weaken(&mut self, facts: Vec<u8>, weaker_by: i8) -> Vec<Change> {
        facts.iter().for_each(|&fact| self.record.weaken(fact, weaker_by));
        facts.into_iter().map(|fact| Change::Fact { drill: self.drill.id(), fact, weaker_by }).collect()
    }

    fn finish(&mut self) -> Vec<Change> {
        let ending = match self.run {
            _ if self.is_helped => Ending::Helped,
            Run { right: 0, missed: 0, .. } => Ending::Empty,
            run if run.beats(self.record.best_run()) => Ending::Best,
            _ => Ending::Recorded,
        };
        self.phase = Phase::Finished(ending);
        if matches!(ending, Ending::Helped | Ending::Empty) {
            return Vec::new();
        }
        self.record.add_run(self.run);
        vec![Change::Run { drill: self.drill.id(), run: self.run }]
    }
}

fn look(drill: Drill, is_real_table: bool) -> Look {
    if is_real_table && drill.skill.is_whole_board() { Look::Table } else { Look::Coins }
}

impl Model for Session {
    type Action = Timed;

    fn apply(&mut self, Timed(action, now): Timed) -> Vec<Change> {
        self.advance_clock(now);
        if self.phase == Phase::Timed && !self.drill.skill.is_whole_board() && self.run.millis >= RUN_MS {
            self.run.millis = RUN_MS;
            return self.finish();
        }
        match action {
            Action::Quiz(input) if !self.is_over() => return self.answer(input),
            Action::Practise => return self.restart(Phase::Practice),
            Action::StartRun => return self.restart(Phase::Timed),
            Action::Hidden(is_hidden) => self.ticked_at = (!is_hidden).then_some(now),
            Action::RealTable(is_on) => {
                self.quiz.look = look(self.drill, is_on);
                return vec![Change::Table(is_on)];
            }
            Action::Reading(reading) => {
                self.quiz.reading = reading;
                return vec![Change::Reading(reading)];
            }
            Action::Quiz(_) | Action::Tick => {}
        }
        Vec::new()
    }
}
