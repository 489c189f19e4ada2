use super::*;
use crate::model::play::two_players::TwoPlayersAction::{Done, Uncover};

/// A game on one tab, with the key under 20 and the flipper to play.
fn flipping() -> (TestTab<Progress>, TwoPlayers) {
    let mut tab = TestTab::alone();
    let link = TwoPlayersLink { board: Some(board()), ..TwoPlayersLink::default() };
    let mut game = tab.open(|context| TwoPlayers::open(link, context));
    game.apply(TwoPlayersAction::Set(SetupAction::Press(Square::new(20))));
    game.apply(Done);
    (tab, game)
}

fn play(game: &mut TwoPlayers, actions: impl IntoIterator<Item = RoundAction>) {
    for action in actions {
        game.apply(TwoPlayersAction::Round(action));
    }
}

/// The flip of 57 is wrong, and leaves the board pointing at 16.
fn guessing() -> (TestTab<Progress>, TwoPlayers) {
    let (tab, mut game) = flipping();
    play(&mut game, [press(57)]);
    game.apply(Done);
    game.apply(Uncover);
    (tab, game)
}

fn reloaded(tab: &mut TestTab<Progress>, game: &TwoPlayers) -> TwoPlayers {
    let Some(Route::Play(PlayRoute::TwoPlayers(link))) = game.route() else { panic!("no link") };
    tab.reload(game, |context| TwoPlayers::open(link, context))
}

fn guessers_view(game: &TwoPlayers) -> RoundView {
    let PlayerTurn::Guesser(round) = &game.turn else { panic!("not the guesser's turn") };
    game.guessers_view(round)
}

#[test]
fn a_friends_link_is_offered_once_the_key_is_covered_and_is_not_tallied() {
    let ((_, mut game), mut progress) = (flipping(), Progress::default());
    play(&mut game, [press(57)]);
    assert_eq!(game.guesser_link(), None);
    game.apply(Done);
    let said = visit(&mut progress, &game.guesser_link().unwrap().to_string(), [press(16)].into_iter().chain(END));
    assert_eq!(said, "Well read. The board points at 16. Only the flipper can say whether the key is there.");
    assert_eq!(progress.tally("guesser").played, 0);
}

#[test]
fn the_verdict_lights_a_wrong_guess_beside_the_pointer_the_key_and_the_flip() {
    let (_, mut game) = guessing();
    play(&mut game, [press(3), RoundAction::Finish, RoundAction::Reveal(RevealAction::Finish)]);
    let lit = Size::EIGHT.all() - guessers_view(&game).layers.out;
    assert_eq!(lit.iter().map(Square::number).collect::<Vec<_>>(), [3, 16, 20, 57]);
}

#[test]
fn a_lost_game_is_still_lost_when_it_is_opened_after_another() {
    let (mut tab, mut game) = guessing();
    play(&mut game, [press(16), RoundAction::Finish]);
    let Some(Route::Play(PlayRoute::TwoPlayers(link))) = game.route() else { panic!("no link") };
    tab.leave(&game);
    let next = tab.open(|context| TwoPlayers::open(TwoPlayersLink::default(), context));
    let view = guessers_view(&tab.reload(&next, |context| TwoPlayers::open(link, context)));
    assert!(words(&view).starts_with("Lost. The flipper’s step went wrong."), "{}", words(&view));
    assert_eq!((view.layers.key, view.layers.flips), (Some(Square::new(20)), Square::new(57).into()));
}

#[test]
fn the_flipper_is_told_to_press_done_and_keeps_the_turn_and_its_help_over_a_reload() {
    let (mut tab, mut game) = flipping();
    let PlayerTurn::Flipper(round) = &game.turn else { panic!("not the flipper's turn") };
    assert!(words(&TwoPlayers::flippers_view(round)).ends_with("press Done."));
    play(&mut game, [RoundAction::SetHelp(Help::Guide), press(57)]);
    assert_eq!(reloaded(&mut tab, &game).turn, game.turn);
}

#[test]
fn find_the_key_ends_ticking_as_in_a_round_alone() {
    let (_, mut game) = guessing();
    play(&mut game, [RoundAction::Tick(true), press(0), RoundAction::Finish]);
    assert_eq!((guessers_view(&game).is_ticking, &game.reminder), (Some(false), &None));
}

#[test]
fn a_misreading_is_explained_as_in_a_round_alone() {
    let (_, mut game) = guessing();
    play(&mut game, [press(17)].into_iter().chain(END_AND_ASK_WHY));
    let view = guessers_view(&game);
    assert_eq!(view.layers.masks[0].bit, Some(Bit::new(0)));
    assert!(words(&view).contains("Mask 1 covers"), "{}", words(&view));
}

#[test]
fn a_reload_keeps_the_scratchpad_and_the_answers_of_guide_me() {
    let scribble = RoundAction::Edit(Edit { row: RowName::Value, column: Column::Total, value: Some(1) });
    for actions in [vec![scribble], vec![RoundAction::SetHelp(Help::Guide), RoundAction::Hint, RoundAction::Hint]] {
        let (mut tab, mut game) = flipping();
        play(&mut game, actions);
        let working = |game: &TwoPlayers| match &game.turn {
            PlayerTurn::Flipper(round) => round.view().working,
            turn => panic!("{turn:?}"),
        };
        assert_eq!(working(&reloaded(&mut tab, &game)), working(&game));
    }
}
