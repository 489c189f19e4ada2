use super::*;
use crate::model::links::role::Role;
use crate::model::solution::Deal;
use crate::model::view::layers::{Edges, Labels};
use crate::model::view::settings::{Look, Reading};

#[test]
fn what_every_drill_shows_leads_to_its_answer() {
    for drill in Drill::all() {
        let mut player = Player::new(drill);
        (0..300).for_each(|_| player.answer(0, 0));
        assert_eq!((player.session.run.right, player.session.run.missed), (300, 0), "{drill:?}");
    }
}

#[test]
fn whole_boards_have_every_answer_even_0() {
    let mut dice = Dice::new(3);
    for drill in Drill::all().into_iter().filter(|drill| drill.skill.is_whole_board()) {
        let answers: Vec<u8> = (0..900).map(|_| deal::question(drill, &[], None, &mut dice).answer()).collect();
        assert!(drill.size.squares().all(|square| answers.contains(&square.number())), "{drill:?}");
    }
}

#[test]
fn a_weak_fact_comes_up_more() {
    let mut dice = Dice::new(2);
    for skill in [Skill::ToBinary, Skill::FindSquare, Skill::OddEven, Skill::Triples, Skill::Xor] {
        let mut seen = [0; 64];
        for _ in 0..5000 {
            let question = deal::question(Drill::new(skill, None), &[0, 0, 6], None, &mut dice);
            facts::used(&question).into_iter().for_each(|fact| seen[usize::from(fact)] += 1);
        }
        assert!(seen[1] > 0 && seen[2] > 2 * seen[1], "{skill:?}: {seen:?}");
    }
}

#[test]
fn missed_and_slow_answers_weaken_their_fact() {
    for (now, slip, weakness) in [(500, 0, 0), (9000, 0, 1), (500, 1, 3)] {
        let mut player = Player::of(Skill::FindSquare);
        let fact = usize::from(solve(&player.session.quiz));
        player.answer(now, slip);
        assert_eq!(player.progress().record("find-square").weakness.get(fact).copied().unwrap_or(0), weakness);
    }
}

#[test]
fn only_the_fact_that_was_missed_is_named() {
    for (low, slip, named) in [(7, 1, "Weakest: 010 XOR 101"), (7, 8, "Weakest: 001 XOR 100"), (2, 1, "")] {
        let mut player = Player::of(Skill::Xor);
        player.session.quiz.ask(Problem::Xor(Code::new(0o12), Code::new(0o40 + low)));
        player.answer(0, slip);
        assert_eq!(player.weakest(), named);
    }
    let mut player = Player::of(Skill::RunningXor);
    player.answer(0, 1);
    assert_eq!(player.weakest(), "");
}

#[test]
fn a_missed_board_blames_masks_only_for_those_who_read_by_them() {
    for (reading, named) in [(Reading::Masks, "Weakest: mask 16"), (Reading::Lines, "")] {
        let mut player = Player::of(Skill::ReadBoard);
        player.act(0, DrillAction::Reading(reading));
        player.answer(0, 16);
        player.give(0, [QuizAction::Dismiss]);
        assert_eq!(player.weakest(), named);
    }
}

#[test]
fn any_planted_miscount_is_found_from_the_players_own_lines() {
    for skill in [Skill::ReadBoard, Skill::FindFlip] {
        for planted in LineId::all(Size::EIGHT).filter(|line| line.number > 0) {
            let mut player = Player::of(skill);
            let board = layers(&player.session.quiz).board;
            let counted = OddLines::of(&board).toggled(planted);
            player.answer(0, if planted.axis == Axis::Row { planted.number * 8 } else { planted.number });
            player.compare(0, LineId::all(Size::EIGHT).filter(|&line| counted.has(line)));
            player.give(0, [QuizAction::Compare]);

            let name = format!("{} {}", planted.axis, planted.number);
            let said = player.feedback();
            assert!(said.starts_with(&format!("You miscounted {name}.")) && said.contains("check would"), "{said}");
            let shown = layers(&player.session.quiz);
            assert_eq!((shown.board, shown.masks[0].squares), (board, planted.squares(Size::EIGHT)));
            player.give(0, [QuizAction::Dismiss]);
            assert_eq!(player.weakest(), format!("Weakest: {name}"));
        }
    }
}

#[test]
fn any_one_miscount_fails_the_check() {
    let mut dice = Dice::new(4);
    for count in (0..50).map(|_| OddLines::of(&dice.board(Size::EIGHT))) {
        assert!(count.passes_check());
        assert!(LineId::all(Size::EIGHT).all(|line| !count.toggled(line).passes_check()));
    }
}

#[test]
fn a_missed_board_stays_with_the_pointer_where_it_points() {
    let board: Board = "e236bc8dce730133".parse().unwrap();
    let mut player = Player::of(Skill::FindFlip);
    player.act(0, DrillAction::StartRun);
    player.session.quiz.ask(Problem::Whole(Deal { role: Role::Flipper, board, key: Some(Square::new(1)) }));
    player.give(2000, [5, 40].map(|square| QuizAction::Square(Square::new(square))));
    player.act(60_000, DrillAction::Tick);
    let shown = layers(&player.session.quiz);
    assert_eq!((shown.board, shown.pointer), (board, Some(Square::new(41))));
    assert_eq!((shown.flips, shown.wrong), (Square::new(40).into(), Square::new(5).into()));
    assert_eq!(player.session.run, Run { right: 0, missed: 1, millis: 2000 });
}

#[test]
fn a_run_pauses_while_hidden_and_ignores_late_answers() {
    let mut player = Player::of(Skill::FindSquare);
    player.act(0, DrillAction::StartRun);
    player.act(10_000, DrillAction::Hidden(true));
    player.act(50_000, DrillAction::Tick);
    player.act(90_000, DrillAction::Hidden(false));
    [109_999, 110_001, 110_002].into_iter().for_each(|now| player.answer(now, 0));
    assert_eq!(player.session.phase, DrillPhase::Finished(RunEnding::Best));
    assert_eq!(player.progress().record("find-square").runs, [Run { right: 1, missed: 0, millis: 30_000 }]);
}

#[test]
fn a_helped_or_empty_run_says_that_it_is_not_recorded() {
    for input in [QuizAction::Hint, QuizAction::Erase] {
        let mut player = Player::of(Skill::Triples);
        player.act(0, DrillAction::StartRun);
        player.give(1, [input]);
        player.act(31_000, DrillAction::Tick);
        assert!(player.remark().ends_with("not recorded."));
        assert_eq!(player.progress().record("triples").runs, []);
    }
}

#[test]
fn records_and_charts_count_accuracy_before_speed() {
    let mut player = Player::of(Skill::FindFlip);
    let mut now = 0;
    let mut run = |right, pace| {
        player.act(now, DrillAction::StartRun);
        for board in 0..5 {
            now += pace;
            player.answer(now, u8::from(board >= right));
            player.give(now, [QuizAction::Dismiss]);
        }
        RecordSummary::of(player.session.drill, player.progress(), &|day| day.to_string())
    };
    let first = run(2, 9000);
    assert_eq!((english([first.best]), first.chart), ("Best: 9.0 s a board, 2 of 5 right".into(), None));
    run(5, 20_000);
    run(0, 200);
    let summary = run(5, 30_000);
    assert_eq!(english([summary.best]), "Best: 20.0 s a board, 5 of 5 right");
    assert_eq!(summary.chart.unwrap().traces[0].points, [(0.25, 20.0 / 30.0), (0.75, 1.0)]);
}

#[test]
fn practice_takes_turns_and_each_day_is_one_dated_summary() {
    let mut player = Player::of(Skill::Practice);
    let mut now = 0;
    for (calendar, pace) in [((|| 100) as fn() -> u32, 8000), (|| 100, 4000), (|| 110, 3000)] {
        player.session.calendar = calendar;
        player.give(now, [QuizAction::Enter]);
        for _ in 0..6 {
            now += pace;
            player.give(now, answering(&player.session.quiz, 0));
            assert!(player.session.shows_right() && layers(&player.session.quiz).pointer.is_some());
            // The time for which the answer shows is not counted.
            now += 900;
            player.give(now, [QuizAction::Dismiss]);
        }
        let laps = Vec::from_iter(player.session.laps.iter().map(|lap| (lap.role.flips(), lap.millis)));
        assert_eq!(laps, [(true, pace), (false, pace)].repeat(3));
    }
    let summary = RecordSummary::of(player.session.drill, player.progress(), &|day| format!("Day {day}"));
    assert_eq!(english(summary.days), "Day 110: 3.0 s a board, 6 of 6 right Day 100: 6.0 s a board, 12 of 12 right");
    assert_eq!(summary.chart.unwrap().traces[0].points, [(1.0 - 10.0 / 14.0, 1.0), (1.0, 0.5)]);
    assert_eq!(player.progress().record("find-flip-8").runs, []);
    let (continued, _) = crate::model::returning::place_to_continue(player.progress()).unwrap();
    assert_eq!(continued.to_string(), "#/train/practice?size=8");
    assert_eq!(continued, crate::model::train::next::next_page(player.progress()).into());
}

#[test]
fn a_real_table_has_nothing_written_on_it() {
    let mut player = Player::of(Skill::FindFlip);
    player.act(0, DrillAction::RealTable(true));
    let shown = layers(&DrillSession::new(player.session.drill, player.progress(), Dice::new(1), 0).quiz);
    assert_eq!((shown.look, shown.labels, shown.edges), (Some(Look::Table), Labels::None, Edges::None));
}

#[test]
fn whatever_is_pressed_the_marks_are_true_and_the_answer_is_hidden_until_it_is_given() {
    let mut dice = Dice::new(5);
    for drill in Drill::all() {
        let (mut player, mut now) = (Player::new(drill), 0);
        for _ in 0..600 {
            let (digit, square) =
                (QuizAction::Digit(dice.between(0, 9)), QuizAction::Square(Square::new(dice.between(0, 70))));
            let line = QuizAction::Line(deal::line(&mut dice));
            let inputs = [
                digit,
                square,
                line,
                QuizAction::Enter,
                QuizAction::Hint,
                QuizAction::Review,
                QuizAction::Compare,
                QuizAction::Dismiss,
            ];
            let input = DrillAction::Quiz(inputs[dice.below(inputs.len())]);
            now += dice.below(2000) as u32;
            player
                .act(now, [DrillAction::StartRun, DrillAction::Practise].get(dice.below(80)).copied().unwrap_or(input));

            let (quiz, said) =
                (&player.session.quiz, player.session.quiz.feedback().map(|feedback| feedback.sentences));
            assert!(!english(said.into_iter().flatten().chain([player.session.standing()])).contains(['{', '$']));
            if drill.skill.is_whole_board() {
                let shown = layers(quiz);
                let pointed = Basis::quadrant(drill.size).pointed(&shown.board);
                assert_eq!(shown.pointer, quiz.given().and(Some(pointed)));
            }
        }
    }
}

#[test]
fn the_check_is_said_to_catch_only_a_miscount_that_it_would() {
    let board: Board = "e236bc8dce730133".parse().unwrap();
    // Leaving out line 0 looks like miscounting it, so with it nothing is claimed either way.
    for (rows, is_caught) in [(&[3][..], true), (&[0, 3], false), (&[2, 3], false), (&[0, 2, 3], false)] {
        let mut player = Player::of(Skill::ReadBoard);
        player.session.quiz.ask(Problem::Whole(Deal { role: Role::Guesser, board, key: None }));
        let miscounted = rows.iter().map(|&number| LineId { axis: Axis::Row, number });
        let counted = miscounted.fold(OddLines::of(&board), OddLines::toggled);
        player.give(0, [QuizAction::Square(counted.pointed())]);
        player.compare(0, LineId::all(Size::EIGHT).filter(|&line| counted.has(line)));
        let said = player.feedback();
        assert!(said.starts_with("You miscounted row"), "{said}");
        assert_eq!(said.contains("would have caught"), is_caught, "{rows:?}");
    }
}

#[test]
fn a_number_may_be_typed_with_a_leading_zero() {
    use QuizAction::{Digit, Enter};
    for (number, typed) in [(5, [Digit(0), Digit(5)]), (0, [Digit(0), Digit(0)]), (0, [Digit(0), Enter])] {
        let mut player = Player::of(Skill::ToDecimal);
        player.session.quiz.ask(Problem::ToDecimal(Code::new(number)));
        player.give(0, typed);
        assert_eq!((player.session.run, player.session.quiz.typed), (Run { right: 1, missed: 0, millis: 0 }, vec![]));
    }
}

#[test]
fn comparing_again_never_lowers_a_weakness_below_where_it_stood() {
    let (row, other) = (LineId { axis: Axis::Row, number: 5 }, LineId { axis: Axis::Row, number: 2 });
    for (before, blamed) in [(0, 3), (7, 8), (8, 8)] {
        let (mut player, fact) = (Player::of(Skill::ReadBoard), facts::of_line(row));
        player.tab.store.record(vec![ProgressChange::Fact { drill: "read-board-8".into(), fact, weaker_by: before }]);
        let weakness = |player: &Player| player.progress().record("read-board-8").weakness_of(fact) as i8;
        let counted = OddLines::of(&layers(&player.session.quiz).board).toggled(row);
        player.answer(0, 5 * 8);
        player.compare(0, LineId::all(Size::EIGHT).filter(|&line| counted.has(line)));
        assert_eq!(weakness(&player), blamed);
        player.give(0, [QuizAction::Line(other), QuizAction::Compare]);
        assert_eq!(weakness(&player), before);
        player.give(0, [QuizAction::Line(other), QuizAction::Compare, QuizAction::Compare]);
        assert_eq!(weakness(&player), blamed);
    }
}

#[test]
fn a_running_xor_draws_by_the_record_of_the_triples_beside_its_own() {
    let mut progress = Progress::default();
    for (drill, fact, weaker_by) in [("triples", 2, 8), ("running-xor", 0, 1)] {
        progress.apply(&ProgressChange::Fact { drill: drill.into(), fact, weaker_by });
    }
    let mut first_steps = [0; 7];
    for seed in 0..1000 {
        let session = DrillSession::new(Drill::new(Skill::RunningXor, None), &progress, Dice::new(seed), 0);
        first_steps[usize::from(facts::used(&session.quiz.question)[0])] += 1;
    }
    assert!(first_steps[2] > 2 * first_steps[0] && first_steps[0] > first_steps[1], "{first_steps:?}");
}

#[test]
fn a_run_pauses_while_the_device_sleeps() {
    let mut player = Player::of(Skill::Triples);
    player.act(0, DrillAction::StartRun);
    player.answer(2000, 0);
    player.tab.apply(&mut player.session, TimedAction(DrillAction::Tick, 3_600_000));
    assert_eq!((player.session.phase, player.session.run.millis), (DrillPhase::Timed, 2000));
}

#[test]
fn whole_boards_are_read_by_rows_and_columns_as_train_teaches() {
    let mut player = Player::of(Skill::ReadBoard);
    player.give(0, [QuizAction::Hint]);
    assert!(player.feedback().contains("row") && !player.feedback().contains("mask"));
}
