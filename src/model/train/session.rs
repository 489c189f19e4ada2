//! Practice and timed runs. Every action comes with the time, in milliseconds.

use super::drill::{Drill, RUN_BOARDS, RUN_MS};
use super::question::{Keys, Question, pick_fact};
use crate::core::{Code, Dice, Square};
use crate::model::progress::{Change, Progress, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Practice,
    Timed,
    Finished { is_best: bool },
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Digit(u8),
    Erase,
    Enter,
    Square(Square),
    Hint,
    Practise,
    StartRun,
    Tick,
    Hidden(bool),
}

pub struct Session {
    pub drill: Drill,
    pub phase: Phase,
    pub question: Question,
    pub typed: Vec<u8>,
    /// The question before this one, and the answer that was given.
    pub last: Option<(Question, u8)>,
    /// So far. Its time leaves out the time spent hidden.
    pub run: Run,
    pub shows_hint: bool,
    pub is_helped: bool,
    asked_at: u32,
    /// When the time was last brought up to date. Absent while the tab is hidden.
    ticked_at: Option<u32>,
    dice: Dice,
}

impl Session {
    pub fn new(drill: Drill, progress: &Progress, mut dice: Dice, now: u32) -> Self {
        let fact = pick_fact(drill, &progress.record(&drill.id()).weakness, None, &mut dice);
        Self {
            drill,
            phase: Phase::Practice,
            question: Question::new(drill, fact, &mut dice),
            typed: Vec::new(),
            last: None,
            run: Run::default(),
            shows_hint: false,
            is_helped: false,
            asked_at: 0,
            ticked_at: Some(now),
            dice,
        }
    }

    pub fn apply(&mut self, input: Input, now: u32, progress: &Progress) -> Vec<Change> {
        let is_open = !matches!(self.phase, Phase::Finished { .. });
        if let Some(before) = self.ticked_at.filter(|_| is_open) {
            self.run.millis = self.run.millis.saturating_add(now.saturating_sub(before));
            self.ticked_at = Some(now);
        }
        let is_timed_out = !self.drill.skill.is_whole_board() && self.run.millis >= RUN_MS;
        if self.phase == Phase::Timed && is_timed_out {
            self.run.millis = RUN_MS;
            return self.finish(progress);
        }
        let given = match input {
            Input::Practise | Input::StartRun => {
                *self = Self::new(self.drill, progress, Dice::new(self.dice.word()), now);
                self.phase = if matches!(input, Input::StartRun) { Phase::Timed } else { Phase::Practice };
                None
            }
            Input::Hidden(is_hidden) => {
                self.ticked_at = (!is_hidden).then_some(now);
                None
            }
            _ if !is_open => None,
            Input::Digit(digit) if digit <= self.question.keys.highest_digit() => {
                self.typed.push(digit);
                self.question.keys.read(&self.typed)
            }
            Input::Erase => self.typed.pop().and(None),
            Input::Enter if self.question.keys == Keys::Decimal => self.typed.first().copied(),
            Input::Square(square) => Some(square.number()),
            Input::Hint => {
                (self.shows_hint, self.is_helped) = (true, true);
                None
            }
            Input::Digit(_) | Input::Enter | Input::Tick => None,
        };
        given.map_or_else(Vec::new, |given| self.answer(given, progress))
    }

    fn answer(&mut self, given: u8, progress: &Progress) -> Vec<Change> {
        let Question { fact, answer, .. } = self.question;
        let is_slow = self.shows_hint || self.run.millis - self.asked_at > self.drill.slow_ms();
        let note = |fact, weaker_by| Change::Fact { drill: self.drill.id(), fact, weaker_by };
        let mut changes = match given == answer {
            true => vec![note(fact, if is_slow { 1 } else { -1 })],
            false if self.drill.skill.is_whole_board() => {
                Code::new(given ^ answer).ones().map(|bit| note(bit.index(), 3)).collect()
            }
            false => vec![note(fact, 3)],
        };
        *if given == answer { &mut self.run.right } else { &mut self.run.missed } += 1;
        self.last = Some((self.question.clone(), given));
        (self.typed, self.shows_hint, self.asked_at) = (Vec::new(), false, self.run.millis);
        if self.phase == Phase::Timed
            && self.drill.skill.is_whole_board()
            && self.run.right + self.run.missed == RUN_BOARDS
        {
            changes.extend(self.finish(progress));
        } else {
            let next = pick_fact(
                self.drill,
                &progress.record(&self.drill.id()).weakness,
                Some(fact),
                &mut self.dice,
            );
            self.question = Question::new(self.drill, next, &mut self.dice);
        }
        changes
    }

    /// A run that was helped, or left without an answer, is no record.
    fn finish(&mut self, progress: &Progress) -> Vec<Change> {
        let counts = !self.is_helped && self.run.right + self.run.missed > 0;
        self.phase =
            Phase::Finished { is_best: counts && self.run.beats(progress.record(&self.drill.id()).best) };
        Vec::from_iter(counts.then(|| Change::Run { drill: self.drill.id(), run: self.run }))
    }

    /// The clock and the count, in a few words.
    pub fn standing(&self) -> String {
        let Run { right, missed, millis } = self.run;
        let clock = match self.phase {
            Phase::Practice => "Practice".into(),
            Phase::Finished { .. } => "Finished".into(),
            Phase::Timed if self.drill.skill.is_whole_board() => {
                format!("Board {} of {RUN_BOARDS}, {} s", right + missed + 1, millis / 1000)
            }
            Phase::Timed => format!("{} s left", (RUN_MS - millis).div_ceil(1000)),
        };
        format!("{clock} · {right} right · {missed} missed")
    }

    pub fn result(&self) -> Option<String> {
        let Phase::Finished { is_best } = self.phase else { return None };
        let remark = match (self.is_helped, is_best) {
            (true, _) => " You took a hint, so it is not recorded.",
            (_, true) => " That is your best.",
            _ => "",
        };
        Some(format!("Run over: {}.{remark}", self.drill.describe(self.run)))
    }
}
