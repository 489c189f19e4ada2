//! The walk-through: how a board is read, and how the flip is found, one step at a time.

mod by_lines;
mod by_masks;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use self::by_lines::LineWalkMessage;
use self::by_masks::MaskWalkMessage;
use crate::core::{Basis, Square};
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::contract::Model;
use crate::model::solution::Solution;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Beat, Edges, Labels, Layers};
use crate::model::view::pairing::PAIRING_MS;
use crate::model::view::settings::{Look, Reading};
use crate::model::view::working::WorkingTable;

/// Where the walk-through of one solution stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    /// For someone who does not flip, the walk ends when the board is read.
    pub solution: Solution,
    pub labels: Labels,
    pub step: usize,
    pub is_playing: bool,
    /// Which of the step's beats is on the board.
    pub beat: usize,
    /// Whether that beat stays, because it was asked for.
    pub holds_beat: bool,
    /// With motion off, beats do not follow one another by themselves.
    pub reduces_motion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WalkAction {
    Next,
    Back,
    Play(bool),
    ShowBeat(usize),
    /// Time is up for the beat on the board.
    Tick,
}

/// One step, as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct WalkView {
    pub speaker: Speaker,
    pub title: Message,
    /// One sentence for each picture of the step.
    pub beats: Vec<(Beat, Message)>,
    pub layers: Layers,
    pub working: WorkingTable,
}

/// A step's title, its beats, and all that they draw between them.
type StepParts = (Message, Vec<(Beat, Message)>, Layers);

/// Where a step stands. The counts are of bits or of lines, and include the step's own.
#[derive(Clone, Copy, Debug, PartialEq)]
enum WalkPhase {
    Reading(usize),
    Flipping(usize),
    Turned,
}

messages! {
    enum WalkMessage {
        Start { flips: bool } = "walk-start",
        Turn { square: Verbatim, look: Look } = "walk-turn",
        Lands { square: Verbatim } = "walk-lands",
        Stays { reading: Reading } = "walk-stays",
        MakesZero = "walk-makes-zero",
    }
}

impl Walk {
    pub fn new(solution: Solution) -> Self {
        Self {
            labels: Layers::new(solution.board).labels,
            solution,
            step: 0,
            is_playing: false,
            beat: 0,
            holds_beat: false,
            reduces_motion: false,
        }
    }

    fn is_by_lines(&self) -> bool {
        self.solution.reading == Reading::Lines
    }

    fn is_quadrant(&self) -> bool {
        self.solution.basis == Basis::quadrant(self.solution.board.size())
    }

    /// A number could be taken for a square, which it is only where squares go by their codes.
    fn has_codes(&self) -> bool {
        !self.is_quadrant() || self.labels == Labels::Chess
    }

    fn flips(&self) -> bool {
        self.solution.role.flips()
    }

    /// How many steps read the board, and how many then compare it with the key.
    fn lengths(&self) -> (usize, usize) {
        let size = self.solution.board.size();
        let bits = size.bits().count();
        let (reading, comparing) = if self.is_by_lines() { (by_lines::in_order(size).len(), 2) } else { (bits, bits) };
        (reading, if self.solution.key.is_some() { comparing } else { 0 })
    }

    pub fn last_step(&self) -> usize {
        let (reading, flipping) = self.lengths();
        reading + flipping + usize::from(self.flips())
    }

    /// How many milliseconds the beat on the board stays, unless it waits for a press.
    pub fn delay(&self) -> Option<u32> {
        let beats = self.view().beats;
        let has_next_beat = self.beat + 1 < beats.len();
        (self.is_playing || (has_next_beat && !self.holds_beat)).then(|| match beats[self.beat].0 {
            _ if self.step == 0 => 600,
            Beat::Lay => 1200,
            Beat::Pair => PAIRING_MS + 1200,
            Beat::Narrow => 1800,
        })
    }

    fn open_step(&mut self, step: usize) {
        (self.step, self.beat, self.holds_beat) = (step, 0, self.reduces_motion && !self.is_playing);
        if self.holds_beat {
            // One picture must stand for the step: the count, or the square that has just been found.
            let WalkView { beats, layers, .. } = self.view();
            let count = beats.iter().position(|(beat, _)| *beat == Beat::Pair && layers.pointer.is_none());
            self.beat = count.unwrap_or(beats.len() - 1);
        }
    }

    fn phase(&self) -> WalkPhase {
        let (reading, flipping) = self.lengths();
        match self.step.checked_sub(reading) {
            None | Some(0) => WalkPhase::Reading(self.step),
            Some(done) if done <= flipping => WalkPhase::Flipping(done),
            Some(_) => WalkPhase::Turned,
        }
    }

    fn name(&self, square: Square) -> Verbatim {
        Verbatim(self.labels.name(square))
    }

    pub fn view(&self) -> WalkView {
        let ((reading, flipping), phase) = (self.lengths(), self.phase());
        let [pointed, _, flip] = self.solution.codes().map(|code| self.solution.basis.square(code));
        let edges = match self.labels {
            Labels::Chess => Edges::Chess,
            _ if self.is_by_lines() => Edges::Binary,
            _ => Layers::new(self.solution.board).edges,
        };
        let layers = Layers {
            look: Some(self.solution.look),
            labels: self.labels,
            edges,
            key: self.solution.key,
            pointer: (self.step >= reading).then_some(pointed),
            flips: (self.step > reading && self.step >= reading + flipping).then_some(flip).into(),
            ..Layers::new(self.solution.board)
        };
        let working = if self.is_by_lines() { self.working_by_lines(phase) } else { self.working_by_masks(phase) };
        let (title, beats, mut layers) = match phase {
            WalkPhase::Turned => {
                let detail = match self.solution.key {
                    None => WalkMessage::MakesZero,
                    Some(key) if key == pointed => WalkMessage::Stays { reading: self.solution.reading },
                    Some(key) => WalkMessage::Lands { square: self.name(key) },
                };
                let board = self.solution.board.flipped(flip);
                let layers =
                    Layers { board, pointer: Some(self.solution.basis.pointed(&board)), turned: flip.into(), ..layers };
                let title = WalkMessage::Turn { square: self.name(flip), look: self.solution.look };
                (title.into(), vec![(Beat::Narrow, detail.into())], layers)
            }
            WalkPhase::Reading(0) => {
                let detail =
                    if self.is_by_lines() { LineWalkMessage::Plan.into() } else { MaskWalkMessage::Plan.into() };
                (WalkMessage::Start { flips: self.flips() }.into(), vec![(Beat::Narrow, detail)], layers)
            }
            WalkPhase::Reading(done) if self.is_by_lines() => self.read_line(done, layers),
            WalkPhase::Flipping(done) if self.is_by_lines() => self.flip_line(done, layers),
            WalkPhase::Reading(done) => self.read_mask(done, layers),
            WalkPhase::Flipping(done) => self.flip_mask(done, layers),
        };
        layers.beat = beats[self.beat.min(beats.len() - 1)].0;
        // The guesser never sees a key, or the board before the flip.
        let speaker = if self.flips() { Speaker::Flipper } else { Speaker::Guesser };
        WalkView { speaker, title, beats, layers, working }
    }
}

impl Model for Walk {
    type Action = WalkAction;
    type Stored = Progress;

    fn apply(&mut self, action: WalkAction) -> Vec<ProgressChange> {
        let (last, next) = (self.last_step(), self.last_step().min(self.step + 1));
        let last_beat = self.view().beats.len() - 1;
        match action {
            WalkAction::Next | WalkAction::Back => {
                self.is_playing = false;
                self.open_step(if action == WalkAction::Next { next } else { self.step.saturating_sub(1) });
            }
            WalkAction::Play(is_playing) => {
                (self.is_playing, self.holds_beat) = (is_playing, !is_playing);
                if is_playing && self.step == last {
                    self.open_step(0);
                }
            }
            WalkAction::ShowBeat(beat) => {
                (self.beat, self.holds_beat, self.is_playing) = (beat.min(last_beat), true, false)
            }
            WalkAction::Tick if self.delay().is_none() => {}
            WalkAction::Tick if self.beat < last_beat => self.beat += 1,
            WalkAction::Tick if self.step < last => self.open_step(next),
            WalkAction::Tick => self.is_playing = false,
        }
        Vec::new()
    }
}
