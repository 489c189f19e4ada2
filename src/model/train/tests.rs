use super::drill::{Drill, Skill};
use super::question::{Question, pick_fact};
use super::session::{Input, Phase, Session};
use crate::core::{Basis, Dice, Size, Square};
use crate::model::old::named::Named;
use crate::model::progress::{Progress, Run};

fn drills() -> impl Iterator<Item = Drill> {
    Skill::all().flat_map(|skill| [Size::FOUR, Size::EIGHT].map(|size| Drill::new(skill, Some(size))))
}

/// The answer from nothing but what the player is shown.
fn solve(skill: Skill, question: &Question) -> u8 {
    let read = |term: &str| {
        term.strip_prefix('`').map_or_else(|| term.parse(), |bits| u8::from_str_radix(&bits[..6], 2)).unwrap()
    };
    let Some(board) = question.board else {
        return question
            .terms
            .iter()
            .flat_map(|terms| terms.split(", "))
            .map(read)
            .fold(0, |total, term| total ^ term);
    };
    let basis = Basis::quadrant(board.size());
    match skill {
        Skill::FindSquare => read(question.prompt.trim_matches(|symbol: char| !symbol.is_ascii_digit())),
        Skill::OddEven => board.heads_under(&question.line.unwrap()) as u8 % 2,
        Skill::ReadBoard => basis.pointed(&board).number(),
        _ => basis.flip_for(&board, question.key.unwrap()).number(),
    }
}

struct Player(Session, Progress);

impl Player {
    fn new(skill: Skill) -> Self {
        Self(
            Session::new(Drill::new(skill, None), &Progress::default(), Dice::new(1), 0),
            Progress::default(),
        )
    }

    fn act(&mut self, now: u32, input: Input) {
        self.0.apply(input, now, &self.1).iter().for_each(|change| self.1.apply(change));
    }

    fn answer(&mut self, now: u32, is_right: bool) {
        self.act(now, Input::Square(Square::new(self.0.question.answer ^ u8::from(!is_right))));
    }
}

#[test]
fn every_drills_answers_agree_with_core() {
    let mut dice = Dice::new(1);
    for drill in drills() {
        for fact in (0..drill.fact_count() as u8).cycle().take(300) {
            let question = Question::new(drill, fact, &mut dice);
            assert_eq!(question.answer, solve(drill.skill, &question), "{question:?}");
        }
    }
}

#[test]
fn a_weak_fact_comes_up_more_and_is_named() {
    let mut dice = Dice::new(2);
    for drill in drills() {
        let mut seen = vec![0; drill.fact_count()];
        let mut last = None;
        for _ in 0..20_000 {
            last = Some(pick_fact(drill, &[0, 0, 6], last, &mut dice));
            seen[usize::from(last.unwrap())] += 1;
        }
        let weak = seen.remove(2);
        assert!(
            seen.iter().all(|&other| other > 0 && other * 3 < weak * 2),
            "{drill:?}: {weak} against {seen:?}"
        );
    }
    assert_eq!(Drill::new(Skill::Triples, None).weakest(&[1, 0, 6]), ["triple 167", "triple 123"]);
}

#[test]
fn missed_and_slow_answers_weaken_their_fact() {
    for (now, is_right, weakness) in [(500, true, 0), (9000, true, 1), (500, false, 3)] {
        let mut player = Player::new(Skill::FindSquare);
        let fact = usize::from(player.0.question.fact);
        player.answer(now, is_right);
        assert_eq!(player.1.record("find-square").weakness[fact], weakness);
    }
}

#[test]
fn a_run_pauses_while_hidden_and_ignores_a_late_answer() {
    let mut player = Player::new(Skill::FindSquare);
    for (now, input) in [
        (0, Input::StartRun),
        (10_000, Input::Hidden(true)),
        (50_000, Input::Tick),
        (90_000, Input::Hidden(false)),
    ] {
        player.act(now, input);
    }
    player.answer(109_999, true);
    player.answer(110_001, true);
    assert_eq!(player.0.phase, Phase::Finished { is_best: true });
    assert_eq!(player.1.record("find-square").runs, [Run { right: 1, missed: 0, millis: 30_000 }]);
}

#[test]
fn five_boards_make_a_run_and_a_hint_keeps_it_off_the_record() {
    for (extra, recorded) in [(Input::Tick, 1), (Input::Hint, 0)] {
        let mut player = Player::new(Skill::ReadBoard);
        player.act(0, Input::StartRun);
        player.act(1, extra);
        (1..=5).for_each(|board| player.answer(board * 20_000, true));
        assert!(player.0.result().unwrap().contains("5 of 5 in 100 s"));
        assert_eq!(player.1.record("read-board-8").runs.len(), recorded);
    }
}
