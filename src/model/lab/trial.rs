//! The three rules on trial, in slices short enough to keep the page live.

use crate::core::Size;
use crate::core::checkerboard::Rule;
use crate::core::simulation::{ALL_SMALL_GAMES, Simulation};
use crate::model::old::named::Named;
use crate::model::old::words::grouped;

const SLICE_MS: f64 = 4.0;
const LARGEST_BATCH: u64 = 8192;

pub const LENGTHS: [(u64, &str); 4] = [
    (1_000_000, "1 million"),
    (10_000_000, "10 million"),
    (100_000_000, "100 million"),
    (1_000_000_000, "1 billion"),
];

pub struct Trial {
    pub size: Size,
    pub runs: Vec<Simulation>,
    pub target: u64,
    /// Games played and each rule's losses, at points evenly spread on a log scale.
    pub history: Vec<(u64, [u64; 3])>,
    busy_ms: [f64; 3],
}

impl Trial {
    /// On 4×4 every game is played, so the seed and the length do not matter.
    pub fn new(size: Size, seed: u32, length: u64) -> Self {
        let is_exact = size == Size::FOUR;
        let start = |rule| {
            if is_exact { Simulation::exhaustive(rule) } else { Simulation::random(rule, seed.into()) }
        };
        let target = if is_exact { ALL_SMALL_GAMES } else { length };
        Self { size, runs: Rule::all().map(start).collect(), target, history: Vec::new(), busy_ms: [0.0; 3] }
    }

    pub fn is_exact(&self) -> bool {
        self.size == Size::FOUR
    }

    pub fn games(&self) -> u64 {
        self.runs[0].games()
    }

    pub fn is_finished(&self) -> bool {
        self.games() >= self.target
    }

    /// Plays for one slice of time, as told by `clock` in milliseconds.
    pub fn advance(&mut self, clock: &dyn Fn() -> f64) {
        let start = clock();
        let mut now = start;
        while now - start < SLICE_MS && !self.is_finished() {
            let batch = (self.games() / 4).clamp(1000, LARGEST_BATCH).min(self.target - self.games());
            for (run, busy) in self.runs.iter_mut().zip(&mut self.busy_ms) {
                run.play(batch);
                let before = std::mem::replace(&mut now, clock());
                *busy += now - before;
            }
            if self.is_finished()
                || self.history.last().is_none_or(|&(last, _)| self.games() > last + last / 6)
            {
                self.history.push((self.games(), [0, 1, 2].map(|rule| self.runs[rule].losses())));
            }
        }
    }

    /// Games a second while that rule was working, once there is enough time to tell.
    pub fn rate(&self, rule: usize) -> Option<u64> {
        (self.busy_ms[rule] > 2.0).then(|| (self.games() as f64 * 1000.0 / self.busy_ms[rule]) as u64)
    }

    /// Known loss rates to compare with, as one game in so many, and their labels.
    pub fn known(&self) -> Vec<(u64, &'static str)> {
        let bound = (1 << (self.size.area() / 2), "No rule beats this (known)");
        if self.is_exact() { vec![bound] } else { vec![(4096, "Published estimate for Halves"), bound] }
    }
}

/// A rate as the `n` of "1 in n", with a decimal while it is small.
pub fn one_in(rate: f64) -> String {
    let tenths = (10.0 / rate + 0.5) as u64;
    match tenths {
        _ if rate <= 0.0 => "∞".into(),
        ..2000 => format!("{}.{}", tenths / 10, tenths % 10),
        _ => grouped((tenths + 5) / 10),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_seed_repeats_a_run_however_slow_the_clock() {
        let histories = [0.001, 3.0].map(|tick| {
            let (mut trial, time) = (Trial::new(Size::EIGHT, 9, 200_000), Cell::new(0.0));
            while !trial.is_finished() {
                trial.advance(&|| time.replace(time.get() + tick));
            }
            trial.history
        });
        assert_eq!(histories[0], histories[1]);
        assert_eq!(histories[0].last().unwrap().0, 200_000);
    }

    #[test]
    fn rates_read_as_one_in_so_many() {
        assert_eq!([0.02446, 1.0 / 4_190_276.0, 0.0].map(one_in), ["40.9", "4,190,276", "∞"]);
    }
}
