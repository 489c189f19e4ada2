//! Where the main button of Train's index leads.

use strum::VariantArray;

use crate::model::basics::named::Named;
use crate::model::links::drill::Drill;
use crate::model::links::train::{Day, TONIGHT_ID, TonightScreen, TrainRoute};
use crate::model::store::progress::Progress;

/// Tonight, then each day, then each drill. Someone who has begun the days is past Tonight.
pub fn next_page(progress: &Progress) -> TrainRoute {
    if !progress.has_met(TONIGHT_ID) && !Day::VARIANTS.iter().any(|day| progress.has_met(day.id())) {
        return TrainRoute::Tonight(TonightScreen::Table);
    }
    match (Day::first_unmet(progress), Drill::suggested(progress, None)) {
        (Some(day), _) => TrainRoute::Day(day),
        (None, Some(drill)) => TrainRoute::Drill(drill),
        (None, None) => TrainRoute::Day(Day::Rehearsal),
    }
}
