//! A trial's loss rates as it goes on, with both scales logarithmic.

use strum::VariantArray;

use super::estimate::PUBLISHED;
use super::trial::{FIRST_BATCH, Trial, TrialMessage};
use crate::core::simulation::confidence_interval;
use crate::model::basics::message::{BareValue, Decimal, Message};
use crate::model::basics::named::Labelled;
use crate::model::links::lab::RuleChoice;
use crate::model::view::plot::{Plot, Tick, Trace};

/// The least that any rule loses on 4×4, as one game in so many.
const SMALL_BOUND: u64 = 256;

impl Trial {
    pub fn plot(&self) -> Plot {
        let (decades, levels, benchmark): (f64, &[u64], _) = if self.is_exact() {
            (3.0, &[10, 100, 1000], (SMALL_BOUND, Message::new("lab-chart-bound")))
        } else {
            (7.5, &[100, 10_000, 1_000_000], (PUBLISHED, Message::new("lab-chart-published")))
        };
        let target = self.length.games();
        let up = |rate: f64| (1.0 + rate.log10() / decades).max(0.0);
        let from_start = |games: u64| (games as f64 / FIRST_BATCH as f64).log10();
        let across = |games: u64| from_start(games) / from_start(target);
        let level = |(games, label): (u64, Message)| Tick { at: up(1.0 / games as f64), label };
        let one_in = |&games: &u64| (games, TrialMessage::OneIn { games: Decimal(games as f64, 0) }.into());
        let trace = |(index, rule): (usize, &RuleChoice)| {
            let mut trace = Trace { name: Some(rule.label()), ..Trace::default() };
            for (games, losses) in self.history.iter().map(|(games, losses)| (*games, losses[index])) {
                trace.points.extend((losses > 0).then(|| (across(games), up(losses as f64 / games as f64))));
                if !self.is_exact() {
                    let (low, high) = confidence_interval(losses, games);
                    trace.band.insert(0, (across(games), up(low)));
                    trace.band.push((across(games), up(high)));
                }
            }
            trace
        };
        Plot {
            caption: Message::new("lab-chart"),
            shape: 0.55,
            levels: levels.iter().map(one_in).map(level).collect(),
            columns: [FIRST_BATCH, target].map(|games| Tick { at: across(games), label: BareValue::of(games) }).into(),
            benchmarks: vec![level(benchmark)],
            traces: RuleChoice::VARIANTS.iter().enumerate().map(trace).collect(),
        }
    }
}
