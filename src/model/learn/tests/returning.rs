//! What is left of a step after a reload.

use super::*;
use crate::model::play::round::RoundAction;

#[test]
fn a_reload_keeps_the_stars_the_problem_and_a_miss() {
    for (step, linked) in star_steps().zip([None, Some(Draw::first(7))].into_iter().cycle()) {
        let mut tab = TestTab::alone();
        let mut visit = tab.open(|context| StepVisit::open(step, linked, context));
        let mut reload = |visit: &StepVisit| {
            let Some(Route::Learn(LearnRoute::Step { draw, .. })) = visit.route() else { panic!("no step") };
            let reloaded = tab.reload(visit, |context| StepVisit::open(step, draw, context));
            assert_eq!((&reloaded.stars, &exercise(&reloaded).scene), (&visit.stars, &exercise(visit).scene));
            assert_eq!(exercise(&reloaded).feedback(), exercise(visit).feedback());
            reloaded
        };
        for _ in 0..2 {
            solve(&mut visit);
            visit.apply(StepAction::Another);
        }
        visit = reload(&visit);
        miss(&mut visit);
        visit = reload(&visit);
        visit.apply(StepAction::Another);
        solve(&mut visit);
        assert_eq!(visit.stars.unwrap().earned(), 2);
    }
}

#[test]
fn a_reload_keeps_a_lost_round_of_the_ladder_and_a_new_link_starts_afresh() {
    let (mut tab, step) = (TestTab::alone(), Lesson::Ladder.test());
    let mut visit = tab.open(|context| StepVisit::open(step, None, context));
    let OpenTask::Round(ladder) = &visit.task else { panic!("no round") };
    let wrong = Size::FOUR.opposite(ladder.round.solution.right_square());
    for action in [RoundAction::Press(wrong), RoundAction::Finish] {
        tab.apply(&mut visit, StepAction::Round(action));
    }
    let reloaded = tab.reload(&visit, |context| StepVisit::open(step, None, context));
    assert_eq!((reloaded.link(), reloaded.task.result()), (visit.link(), Some(false)));
    assert_eq!(reloaded.stars.unwrap().decided(), [false]);
    assert_eq!(tab.open(|context| StepVisit::open(step, None, context)).stars, Some(Default::default()));
}
