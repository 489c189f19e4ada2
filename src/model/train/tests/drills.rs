use super::*;
use crate::model::links::drill::{Drill, Skill};
use crate::model::links::role::Role;
use crate::model::store::progress::{Progress, Run};
use crate::model::train::board_task::BoardTask;
use crate::model::train::session::{DrillAction, DrillPhase};
use crate::model::view::layers::{Edges, Labels};
use crate::model::view::settings::{Look, Reading};

struct Player(DrillSession, Progress);

impl Player {
    fn new(drill: Drill) -> Self {
        Self(DrillSession::open(drill, &Progress::default(), Dice::new(1), 0), Progress::default())
    }

    fn of(skill: Skill) -> Self {
        Self::new(Drill::new(skill, None))
    }

    fn on_action(&mut self, now: u32, action: DrillAction) {
        self.0.apply(TimedAction(action, now)).iter().for_each(|change| self.1.apply(change));
    }

    fn give(&mut self, now: u32, inputs: impl IntoIterator<Item = QuizAction>) {
        inputs.into_iter().for_each(|input| self.on_action(now, DrillAction::Quiz(input)));
    }

    fn answer(&mut self, now: u32, slip: u8) {
        self.give(now, answering(&self.0.quiz, slip));
    }

    fn weakest(&self) -> String {
        english(RecordSummary::of(self.0.drill, &self.1).weakest)
    }
}

#[test]
fn what_every_drill_shows_leads_to_its_answer() {
    for drill in Drill::all() {
        let mut player = Player::new(drill);
        (0..300).for_each(|_| player.answer(0, 0));
        assert_eq!((player.0.run.right, player.0.run.missed), (300, 0), "{drill:?}");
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
        let fact = usize::from(solve(&player.0.quiz));
        player.answer(now, slip);
        assert_eq!(player.1.record("find-square").weakness.get(fact).copied().unwrap_or(0), weakness);
    }
}

#[test]
fn only_the_fact_that_was_missed_is_named() {
    for (low, slip, named) in [(7, 1, "Weakest: triple 257"), (7, 8, "Weakest: triple 145"), (2, 1, "")] {
        let mut player = Player::of(Skill::Xor);
        player.0.quiz.ask(DrillQuestion::Xor(Code::new(0o12), Code::new(0o40 + low)));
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
        player.on_action(0, DrillAction::Reading(reading));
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
            let board = layers(&player.0.quiz).board;
            let counted = OddLines::of(&board).toggled(planted);
            player.answer(0, if planted.axis == Axis::Row { planted.number * 8 } else { planted.number });
            // This player skips line 0.
            let lines = LineId::all(Size::EIGHT).filter(|&line| line.number > 0 && counted.has(line));
            player.give(
                0,
                [QuizAction::Review].into_iter().chain(lines.map(QuizAction::Line)).chain([QuizAction::Compare; 2]),
            );

            let name = format!("{} {}", planted.axis, planted.number);
            let said = english(player.0.quiz.feedback().unwrap().said);
            assert!(said.starts_with(&format!("You miscounted {name}.")) && said.contains("check would"), "{said}");
            let shown = layers(&player.0.quiz);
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
fn a_missed_board_stays_with_the_dot_where_it_points() {
    let board: Board = "e236bc8dce730133".parse().unwrap();
    let mut player = Player::of(Skill::FindFlip);
    player.on_action(0, DrillAction::StartRun);
    player.0.quiz.ask(DrillQuestion::Whole(BoardTask { role: Role::Flipper, board, key: Some(Square::new(1)) }));
    player.give(2000, [5, 40].map(|square| QuizAction::Square(Square::new(square))));
    player.on_action(60_000, DrillAction::Tick);
    let shown = layers(&player.0.quiz);
    assert_eq!((shown.board, shown.pointer), (board, Some(Square::new(41))));
    assert_eq!((shown.flips, shown.wrong), (Square::new(40).into(), Square::new(5).into()));
    assert_eq!(player.0.run, Run { right: 0, missed: 1, millis: 2000 });
}

#[test]
fn a_run_pauses_while_hidden_and_ignores_late_answers() {
    let mut player = Player::of(Skill::FindSquare);
    player.on_action(0, DrillAction::StartRun);
    player.on_action(10_000, DrillAction::Hidden(true));
    player.on_action(50_000, DrillAction::Tick);
    player.on_action(90_000, DrillAction::Hidden(false));
    [109_999, 110_001, 110_002].into_iter().for_each(|now| player.answer(now, 0));
    assert_eq!(player.0.phase, DrillPhase::Finished(RunEnding::Best));
    assert_eq!(player.1.record("find-square").runs, [Run { right: 1, missed: 0, millis: 30_000 }]);
}

#[test]
fn a_helped_or_empty_run_says_that_it_is_not_recorded() {
    for input in [QuizAction::Hint, QuizAction::Erase] {
        let mut player = Player::of(Skill::Triples);
        player.on_action(0, DrillAction::StartRun);
        player.give(1, [input]);
        player.on_action(31_000, DrillAction::Tick);
        assert!(english(player.0.remark()).ends_with("not recorded."));
        assert_eq!(player.1.record("triples").runs, []);
    }
}

#[test]
fn records_and_charts_count_accuracy_before_speed() {
    let mut player = Player::of(Skill::FindFlip);
    let mut now = 0;
    let mut run = |right, pace| {
        player.on_action(now, DrillAction::StartRun);
        for board in 0..5 {
            now += pace;
            player.answer(now, u8::from(board >= right));
            player.give(now, [QuizAction::Dismiss]);
        }
        RecordSummary::of(player.0.drill, &player.1)
    };
    let first = run(2, 9000);
    assert_eq!((english([first.best]), first.charts), ("Best: 2 of 5 in 45 s".into(), vec![]));
    run(5, 20_000);
    run(0, 200);
    let summary = run(5, 30_000);
    assert_eq!(english([summary.best]), "Best: 5 of 5 in 100 s");
    let charted: Vec<Vec<u32>> = summary.charts.into_iter().map(|series| series.figures).collect();
    assert_eq!(charted, [vec![2, 5, 0, 5], vec![100, 150]]);
}

#[test]
fn a_real_table_has_nothing_written_on_it() {
    let mut player = Player::of(Skill::FindFlip);
    player.on_action(0, DrillAction::RealTable(true));
    let shown = layers(&DrillSession::open(player.0.drill, &player.1, Dice::new(1), 0).quiz);
    assert_eq!((shown.look, shown.labels, shown.edges), (Some(Look::Table), Labels::None, Edges::None));
}

#[test]
fn whatever_is_pressed_the_marks_are_true_and_the_answer_is_hidden_until_it_is_given() {
    let mut dice = Dice::new(5);
    for drill in Drill::all() {
        let (mut player, mut now) = (Player::new(drill), 0);
        for _ in 0..2000 {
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
            player.on_action(
                now,
                [DrillAction::StartRun, DrillAction::Practise].get(dice.below(80)).copied().unwrap_or(input),
            );

            let (quiz, said) = (&player.0.quiz, player.0.quiz.feedback().map(|feedback| feedback.said));
            assert!(!english(said.into_iter().flatten().chain([player.0.standing()])).contains(['{', '$']));
            if drill.skill.is_whole_board() {
                let shown = layers(quiz);
                let pointed = Basis::quadrant(drill.size).pointed(&shown.board);
                assert_eq!(shown.pointer, quiz.is_held().then_some(pointed));
            }
        }
    }
}
