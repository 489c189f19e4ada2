//! Where a returning visitor left off.

use strum::VariantArray;

use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Named;
use crate::model::learn::standing::step_to_continue;
use crate::model::links::route::Route;
use crate::model::links::train::{Day, TONIGHT_ID, TrainRoute};
use crate::model::store::progress::Progress;

messages! {
    pub enum ReturningMessage {
        Continue { title: Message } = "play-continue",
    }
}

/// The next lesson or day, for someone who has begun either. The days come first once one is done, as they are
/// the later stage. Tonight alone leads to Day 1 only if no lesson is waiting.
pub fn place_to_continue(progress: &Progress) -> Option<(Route, ReturningMessage)> {
    let lesson = step_to_continue(progress).map(|step| (Route::from(step), step.lesson.title()));
    let day = Day::first_unmet(progress).map(|day| (Route::from(TrainRoute::Day(day)), day.title()));
    let (route, title) = if Day::VARIANTS.iter().any(|day| progress.has_met(day.id())) {
        day.or(lesson)
    } else if progress.has_met(TONIGHT_ID) {
        lesson.or(day)
    } else {
        lesson
    }?;
    Some((route, ReturningMessage::Continue { title }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::links::course::StepId;
    use crate::model::store::format::Format;
    use crate::model::store::progress::ProgressChange;

    #[test]
    fn it_is_the_next_lesson_or_day_of_whichever_has_been_begun() {
        let link_after = |changes: &[ProgressChange]| {
            let mut progress = Progress::default();
            changes.iter().for_each(|change| progress.apply(change));
            place_to_continue(&progress).map(|(route, _)| route.to_string())
        };
        let step = || ProgressChange::Step(StepId::named("puzzle", "warden"));
        let (tonight, day) = (|| ProgressChange::Met(TONIGHT_ID), |day: &Day| ProgressChange::Met(day.id()));
        assert_eq!(link_after(&[]), None);
        assert_eq!(link_after(&[step(), tonight()]).unwrap(), "#/learn/puzzle/message");
        assert_eq!(link_after(&[tonight()]).unwrap(), "#/train/table/triples");
        assert_eq!(link_after(&[step(), day(&Day::Triples)]).unwrap(), "#/train/table/totals");
        assert_eq!(link_after(&Vec::from_iter(Day::VARIANTS.iter().map(day))), None);
    }
}
