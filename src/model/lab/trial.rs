//! The three rules on trial, in slices short enough to keep the page live.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, VariantArray};

use super::Example;
use crate::core::simulation::{ALL_SMALL_GAMES, Simulation, confidence_interval};
use crate::model::basics::message::{Decimal, Message, Verbatim, messages};
use crate::model::basics::number::whole_number;
use crate::model::links::lab::{RuleChoice, TrialLength};

const SLICE_MS: f64 = 10.0;
pub(super) const FIRST_BATCH: u64 = 1000;
const LARGEST_BATCH: u64 = 8192;

messages! {
    pub enum TrialMessage {
        Played { games: u64, target: u64 } = "lab-played",
        OneIn { games: Decimal } = "lab-one-in",
        Between { low: Decimal, high: Decimal } = "lab-between",
        Speed { rule: Message } = "lab-speed",
        Open { rule: Message } = "lab-open-name",
        BadSeed { seed: Verbatim, cause: Message } = "lab-bad-seed",
    }
}

impl TrialLength {
    pub fn games(self) -> u64 {
        match self {
            Self::Small => ALL_SMALL_GAMES,
            Self::Million => 1_000_000,
            Self::TenMillion => 10_000_000,
            Self::HundredMillion => 100_000_000,
            Self::Billion => 1_000_000_000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, Serialize, Deserialize)]
pub enum TrialStage {
    #[strum(message = "lab-ready")]
    Ready,
    #[strum(message = "lab-running")]
    Running,
    #[strum(message = "lab-paused")]
    Paused,
    #[strum(message = "lab-finished")]
    Finished,
}

impl TrialStage {
    /// What the one button does now.
    pub fn command(self) -> Message {
        match self {
            Self::Ready | Self::Finished => Message::new("lab-start"),
            Self::Running => Message::new("lab-pause"),
            Self::Paused => Message::new("lab-resume"),
        }
    }
}

#[derive(Clone)]
pub enum TrialAction {
    StartOrPause,
    /// Plays for one slice of time, as told by that clock in milliseconds.
    Advance(fn() -> f64),
    Reset,
    TypeSeed(String),
    SetLength(TrialLength),
}

/// One rule's line in the table.
#[derive(Clone, PartialEq)]
pub struct RuleStanding {
    pub rule: RuleChoice,
    pub losses: u64,
    /// Absent until a game is lost.
    pub rate: Option<TrialMessage>,
    pub interval: Option<TrialMessage>,
    /// Millions of games a second, once there has been time enough to tell.
    pub speed: Option<Decimal>,
    pub last_loss: Option<Example>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub seed: u32,
    pub typed_seed: String,
    pub length: TrialLength,
    pub stage: TrialStage,
    /// Games played and each rule's losses, at points evenly spread on a log scale.
    pub(super) history: Vec<(u64, Vec<u64>)>,
    /// Each rule's games, and the milliseconds that they took.
    runs: Vec<(Simulation, f64)>,
}

impl Trial {
    pub fn new(seed: u32, length: TrialLength) -> Self {
        let start = |&rule: &RuleChoice| match length {
            TrialLength::Small => (Simulation::exhaustive(rule.into()), 0.0),
            _ => (Simulation::random(rule.into(), seed.into()), 0.0),
        };
        let runs = RuleChoice::VARIANTS.iter().map(start).collect();
        Self { seed, typed_seed: seed.to_string(), length, stage: TrialStage::Ready, history: Vec::new(), runs }
    }

    pub fn apply(&mut self, action: TrialAction) {
        match (action, self.stage) {
            (TrialAction::StartOrPause, TrialStage::Running) => self.pause(),
            (TrialAction::StartOrPause, TrialStage::Paused) => self.stage = TrialStage::Running,
            (TrialAction::StartOrPause, _) => {
                *self = Self { stage: TrialStage::Running, ..Self::new(self.seed, self.length) }
            }
            (TrialAction::Advance(clock), _) => self.advance(clock),
            (TrialAction::Reset, _) => *self = Self::new(self.seed, self.length),
            (TrialAction::SetLength(length), _) => *self = Self::new(self.seed, length),
            (TrialAction::TypeSeed(text), _) => {
                if let Ok(seed) = whole_number(&text, 0, u32::MAX) {
                    *self = Self::new(seed, self.length);
                }
                self.typed_seed = text;
            }
        }
    }

    pub fn pause(&mut self) {
        if self.stage == TrialStage::Running {
            self.stage = TrialStage::Paused;
        }
    }

    pub fn is_exact(&self) -> bool {
        self.length == TrialLength::Small
    }

    pub fn games(&self) -> u64 {
        self.runs[0].0.games()
    }

    pub fn played(&self) -> TrialMessage {
        TrialMessage::Played { games: self.games(), target: self.length.games() }
    }

    pub fn seed_problem(&self) -> Option<TrialMessage> {
        if self.typed_seed.is_empty() {
            return None;
        }
        let cause = whole_number(&self.typed_seed, 0, u32::MAX).err()?;
        Some(TrialMessage::BadSeed { seed: Verbatim(self.seed.to_string()), cause: cause.into() })
    }

    pub fn standings(&self) -> Vec<RuleStanding> {
        let standing = |(&rule, (run, busy_ms)): (&RuleChoice, &(Simulation, f64))| {
            let (losses, games) = (run.losses(), run.games() as f64);
            let (low, high) = confidence_interval(losses, run.games());
            RuleStanding {
                rule,
                losses,
                rate: (losses > 0).then(|| TrialMessage::OneIn { games: one_in(losses as f64 / games) }),
                // Games played in order are no random sample, so they have no interval.
                interval: (losses > 0 && !self.is_exact())
                    .then(|| TrialMessage::Between { low: one_in(high), high: one_in(low) }),
                speed: (*busy_ms > 2.0).then(|| Decimal(games / busy_ms / 1000.0, 1)),
                last_loss: run.last_loss().map(|(board, key)| Example { board: board.board(), key, rule }),
            }
        };
        RuleChoice::VARIANTS.iter().zip(&self.runs).map(standing).collect()
    }

    fn advance(&mut self, clock: fn() -> f64) {
        let (start, target) = (clock(), self.length.games());
        let mut now = start;
        while self.stage == TrialStage::Running && now - start < SLICE_MS {
            let batch = (self.games() / 4).clamp(FIRST_BATCH, LARGEST_BATCH).min(target - self.games());
            for (run, busy_ms) in &mut self.runs {
                run.play(batch);
                let before = std::mem::replace(&mut now, clock());
                *busy_ms += now - before;
            }
            let games = self.games();
            if games == target {
                self.stage = TrialStage::Finished;
            }
            if games == target || self.history.last().is_none_or(|&(last, _)| games > last + last / 6) {
                self.history.push((games, self.runs.iter().map(|(run, _)| run.losses()).collect()));
            }
        }
    }
}

/// A rate as the `n` of “1 in n”, with a decimal while it is small.
fn one_in(rate: f64) -> Decimal {
    Decimal(1.0 / rate, u8::from(rate > 0.005))
}
