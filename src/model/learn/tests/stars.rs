use super::*;
use crate::model::learn::tasks::Task;
use crate::model::links::course::{Lesson, StepId};
use crate::model::play::round::RoundAction;
use crate::model::store::progress::ProgressChange;
use crate::model::view::feedback::Tone;

fn star_steps() -> impl Iterator<Item = StepId> {
    steps().filter(|step| matches!(step.step().task, Task::Stars(_)))
}

fn solve(visit: &mut StepVisit) -> Vec<ProgressChange> {
    let answers = solution(&visit.exercise);
    answer(visit, answers)
}

#[test]
fn every_lesson_ends_with_its_stars() {
    assert!(Lesson::in_order().all(|lesson| lesson.path().last().unwrap().step().name == "stars"));
    assert_eq!(Lesson::MAIN_PATH.map(Lesson::minutes).iter().sum::<u32>(), 25);
}

#[test]
fn random_answers_get_three_stars_in_under_one_try_in_twenty() {
    const TRIES: u32 = 600;
    for step in star_steps() {
        let mut dice = Dice::new(1);
        let is_lucky = |&seed: &u32| {
            let mut visit = sit(step, seed);
            (0..3).all(|_| {
                while !visit.exercise.is_settled() {
                    let answers = guess(&visit.exercise, &mut dice);
                    answer(&mut visit, answers);
                }
                let is_solved = visit.exercise.is_solved();
                visit.apply(StepAction::Another);
                is_solved
            })
        };
        let lucky = (0..TRIES).filter(is_lucky).count() as u32;
        assert!(lucky * 20 < TRIES, "{place:?}: {lucky} of {TRIES}");
    }
}

#[test]
fn a_miss_costs_its_star_and_is_followed_by_a_new_problem() {
    for (step, seed) in star_steps().flat_map(|step| (0..6).map(move |seed| (step, seed))) {
        let mut visit = sit(step, seed);
        for _ in 0..5 {
            let missed = visit.exercise.scene.clone();
            assert_eq!(answer(&mut visit, [LessonAction::Reveal]), []);
            assert_eq!((tone(&visit), solve(&mut visit)), (Some(Tone::Wrong), vec![]));
            visit.apply(StepAction::Another);
            assert!(!visit.exercise.scene.looks_like(&missed), "{place:?}");
        }
        let mut changes = Vec::new();
        for _ in 0..3 {
            changes.extend(solve(&mut visit));
            visit.apply(StepAction::Another);
        }
        assert_eq!(changes, [ProgressChange::Stars { lesson: step.lesson.id(), stars: 2 }]);
        assert_eq!(visit.stars, Some(Default::default()));
    }
}

#[test]
fn a_problem_for_a_star_cannot_be_swapped_unanswered() {
    let mut visit = open("flip", "stars", 1);
    let asked = visit.exercise.scene.clone();
    visit.apply(StepAction::Another);
    assert_eq!(visit.exercise.scene, asked);
}

fn play(climb: &mut Climb, square: Square) -> Vec<ProgressChange> {
    let actions = [RoundAction::Press(square), RoundAction::Finish].map(ClimbAction::Play);
    actions.into_iter().chain([ClimbAction::Another]).flat_map(|action| climb.apply(action)).collect()
}

fn climb(seed: u32) -> Climb {
    Climb::open(Lesson::Ladder.start(), Some(seed), &mut Dice::new(0))
}

#[test]
fn random_rounds_get_three_stars_in_under_one_try_in_twenty() {
    let mut dice = Dice::new(1);
    let is_lucky = |&seed: &u32| {
        let mut climb = climb(seed);
        let changes: Vec<ProgressChange> = (0..3).flat_map(|_| play(&mut climb, dice.square(Size::FOUR))).collect();
        changes == [ProgressChange::Stars { lesson: "ladder", stars: 3 }]
    };
    assert!((0..600).filter(is_lucky).count() < 30);
}

#[test]
fn the_ladder_deals_anew_after_a_loss_and_hands_over_to_play() {
    let mut climb = climb(1);
    climb.apply(ClimbAction::Play(RoundAction::Finish));
    assert!(climb.is_early && !climb.round.is_over());
    let lost = climb.round.solution.clone();
    assert_eq!(play(&mut climb, Size::FOUR.opposite(lost.solution())), []);
    assert_ne!(climb.round.solution.board, lost.board);
    let win = |climb: &mut Climb| play(climb, climb.round.solution.solution());
    assert_eq!([win(&mut climb), win(&mut climb)], [[], []]);
    assert_eq!(climb.summit().play.unwrap().1.to_string(), "#/play/flipper?size=4&help=none");
    assert_eq!(win(&mut climb), [ProgressChange::Stars { lesson: "ladder", stars: 2 }]);
}
