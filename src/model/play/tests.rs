use strum::VariantArray;

use super::round::{Asking, Round, RoundAction, RoundView};
use super::setup::SetupAction;
use super::solo::{SIZES, SoloRound};
use super::two_players::{PlayerTurn, TwoPlayers, TwoPlayersAction};
use super::warden::{WardenAction, WardenGame};
use crate::core::{Basis, Bit, Board, Dice, Size, Square};
use crate::model::links::address::Address;
use crate::model::links::play::{PlayRoute, RoundLink, TwoPlayersLink, WardenLink};
use crate::model::links::role::{Help, Role};
use crate::model::links::route::Route;
use crate::model::store::progress::Progress;
use crate::model::view::feedback::{Outcome, Tone};
use crate::model::view::highlight::HighlightAction;
use crate::model::view::reveal::RevealAction;
use crate::model::view::settings::{Look, Reading};
use crate::model::view::truth::assert_true_of;
use crate::model::view::working::{Column, Content, Edit, Emphasis, RowName};
use crate::text::Locale;

/// Its value is 41, and mask 32 covers 15 of its heads.
const BOARD: &str = "e236bc8dce730133";
const END: [RoundAction; 2] = [RoundAction::Finish, RoundAction::Reveal(RevealAction::Finish)];

fn board() -> Board {
    BOARD.parse().unwrap()
}

fn press(number: u8) -> RoundAction {
    RoundAction::Press(Square::new(number))
}

fn played(mut round: Round, actions: impl IntoIterator<Item = RoundAction>) -> Round {
    actions.into_iter().for_each(|action| round.apply(action));
    round
}

fn flipper(help: Help) -> Round {
    Round::new(Role::Flipper, board(), Some(Square::new(1)), help)
}

fn words(view: &RoundView) -> String {
    let remark = view.remark.iter().flat_map(|(_, said)| said);
    let details = view.verdict.iter().flat_map(|verdict| verdict.details.iter().flatten());
    Locale::english().all([&view.title].into_iter().chain(&view.prompt).chain(remark).chain(details)).plain()
}

/// Opens a link, plays, and stores what that asks to have stored.
fn visit(progress: &mut Progress, fragment: &str, actions: impl IntoIterator<Item = RoundAction>) -> String {
    let Route::Play(PlayRoute::Round(link)) = Address::parse(fragment).route else { panic!("no round") };
    let mut solo = SoloRound::open(link, progress, &mut Dice::new(0));
    let mut changes = solo.on_opening();
    changes.extend(actions.into_iter().flat_map(|action| solo.apply(action)));
    changes.iter().for_each(|change| progress.apply(change));
    words(&solo.view(progress))
}

fn any_action(dice: &mut Dice, round: &Round) -> RoundAction {
    // Squares and bits that the board does not have stand for actions that arrive late.
    let (square, bit) = (dice.square(Size::EIGHT), Bit::new(dice.between(0, 6)));
    let right = round.solution.steps()[dice.below(round.solution.steps().len())];
    match dice.below(20) {
        0..=2 => RoundAction::Press(square),
        3 => RoundAction::Press(round.solution.right_square()),
        4 => RoundAction::Finish,
        5 => RoundAction::Retry,
        6 | 7 => RoundAction::Hint,
        8..=10 => RoundAction::Answer(round.solution.answer(right)),
        11 => RoundAction::Check,
        12 => {
            RoundAction::Edit(Edit { row: RowName::Value, column: Column::Bit(bit), value: Some(dice.between(0, 1)) })
        }
        13 => RoundAction::Tick(dice.below(3) == 0),
        14 => RoundAction::SetHelp(Help::VARIANTS[dice.below(3)]),
        15 => RoundAction::SetReading(Reading::VARIANTS[dice.below(2)]),
        16 => RoundAction::SetLook(Look::VARIANTS[dice.below(3)]),
        17 => RoundAction::Highlight([HighlightAction::Hold(bit), HighlightAction::Point(Some(square))][dice.below(2)]),
        _ => RoundAction::Reveal([RevealAction::Advance, RevealAction::Finish][dice.below(2)]),
    }
}

#[test]
fn after_any_action_a_round_says_only_what_is_true_of_its_board() {
    for seed in 0..240 {
        let mut dice = Dice::new(seed);
        let link = RoundLink {
            size: Some(SIZES[dice.below(3)]),
            help: Some(Help::VARIANTS[dice.below(3)]),
            ..RoundLink::new(Role::VARIANTS[dice.below(4)])
        };
        let mut round = SoloRound::open(link, &Progress::default(), &mut dice).round;
        for _ in 0..60 {
            round.apply(any_action(&mut dice, &round));
            let view = round.view();
            let remark = view.remark.iter().flat_map(|(_, said)| said);
            let verdict = view.verdict.iter().flat_map(|it| it.details.iter().flatten().chain([&it.headline]));
            let said = [&view.title, &view.caption].into_iter().chain(&view.prompt).chain(remark).chain(verdict);
            assert_true_of(&view.layers, Some(&view.working), said);
        }
    }
}

#[test]
fn on_my_own_nothing_is_given_away_whichever_coin_is_tried() {
    for (role, reading) in Role::VARIANTS.iter().flat_map(|&role| [(role, Reading::Masks), (role, Reading::Lines)]) {
        let round = Round::new(role, board(), (role == Role::Flipper).then_some(Square::new(1)), Help::None);
        let hold = RoundAction::Highlight(HighlightAction::Hold(Bit::new(5)));
        let view = played(round, [RoundAction::SetReading(reading), hold, press(40)]).view();
        assert!(view.layers.pointer.is_none() && view.layers.flips.is_empty() && view.layers.pairing.is_none());
        let rows = view.working.rows.iter().filter(|row| row.name != RowName::Key);
        let is_given = |content| matches!(content, Content::Number(_) | Content::Count(_) | Content::Parity(_));
        assert!(!rows.flat_map(|row| &row.cells).any(|cell| is_given(cell.content)), "{role:?}");
    }
}

#[test]
fn a_turned_coin_is_put_back_before_a_question_or_a_hint_about_the_board() {
    let guided = played(flipper(Help::Show), [press(40), RoundAction::SetHelp(Help::Guide), RoundAction::Answer(0)]);
    let hinted = played(flipper(Help::None), [press(40), RoundAction::Hint]);
    for view in [guided.view(), hinted.view()] {
        assert_eq!(view.layers.board, board());
        assert!(words(&view).contains("Mask 32 covers 15 heads"), "{}", words(&view));
    }
    assert_eq!(played(flipper(Help::Guide), [press(40)]).view().asking, None);
}

#[test]
fn guide_me_lays_the_mask_that_it_asks_about() {
    let round = played(
        flipper(Help::Guide),
        [RoundAction::Highlight(HighlightAction::Hold(Bit::new(5))), RoundAction::Answer(1)],
    );
    assert_eq!(round.view().layers.masks[0].bit, Some(Bit::new(4)));
}

#[test]
fn guide_me_takes_the_key_and_the_xor_as_two_rows() {
    let mut round = played(flipper(Help::Guide), [1, 0, 1, 0, 0, 1, 41].map(RoundAction::Answer));
    for (row, ones) in [(RowName::Key, &[0][..]), (RowName::Flip, &[3, 5])] {
        assert_eq!(round.view().asking.unwrap().0, Asking::Row);
        round.apply(RoundAction::Check);
        assert_eq!(round.view().remark.unwrap().0, Tone::Wrong);
        let edits = ones.iter().map(|&index| Edit { row, column: Column::Bit(Bit::new(index)), value: Some(1) });
        round = played(round, edits.map(RoundAction::Edit).chain([RoundAction::Check]));
    }
    assert_eq!(played(round, [RoundAction::Type("４０".into())]).view().layers.flips, Square::new(40).into());
}

#[test]
fn the_assistant_hears_of_no_key_and_no_coin() {
    let mut round =
        played(Round::new(Role::Assistant, board(), None, Help::Guide), [RoundAction::SetLook(Look::Pieces)]);
    let mut heard = words(&round.view());
    for action in
        std::iter::repeat_n(RoundAction::Hint, 7).chain([RoundAction::SetHelp(Help::Show), press(3)]).chain(END)
    {
        round.apply(action);
        heard += &words(&round.view()).to_lowercase();
    }
    assert!(heard.contains("the value is 42, not 0"), "{heard}");
    assert!(["key", "coin", "turn", "head"].iter().all(|word| !heard.contains(word)), "{heard}");
}

#[test]
fn equal_lines_are_said_to_agree() {
    let round = Round::new(Role::Flipper, board(), Some(Square::new(40)), Help::None);
    let hints = std::iter::repeat_n(RoundAction::Hint, 4);
    let said = words(&played(round, [RoundAction::SetReading(Reading::Lines)].into_iter().chain(hints)).view());
    assert!(said.contains("5 XOR 5 = 0, since they agree"), "{said}");
}

#[test]
fn a_loss_points_at_the_first_wrong_cell_of_the_scratchpad() {
    let cells = [(RowName::Flip, 5, 0), (RowName::Value, 0, 0), (RowName::Value, 4, 1), (RowName::Value, 5, 1)];
    let edits = cells.map(|(row, index, bit)| Edit { row, column: Column::Bit(Bit::new(index)), value: Some(bit) });
    let view =
        played(flipper(Help::None), edits.map(RoundAction::Edit).into_iter().chain([press(9)]).chain(END)).view();
    let cells = view.working.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.name, cell)));
    let wrong: Vec<_> =
        cells.filter(|(_, cell)| cell.emphasis == Emphasis::Wrong).map(|(row, cell)| (row, cell.column)).collect();
    assert_eq!(wrong, [(RowName::Value, Column::Bit(Bit::new(4)))]);
    assert!(words(&view).contains("(Value, bit 16). You wrote 1, and 0 belongs there"), "{}", words(&view));
}

#[test]
fn a_wrong_guess_is_lifted_first_and_a_wrong_flip_misleads_the_friend() {
    let lifts = |mut round: Round| {
        let mut lifted = Vec::new();
        while round.view().layers.is_in_suspense {
            let drawn = round.view().layers.drawn();
            lifted.extend(
                drawn
                    .lifted
                    .iter()
                    .map(|square| (square.number(), drawn.key == Some(square)))
                    .filter(|lift| !lifted.contains(lift))
                    .collect::<Vec<_>>(),
            );
            round.apply(RoundAction::Reveal(RevealAction::Advance));
        }
        lifted
    };
    let guesser = Round::new(Role::Guesser, board(), None, Help::None);
    assert_eq!(lifts(played(guesser, [press(7), RoundAction::Finish])), [(7, false), (41, true)]);
    assert_eq!(lifts(played(flipper(Help::None), [press(1), RoundAction::Finish])), [(40, false), (1, true)]);
}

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
        (Size::EIGHT, Help::None, 1, Some("size=4&help=none")),
        (Size::FOUR, Help::None, 1, None),
        (Size::FOUR, Help::Show, 0, Some("size=4&help=guide")),
        (Size::FOUR, Help::None, 0, Some("size=8&help=none")),
        (Size::EIGHT, Help::None, 0, None),
    ] {
        let link = RoundLink { size: Some(size), help: Some(help), ..RoundLink::new(Role::Guesser) };
        let mut solo = SoloRound::open(link, &Progress::default(), &mut Dice::new(1));
        solo.apply(press(solo.round.solution.right_square().number() ^ slip));
        solo.apply(RoundAction::Finish);
        let offer = solo.offer().map(|(_, link)| Route::from(link).to_string());
        assert_eq!(offer, offered.map(|query| format!("#/play/guesser?{query}")));
    }
}

#[test]
fn the_prisoners_find_any_key_with_one_flip() {
    let mut dice = Dice::new(7);
    let mut game = WardenGame::open(WardenLink::default(), &mut dice);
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

/// The key is under 20, and the flip of 57 leaves the board pointing at 16.
fn duel_after_a_wrong_flip() -> TwoPlayers {
    let mut two_players = TwoPlayers::open(
        TwoPlayersLink { board: Some(board()), ..TwoPlayersLink::default() },
        "",
        Reading::Masks,
        &mut Dice::new(0),
    );
    let hide = TwoPlayersAction::Set(SetupAction::Press(Square::new(20)));
    for action in [hide, TwoPlayersAction::Done, TwoPlayersAction::Round(press(57)), TwoPlayersAction::Done] {
        two_players.apply(action);
    }
    two_players
}

#[test]
fn a_friends_link_says_nothing_of_the_key_and_is_not_tallied() {
    let (link, mut progress) = (duel_after_a_wrong_flip().guesser_link().unwrap(), Progress::default());
    let said = visit(&mut progress, &link.to_string(), [press(16)].into_iter().chain(END));
    assert_eq!(said, "Well read. The board points at 16. Only the flipper can say whether the key is there.");
    assert_eq!(progress.tally("guesser").played, 0);
}

#[test]
fn a_lost_game_is_still_lost_when_it_is_opened_after_another() {
    let mut two_players = duel_after_a_wrong_flip();
    for action in
        [TwoPlayersAction::Uncover, TwoPlayersAction::Round(press(16)), TwoPlayersAction::Round(RoundAction::Finish)]
    {
        two_players.apply(action);
    }
    let Some(Route::Play(PlayRoute::TwoPlayers(link))) = two_players.route() else { panic!("no link") };
    let next = TwoPlayers::open(TwoPlayersLink::default(), &two_players.notes(), Reading::Masks, &mut Dice::new(1));
    let reopened = TwoPlayers::open(link, &next.notes(), Reading::Masks, &mut Dice::new(2));
    let PlayerTurn::Guesser(round) = &reopened.turn else { panic!("not over") };
    let view = reopened.guessers_view(round);
    assert!(words(&view).starts_with("Lost. The flipper’s step went wrong."), "{}", words(&view));
    assert_eq!((view.layers.key, view.layers.flips), (Some(Square::new(20)), Square::new(57).into()));
}

#[test]
fn the_flipper_of_two_is_told_to_press_done_and_keeps_the_turn_over_a_reload() {
    let link = TwoPlayersLink { board: Some(board()), ..TwoPlayersLink::default() };
    let mut two_players = TwoPlayers::open(link, "", Reading::Masks, &mut Dice::new(0));
    two_players.apply(TwoPlayersAction::Set(SetupAction::Press(Square::new(20))));
    two_players.apply(TwoPlayersAction::Done);
    let PlayerTurn::Flipper(round) = &two_players.turn else { panic!("not the flipper's turn") };
    assert!(words(&TwoPlayers::flippers_view(round)).ends_with("press Done."));
    two_players.apply(TwoPlayersAction::Round(press(57)));
    assert_eq!(TwoPlayers::open(link, &two_players.notes(), Reading::Masks, &mut Dice::new(0)).turn, two_players.turn);
}

#[test]
fn finishing_while_ticking_gives_nothing_away() {
    let round = played(flipper(Help::None), [RoundAction::Tick(true), press(0), RoundAction::Finish]);
    assert_eq!(round, flipper(Help::None));
}
