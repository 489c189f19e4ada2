use super::*;
use crate::core::{Board, Dice, Size, Square};
use crate::model::old::named::Named;
use crate::model::progress::Progress;
use crate::model::settings::{Help, Reading};

/// One head on 6 and the key at 42, so the flip is 44.
fn flipper_link(help: Help) -> RoundLink {
    let board = Board::tails(Size::EIGHT).flipped(Square::new(6));
    RoundLink { role: Role::Flipper, board: Some(board), key: Some(Square::new(42)), help: Some(help) }
}

fn choose(square: u8) -> RoundAction {
    RoundAction::Choose(Square::new(square))
}

fn play(link: RoundLink, progress: &mut Progress, actions: &[RoundAction]) -> Round {
    let mut round = Round::open(link, progress, &mut Dice::new(0));
    for action in actions {
        round.apply(action.clone()).iter().for_each(|change| progress.apply(change));
    }
    round
}

fn tally(progress: &Progress) -> (u32, u32, u32) {
    let tally = progress.tally("flipper");
    (tally.played, tally.won, tally.unhelped)
}

#[test]
fn only_one_coin_is_ever_flipped() {
    let link = flipper_link(Help::Show);
    let round = play(link, &mut Progress::default(), &[choose(1), choose(2)]);
    assert_eq!(round.board(), link.board.unwrap().flipped(Square::new(2)));
    assert_eq!((round.dot(), round.flip_mark()), (Some(Square::new(4)), Some(Square::new(44))));
    assert_eq!(play(link, &mut Progress::default(), &[choose(1), choose(1)]).board(), link.board.unwrap());
}

#[test]
fn a_board_scores_once_even_when_opened_again() {
    let mut progress = Progress::default();
    let win = [choose(44), RoundAction::Finish, RoundAction::Retry, choose(44), RoundAction::Finish];
    play(flipper_link(Help::None), &mut progress, &win);
    play(flipper_link(Help::None), &mut progress, &win);
    assert_eq!(tally(&progress), (1, 1, 1));
}

#[test]
fn any_help_is_remembered_across_a_reload() {
    for (help, peek) in [
        (Help::None, RoundAction::Hint),
        (Help::None, RoundAction::Finish),
        (Help::Show, RoundAction::SetHelp(Help::None)),
    ] {
        let mut progress = Progress::default();
        play(flipper_link(help), &mut progress, &[peek]);
        assert_eq!(tally(&progress), (0, 0, 0));
        play(flipper_link(Help::None), &mut progress, &[choose(44), RoundAction::Finish]);
        assert_eq!(tally(&progress), (1, 1, 0));
    }
}

#[test]
fn about_one_deal_in_ten_already_points_at_the_key() {
    let mut dice = Dice::new(5);
    let link = RoundLink { role: Role::Flipper, board: None, key: None, help: None };
    let surprises =
        (0..2000).filter(|_| Round::open(link, &Progress::default(), &mut dice).is_already_right()).count();
    assert!((160..240).contains(&surprises), "{surprises}");
}

#[test]
fn hints_and_guidance_reach_the_solution_in_every_role_and_reading() {
    let mut dice = Dice::new(9);
    for (role, reading) in Role::all().flat_map(|role| Reading::all().map(move |reading| (role, reading))) {
        for size in Size::SQUARE {
            let link = RoundLink { role, board: Some(dice.board(size)), key: None, help: Some(Help::Guide) };
            let mut round = play(link, &mut Progress::default(), &[RoundAction::SetReading(reading)]);
            let mut last_answer = 0;
            while let Some(step) = round.asked() {
                last_answer = round.working.answer(step);
                round.apply(RoundAction::Enter((last_answer ^ 1).to_string()));
                assert!(matches!(round.remark, Some(Remark::Wrong(_))) && round.asked() == Some(step));
                round.apply(RoundAction::Enter(format!(" {last_answer} ")));
            }
            assert_eq!(last_answer, round.working.solution().number());

            round.apply(RoundAction::SetHelp(Help::None));
            assert_eq!((round.dot(), round.flip_mark()), (None, None));
            (0..12).for_each(|_| drop(round.apply(RoundAction::Hint)));
            assert_eq!(round.known_steps(), round.working.steps());
        }
    }
}

#[test]
fn a_loss_names_the_bits_and_the_likely_slip() {
    let round = play(flipper_link(Help::None), &mut Progress::default(), &[choose(48), RoundAction::Finish]);
    let verdict = round.verdict().unwrap();
    assert_eq!(verdict.headline, "Lost. Your friend lands on square 54.");
    assert!(verdict.details[0].ends_with("<16> (0 heads, even), <8> (0 heads, even) and <4> (1 head, odd)."));
    assert_eq!(verdict.details[1], "Perhaps you added with carry (XOR never carries).");
}

#[test]
fn a_duel_blames_the_right_player_even_after_a_reload() {
    for (flip, guess, headline) in [
        (44, 42, "Won. Both steps were right."),
        (44, 1, "Lost. The guesser’s step went wrong."),
        (1, 7, "Lost. The flipper’s step went wrong."),
        (1, 42, "Won by luck. Both steps went wrong."),
        (1, 2, "Lost. Both steps went wrong."),
    ] {
        let open = |link, note: Option<&str>| Duel::open(link, note, Reading::Masks, &mut Dice::new(0));
        let mut duel = open(DuelLink { board: flipper_link(Help::None).board, ..DuelLink::default() }, None);
        for action in [
            DuelAction::PlaceKey(Square::new(42)),
            DuelAction::Next,
            DuelAction::Round(choose(flip)),
            DuelAction::Next,
        ] {
            duel.apply(action);
        }
        let mut duel = open(duel.link(), duel.note().as_deref());
        for action in
            [DuelAction::Next, DuelAction::Round(choose(guess)), DuelAction::Round(RoundAction::Finish)]
        {
            duel.apply(action);
        }
        assert_eq!(duel.outcome().unwrap().0.headline, headline);
    }
}

#[test]
fn the_app_names_the_guests_last_change() {
    for secret in Size::EIGHT.squares() {
        let mut amaze =
            Amaze { board: Dice::new(secret.number().into()).board(Size::EIGHT), stage: Stage::Arranging };
        let second_thoughts = AmazeAction::Touch(Size::EIGHT.opposite(secret));
        for action in [AmazeAction::Next, second_thoughts, AmazeAction::Touch(secret), AmazeAction::Next] {
            amaze.apply(action);
        }
        assert_eq!(amaze.stage, Stage::Revealed { named: secret });
    }
}
