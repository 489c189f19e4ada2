use super::*;
use crate::model::learn::games::{Climb, ClimbAction};
use crate::model::named::Named;
use crate::model::play::round::RoundAction;

fn star_places() -> impl Iterator<Item = Place> {
    places().filter(|place| matches!(place.step().task, Task::Stars(_)))
}

fn solve(sitting: &mut Sitting) -> Vec<Change> {
    let answers = solution(&sitting.exercise);
    answer(sitting, answers)
}

#[test]
fn every_lesson_ends_with_its_stars() {
    assert!(Lesson::in_order().all(|lesson| lesson.path().last().unwrap().step().name == "stars"));
    assert_eq!(Lesson::MAIN_PATH.map(Lesson::minutes).iter().sum::<u32>(), 25);
}

#[test]
fn random_answers_get_three_stars_in_under_one_try_in_twenty() {
    const TRIES: u32 = 600;
    for place in star_places() {
        let mut dice = Dice::new(1);
        let is_lucky = |&seed: &u32| {
            let mut sitting = sit(place, seed);
            (0..3).all(|_| {
                while !sitting.exercise.is_settled() {
                    let answers = guess(&sitting.exercise, &mut dice);
                    answer(&mut sitting, answers);
                }
                let is_solved = sitting.exercise.is_solved();
                sitting.apply(Action::Another);
                is_solved
            })
        };
        let lucky = (0..TRIES).filter(is_lucky).count() as u32;
        assert!(lucky * 20 < TRIES, "{place:?}: {lucky} of {TRIES}");
    }
}

#[test]
fn a_miss_costs_its_star_and_is_followed_by_a_new_problem() {
    for (place, seed) in star_places().flat_map(|place| (0..6).map(move |seed| (place, seed))) {
        let mut sitting = sit(place, seed);
        for _ in 0..5 {
            let missed = sitting.exercise.scene.clone();
            assert_eq!(answer(&mut sitting, [Answer::Reveal]), []);
            assert_eq!((tone(&sitting), solve(&mut sitting)), (Some(Tone::Wrong), vec![]));
            sitting.apply(Action::Another);
            assert!(!sitting.exercise.scene.looks_like(&missed), "{place:?}");
        }
        let mut changes = Vec::new();
        for _ in 0..3 {
            changes.extend(solve(&mut sitting));
            sitting.apply(Action::Another);
        }
        assert_eq!(changes, [Change::Stars { lesson: place.lesson.id(), stars: 2 }]);
        assert_eq!(sitting.stars, Some(Default::default()));
    }
}

#[test]
fn a_problem_for_a_star_cannot_be_swapped_unanswered() {
    let mut sitting = open("flip", "stars", 1);
    let asked = sitting.exercise.scene.clone();
    sitting.apply(Action::Another);
    assert_eq!(sitting.exercise.scene, asked);
}

fn play(climb: &mut Climb, square: Square) -> Vec<Change> {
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
        let changes: Vec<Change> = (0..3).flat_map(|_| play(&mut climb, dice.square(Size::FOUR))).collect();
        changes == [Change::Stars { lesson: "ladder", stars: 3 }]
    };
    assert!((0..600).filter(is_lucky).count() < 30);
}

#[test]
fn the_ladder_deals_anew_after_a_loss_and_hands_over_to_play() {
    let mut climb = climb(1);
    climb.apply(ClimbAction::Play(RoundAction::Finish));
    assert!(climb.is_early && !climb.round.is_over());
    let lost = climb.round.working.clone();
    assert_eq!(play(&mut climb, Size::FOUR.opposite(lost.solution())), []);
    assert_ne!(climb.round.working.board, lost.board);
    let win = |climb: &mut Climb| play(climb, climb.round.working.solution());
    assert_eq!([win(&mut climb), win(&mut climb)], [[], []]);
    assert_eq!(climb.summit().play.unwrap().1.to_string(), "#/play/flipper?size=4&help=none");
    assert_eq!(win(&mut climb), [Change::Stars { lesson: "ladder", stars: 2 }]);
}
