//! Where the main button of Train's index leads.

use strum::VariantArray;

use crate::model::basics::named::Named;
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::train::{Day, TONIGHT_ID, TonightScreen, TrainRoute};
use crate::model::store::progress::Progress;

/// Practice at the size that was last used, for someone who has practised.
pub fn practice(progress: &Progress) -> Option<TrainRoute> {
    progress.last_practised().map(|drill| TrainRoute::Drill(Drill { skill: Skill::Practice, ..drill }))
}

/// Practice once it has been tried. Until then Tonight, then each day, then each drill.
/// Someone who has begun the days is past Tonight.
pub fn next_page(progress: &Progress) -> TrainRoute {
    if let Some(practice) = practice(progress) {
        return practice;
    }
    if !progress.has_met(TONIGHT_ID) && !Day::VARIANTS.iter().any(|day| progress.has_met(day.id())) {
        return TrainRoute::Tonight(TonightScreen::Table);
    }
    match (Day::first_unmet(progress), Drill::suggested(progress, None)) {
        (Some(day), _) => TrainRoute::Day(day),
        (None, Some(drill)) => TrainRoute::Drill(drill),
        (None, None) => TrainRoute::Day(Day::Rehearsal),
    }
}

/// The rest of Tonight, or the first day after the last one met that is not met itself.
pub fn page_after_last_goal(progress: &Progress) -> Option<TrainRoute> {
    let last = progress.met().next()?;
    if let Some(task) = TonightScreen::VARIANTS.iter().find(|screen| screen.task_id() == Some(last)) {
        return task.following().map(TrainRoute::Tonight);
    }
    let days_passed = Day::from_id(last).map_or(0, |day| day as usize);
    let is_open = |day: &Day| !progress.has_met(day.id());
    let later = Day::VARIANTS[days_passed..].iter().copied().find(is_open);
    later.or_else(|| Day::first_unmet(progress)).map(TrainRoute::Day)
}
