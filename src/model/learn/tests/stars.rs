use super::*;
use crate::model::learn::ladder::LadderRound;
use crate::model::play::round::RoundAction;

#[test]
fn random_answers_get_three_stars_in_under_one_try_in_twenty() {
    const TRIES: u32 = 600;
    for step in star_steps() {
        let mut dice = Dice::new(1);
        let is_lucky = |&seed: &u32| {
            let mut visit = visit_to(step, seed);
            (0..3).all(|_| {
                while !exercise(&visit).is_settled() {
                    let answers = guess(exercise(&visit), &mut dice);
                    answer(&mut visit, answers);
                }
                let is_solved = exercise(&visit).is_solved();
                visit.apply(StepAction::Another);
                is_solved
            })
        };
        let lucky = (0..TRIES).filter(is_lucky).count() as u32;
        assert!(lucky * 20 < TRIES, "{step:?}: {lucky} of {TRIES}");
    }
}

#[test]
fn a_miss_costs_its_star_and_is_followed_by_a_new_problem() {
    for (step, seed) in star_steps().flat_map(|step| (0..6).map(move |seed| (step, seed))) {
        let mut visit = visit_to(step, seed);
        for _ in 0..5 {
            let missed = exercise(&visit).scene.clone();
            assert_eq!(answer(&mut visit, [LessonAction::Reveal]), []);
            assert_eq!((tone(&visit), solve(&mut visit)), (Some(Tone::Wrong), vec![]));
            visit.apply(StepAction::Another);
            assert!(!exercise(&visit).scene.looks_like(&missed), "{step:?}");
        }
        let mut changes = Vec::new();
        for _ in 0..3 {
            changes.extend(solve(&mut visit));
            visit.apply(StepAction::Another);
        }
        assert_eq!(changes, [1, 2].map(|stars| ProgressChange::Stars { lesson: step.lesson.id(), stars }));
        assert_eq!(visit.stars, Some(Default::default()));
    }
}

#[test]
fn a_problem_for_a_star_cannot_be_swapped_unanswered() {
    let mut visit = open("flip", "stars", 1);
    let asked = exercise(&visit).scene.clone();
    visit.apply(StepAction::Another);
    assert_eq!(exercise(&visit).scene, asked);
}

fn ladder(visit: &StepVisit) -> &LadderRound {
    let OpenTask::Round(ladder) = &visit.task else { panic!("{:?} is no round", visit.step) };
    ladder
}

fn play(visit: &mut StepVisit, square: Square) -> Vec<ProgressChange> {
    let actions = [RoundAction::Press(square), RoundAction::Finish].map(StepAction::Round);
    actions.into_iter().chain([StepAction::Another]).flat_map(|action| visit.apply(action)).collect()
}

#[test]
fn random_rounds_get_three_stars_in_under_one_try_in_twenty() {
    let mut dice = Dice::new(1);
    let is_lucky = |&seed: &u32| {
        let mut visit = open("ladder", "stars", seed);
        let changes: Vec<ProgressChange> = (0..3).flat_map(|_| play(&mut visit, dice.square(Size::FOUR))).collect();
        changes == [ProgressChange::Stars { lesson: "ladder", stars: 3 }]
    };
    assert!((0..600).filter(is_lucky).count() < 30);
}

#[test]
fn the_ladder_deals_anew_after_a_loss_and_hands_over_to_play() {
    let mut visit = open("ladder", "stars", 1);
    visit.apply(StepAction::Round(RoundAction::Finish));
    assert_eq!(ladder(&visit).view().feedback.unwrap().sentences[0].id, "learn-choose-first");
    assert!(!ladder(&visit).round.is_over());
    let lost = ladder(&visit).round.solution.clone();
    assert_eq!(play(&mut visit, Size::FOUR.opposite(lost.right_square())), []);
    assert_ne!(ladder(&visit).round.solution.board, lost.board);
    let win = |visit: &mut StepVisit| play(visit, ladder(visit).round.solution.right_square());
    assert_eq!(
        [win(&mut visit), win(&mut visit)],
        [vec![], vec![ProgressChange::Stars { lesson: "ladder", stars: 1 }]]
    );
    assert_eq!(Route::from(ladder(&visit).in_play()).to_string(), "#/play/flipper?size=4&help=none");
    assert_eq!(win(&mut visit), [ProgressChange::Stars { lesson: "ladder", stars: 2 }]);
}

/// What another device shows for the link of this visit.
fn shared(visit: &StepVisit) -> StepVisit {
    let Route::Learn(LearnRoute::Step { step, draw }) = Address::parse(&visit.link().to_string()).route else {
        panic!("no step in {}", visit.link())
    };
    TestTab::alone().open(|context| StepVisit::open(step, draw, context))
}

#[test]
fn the_link_opens_the_problem_on_screen_for_every_star_and_every_retry() {
    for step in star_steps() {
        let mut visit = visit_to(step, 7);
        for is_right in [true, false, false, true, false, true, true] {
            assert_eq!(exercise(&shared(&visit)).scene, exercise(&visit).scene, "{}", visit.link());
            if is_right {
                solve(&mut visit)
            } else {
                answer(&mut visit, [LessonAction::Reveal])
            };
            visit.apply(StepAction::Another);
        }
    }
}

#[test]
fn the_link_opens_the_round_on_screen_on_every_rung_of_the_ladder() {
    for step in Lesson::Ladder.steps().filter(|step| step.name() != "recap") {
        let mut visit = visit_to(step, 7);
        for slip in [0, 1, 1, 0, 1, 0, 0] {
            let solution = ladder(&visit).round.solution.clone();
            assert_eq!(ladder(&shared(&visit)).round.solution, solution, "{}", visit.link());
            play(&mut visit, Square::new(solution.right_square().number() ^ slip));
        }
    }
}

#[test]
fn the_link_to_a_problem_for_stars_opens_it_under_its_own_number() {
    let mut visit = visit_to(Lesson::Xor.test(), 1);
    solve(&mut visit);
    visit.apply(StepAction::Another);
    assert_eq!([visit.star_number(), shared(&visit).star_number()], [2, 2]);
}
