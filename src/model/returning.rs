//! Where a returning visitor left off.

use super::basics::message::{Message, messages};
use super::learn::standing::step_to_continue;
use super::links::route::Route;
use super::store::progress::{Progress, Pursuit};
use super::train::next::{page_after_last_goal, practice};

messages! {
    pub enum ReturningMessage {
        Continue { title: Message } = "play-continue",
    }
}

/// What follows whatever was last done: a step of the course, or a page of Train.
pub fn place_to_continue(progress: &Progress) -> Option<(Route, ReturningMessage)> {
    let (route, title) = match progress.last? {
        Pursuit::Course => step_to_continue(progress).map(|step| (Route::from(step), step.lesson.title()))?,
        Pursuit::Practice => practice(progress).map(|page| (Route::from(page.clone()), page.title()))?,
        Pursuit::Days => page_after_last_goal(progress).map(|page| (Route::from(page.clone()), page.title()))?,
    };
    Some((route, ReturningMessage::Continue { title }))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::model::basics::named::Named;
    use crate::model::links::course::StepId;
    use crate::model::links::train::{Day, TONIGHT_ID};
    use crate::model::store::format::Format;
    use crate::model::store::progress::ProgressChange;

    #[test]
    fn it_is_what_follows_the_thing_last_done() {
        let link_after = |changes: &[ProgressChange]| {
            let mut progress = Progress::default();
            changes.iter().for_each(|change| progress.apply(change));
            place_to_continue(&progress).map(|(route, _)| route.to_string())
        };
        let step = |lesson, name| ProgressChange::Step(StepId::named(lesson, name));
        let day = |day: &Day| ProgressChange::Met(day.id());
        let [first, later] = [step("puzzle", "warden"), step("odd-even", "count")];
        assert_eq!(link_after(&[]), None);
        assert_eq!(link_after(std::slice::from_ref(&later)).unwrap(), "#/learn/odd-even/inside");
        assert_eq!(link_after(&[first.clone(), later.clone(), first.clone()]).unwrap(), "#/learn/puzzle/message");
        assert_eq!(link_after(&[first, ProgressChange::Met(TONIGHT_ID)]).unwrap(), "#/train/table/triples");
        assert_eq!(link_after(&[day(&Day::Corner)]).unwrap(), "#/train/table/read");
        assert_eq!(link_after(&[day(&Day::Triples), later]).unwrap(), "#/learn/odd-even/inside");
        assert_eq!(link_after(&Vec::from_iter(Day::VARIANTS.iter().map(day))), None);
    }
}
