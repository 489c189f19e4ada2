use super::*;
use crate::core::Code;
use crate::model::play::solo::SIZES;
use crate::model::view::layers::Labels;

#[test]
fn a_win_is_helped_once_any_of_its_working_has_been_seen() {
    let link = |help| format!("#/play/flipper?board={BOARD}&key=1&help={help}");
    let win = || [press(40)].into_iter().chain(END);
    for (help, earlier) in [
        ("show", vec![]),
        ("none", vec![RoundAction::Hint]),
        ("none", vec![RoundAction::Walk(true)]),
        ("none", END.to_vec()),
    ] {
        let mut progress = Progress::default();
        visit(&mut progress, &link(help), earlier);
        assert!(visit(&mut progress, &link("none"), win()).contains("counts as helped"));
        assert!(visit(&mut progress, &link("none"), win()).contains("does not count again"));
        let tally = progress.tally("flipper");
        assert_eq!((tally.played, tally.won, tally.unhelped), (1, 1, 0));
    }
    let mut progress = Progress::default();
    assert!(!visit(&mut progress, &link("none"), win().chain([RoundAction::Walk(true)])).contains("helped"));
    assert_eq!(progress.tally("flipper").unhelped, 1);
}

#[test]
fn the_offer_is_easier_after_a_loss_and_harder_after_a_win() {
    for (size, help, slip, offered) in [
        (Size::EIGHT, Help::None, 1, Some("size=8&help=guide")),
        (Size::EIGHT, Help::Guide, 1, Some("size=4&help=guide")),
        (Size::FOUR, Help::Guide, 1, Some("size=4&help=lamps")),
        (Size::FOUR, Help::Show, 1, None),
        (Size::FOUR, Help::Show, 0, Some("size=4&help=lamps")),
        (Size::FOUR, Help::None, 0, Some("size=8&help=none")),
        (Size::EIGHT, Help::None, 0, None),
    ] {
        let link = RoundLink { size: Some(size), help: Some(help), ..RoundLink::new(Role::Guesser) };
        let mut solo = SoloRound::new(link, &Progress::default(), &mut Dice::new(1));
        solo.apply(SoloAction::Round(press(solo.round.solution.right_square().number() ^ slip)));
        solo.apply(SoloAction::Round(RoundAction::Finish));
        let offer = solo.offer().map(|(_, link)| Route::from(link).to_string());
        assert_eq!(offer, offered.map(|query| format!("#/play/guesser?{query}")));
    }
}

#[test]
fn the_prisoners_find_any_key_with_one_flip() {
    let mut dice = Dice::new(7);
    let mut game = WardenGame::deal(WardenLink::default(), &mut dice);
    for key in Size::EIGHT.squares() {
        game.apply(WardenAction::Set(SetupAction::Press(key)));
        game.apply(WardenAction::Set(SetupAction::Mix(dice.word())));
        let laid = game.setup.board;
        game.apply(WardenAction::Done);
        game.apply(WardenAction::SendIn);
        let layers = game.layers();
        assert_eq!((layers.key, layers.chosen), (None, key.into()));
        assert_eq!(
            ((layers.board.heads() ^ laid.heads()).len(), Basis::quadrant(Size::EIGHT).pointed(&layers.board)),
            (1, key)
        );
        assert_eq!(game.outcome(), Some(Outcome::Won));
        if key.number() == 1 {
            assert_eq!(
                Locale::english().all(game.score()).plain(),
                "Prisoners 2, warden 0. By luck alone, that would happen 1 time in 4,096."
            );
        }
        game.apply(WardenAction::Again);
    }
}

#[test]
fn the_welcome_keeps_a_bare_address_until_the_key_is_hidden() {
    let mut tab = TestTab::alone();
    let mut game = tab.open(|context| WardenGame::open(WardenGame::welcome_link(), context));
    assert!(game.is_welcome && game.route().is_none() && game.layers().marked().is_empty());
    tab.apply(&mut game, WardenAction::Set(SetupAction::Press(Square::new(3))));
    assert_eq!((game.layers().key, game.route()), (Some(Square::new(3)), Some(game.link())));
}

#[test]
fn a_round_with_lamps_gives_nothing_away_before_its_verdict() {
    let mut dice = Dice::new(1);
    for (role, size) in Role::VARIANTS.iter().flat_map(|&role| SIZES.map(|size| (role, size))) {
        let link = RoundLink { size: Some(size), help: Some(Help::Lamps), ..RoundLink::new(role) };
        let mut round = SoloRound::new(link, &Progress::default(), &mut dice).round;
        let RoundView { layers, working, .. } = round.view();
        assert!(layers.flips.is_empty() && layers.labels == Labels::None && layers.pointer.is_some() == role.flips());
        assert!(working.has_lamps() && working.rows.iter().all(|row| row.total().is_none()));
        let miss = Square::new(round.solution.right_square().number() ^ 2);
        for action in [RoundAction::Press(miss), RoundAction::Finish, RoundAction::Reveal(RevealAction::Finish)] {
            round.apply(action);
        }
        assert_eq!(round.view().layers.stripes.unwrap().wrong, Code::new(2));
    }
}

#[test]
fn wins_lead_from_show_me_to_lamps_to_8_by_8_to_a_guide_that_asks_for_no_number() {
    let (mut link, mut path) = (RoundLink::new(Role::Flipper), Vec::new());
    for _ in 0..3 {
        let mut solo = SoloRound::new(link, &Progress::default(), &mut Dice::new(1));
        solo.round.apply(RoundAction::Press(solo.round.solution.right_square()));
        solo.round.apply(RoundAction::Finish);
        link = solo.offer().unwrap().1;
        path.push((link.help.unwrap(), link.size()));
    }
    assert_eq!(path, [(Help::Lamps, Size::FOUR), (Help::Lamps, Size::EIGHT), (Help::Guide, Size::EIGHT)]);
    let mut round = SoloRound::new(link, &Progress::default(), &mut Dice::new(1)).round;
    (0..6).for_each(|_| round.apply(RoundAction::Hint));
    assert_eq!(round.view().asking, None);
    round.apply(RoundAction::UseNumbers(true));
    assert_eq!(round.view().asking, Some((Asking::Number, 6)));
}

#[test]
fn a_level_of_help_that_was_offered_and_taken_is_that_of_the_next_visit() {
    let mut tab = TestTab::alone();
    let mut solo = tab.open(|context| SoloRound::open(None, context));
    for action in [RoundAction::Press(solo.round.solution.right_square()), RoundAction::Finish] {
        tab.apply(&mut solo, SoloAction::Round(action));
    }
    assert_eq!(tab.open(|context| SoloRound::open(None, context)).round.help, Help::Show);
    tab.apply(&mut solo, SoloAction::AcceptOffer);
    assert_eq!(tab.open(|context| SoloRound::open(None, context)).round.help, Help::Lamps);
}

#[test]
fn the_warden_undoes_a_whole_stroke_at_once() {
    let mut setup = Setup::new(Board::tails(Size::FOUR), Some(Square::new(0)));
    setup.apply(SetupAction::Press(Square::new(9)));
    let before = setup.board;
    for stroke in [Stroke::Start(Square::new(4)), Stroke::Reach(Square::new(5)), Stroke::Reach(Square::new(6))] {
        setup.apply(SetupAction::Stroke(stroke));
    }
    assert_eq!(setup.board.heads().len(), 4);
    setup.apply(SetupAction::Undo);
    assert_eq!(setup.board, before);
}

#[test]
fn a_reload_finds_the_trick_after_the_guests_change() {
    let mut tab = TestTab::alone();
    let mut trick = tab.open(|context| Amaze::open(Some(board()), context));
    tab.apply(&mut trick, AmazeAction::Done);
    tab.apply(&mut trick, AmazeAction::Touch(Square::new(9)));
    assert_eq!(tab.reload(&trick, |context| Amaze::open(Some(trick.layers().board), context)), trick);
}

#[test]
fn a_real_table_that_was_chosen_elsewhere_leaves_guided_rounds_their_numbers() {
    let mut progress = Progress::default();
    Look::Table.changes(true).iter().for_each(|change| progress.apply(change));
    for (help, look) in [(Help::Guide, Look::Coins), (Help::None, Look::Table)] {
        let link = RoundLink { help: Some(help), ..RoundLink::new(Role::Flipper) };
        assert_eq!(SoloRound::new(link, &progress, &mut Dice::new(1)).round.view().layers.look, Some(look));
    }
}

#[test]
fn pieces_and_an_empty_answer_are_spoken_of_in_their_own_terms() {
    let ticking = played(flipper(Help::None), [RoundAction::SetLook(Look::Pieces), RoundAction::Tick(true)]);
    assert!(words(&ticking.view()).contains("Press each piece"));
    let asked = played(flipper(Help::Guide), vec![RoundAction::Hint; 6]);
    let problem = played(asked, [RoundAction::Type(" ".into())]).view().problem.unwrap();
    assert_eq!(Locale::english().of(problem).plain(), "Type a number first.");
}
