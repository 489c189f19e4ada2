//! How long a run lasts, and when a drill counts as learnt.

use crate::model::links::drill::{Drill, Skill};
use crate::model::store::progress::Progress;

pub const RUN_MS: u32 = 30_000;
/// The score at which a small drill stops being the one suggested.
const FLUENT_SCORE: u32 = 8;

impl Drill {
    /// An answer that takes longer marks its fact as slow.
    pub fn slow_ms(self) -> u32 {
        match self.skill {
            Skill::OddEven | Skill::Triples => 3000,
            Skill::ToDecimal | Skill::FindSquare => 5000,
            Skill::ToBinary | Skill::RunningXor | Skill::Xor => 8000,
            Skill::Practice | Skill::ReadBoard | Skill::FindFlip => 1200 * self.size.area() as u32,
        }
    }

    /// The first drill, other than `besides`, that is not yet fluent.
    pub fn suggested(progress: &Progress, besides: Option<Self>) -> Option<Self> {
        Self::all().into_iter().filter(|drill| drill.skill.is_listed()).find(|&drill| {
            let goal = drill.skill.boards().unwrap_or(FLUENT_SCORE);
            Some(drill) != besides && progress.record(&drill.id()).best.is_none_or(|best| best.score() < goal)
        })
    }
}
