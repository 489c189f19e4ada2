use super::*;
use crate::core::SquareSet;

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
        assert_eq!(round.view().feedback.unwrap().tone, Tone::Wrong);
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
        played(flipper(Help::None), edits.map(RoundAction::Edit).into_iter().chain([press(9)]).chain(END_AND_ASK_WHY))
            .view();
    let cells = view.working.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.name, cell)));
    let wrong: Vec<_> =
        cells.filter(|(_, cell)| cell.emphasis == Emphasis::Wrong).map(|(row, cell)| (row, cell.column)).collect();
    assert_eq!(wrong, [(RowName::Value, Column::Bit(Bit::new(4)))]);
    assert!(words(&view).contains("(Before, bit 16). You wrote 1, and 0 belongs there"), "{}", words(&view));
}

#[test]
fn a_miss_is_lifted_and_crossed_before_the_key_is_marked_and_only_a_win_uncovers_the_key() {
    // Each picture of the reveal, as its lifted coins, its crosses and its key.
    let pictures = |mut round: Round| {
        let numbers = |squares: SquareSet| squares.iter().map(Square::number).collect::<Vec<_>>();
        let mut pictures = Vec::new();
        loop {
            let drawn = round.view().layers.drawn();
            pictures.push((numbers(drawn.lifted), numbers(drawn.wrong), drawn.key.map(Square::number)));
            if !drawn.is_in_suspense {
                pictures.dedup();
                return pictures;
            }
            round.apply(RoundAction::Reveal(RevealAction::Advance));
        }
    };
    let guess = |square| {
        let guesser = Round::new(Role::Guesser, board(), None, Help::None);
        pictures(played(guesser, [press(square), RoundAction::Finish]))
    };
    let flip = |square| pictures(played(flipper(Help::None), [press(square), RoundAction::Finish]));
    let bare = || (vec![], vec![], None);
    assert_eq!(guess(7), [(vec![7], vec![7], None), (vec![7], vec![7], Some(41))]);
    assert_eq!(guess(41), [bare(), (vec![41], vec![], Some(41))]);
    assert_eq!(flip(1), [bare(), (vec![40], vec![40], None), (vec![40], vec![40], Some(1))]);
    assert_eq!(flip(40), [bare(), (vec![1], vec![], Some(1))]);
}

#[test]
fn flipping_the_keys_coin_sends_the_friend_to_the_right_flip_which_is_not_both_crossed_and_asked_for() {
    let finished = [press(1), RoundAction::Finish, RoundAction::Reveal(RevealAction::Finish)];
    let layers = played(flipper(Help::None), finished).view().layers;
    assert_eq!(layers.flips.iter().map(Square::number).collect::<Vec<_>>(), [40]);
    assert_eq!((layers.drawn().wrong, layers.drawn().flips), (layers.flips, SquareSet::EMPTY));
}

#[test]
fn finishing_while_ticking_gives_nothing_away() {
    let round = played(flipper(Help::None), [RoundAction::Tick(true), press(0), RoundAction::Finish]);
    assert_eq!(round, flipper(Help::None));
}

fn labels_and_totals(view: &RoundView) -> Vec<(String, Option<u8>)> {
    view.working.rows.iter().map(|row| (Locale::english().of(&row.label).plain(), row.total())).collect()
}

#[test]
fn a_wrong_flip_stands_apart_from_the_right_one_so_that_the_rows_add_up() {
    let round = Round::new(Role::Flipper, board(), Some(Square::new(53)), Help::None);
    let rows = labels_and_totals(&played(round, [press(5)].into_iter().chain(END)).view());
    let expected = [("Before", 41), ("Key", 53), ("Right flip", 28), ("Your flip", 5), ("Now", 44)];
    assert_eq!(rows, expected.map(|(label, total)| (label.into(), Some(total))));
}

#[test]
fn a_loss_does_not_blame_a_cell_that_a_hint_mended() {
    let write = |(index, bit)| {
        RoundAction::Edit(Edit { row: RowName::Value, column: Column::Bit(Bit::new(index)), value: Some(bit) })
    };
    let round = Round::new(Role::Flipper, "44e2b449521b36c3".parse().unwrap(), Some(Square::new(26)), Help::None);
    let rest = [(4, 1), (3, 1), (2, 1), (1, 1), (0, 0)].map(write);
    let round = played(round, [write((5, 0)), RoundAction::Hint].into_iter().chain(rest).chain([press(36)]));
    let round = played(round, END_AND_ASK_WHY);
    assert!(words(&round.view()).contains("(Before, bit 1)"), "{}", words(&round.view()));
}

#[test]
fn the_scratchpad_refuses_what_is_no_square_of_the_board() {
    assert_eq!([" 45", ""].map(|typed| Entry::read_number(typed, Size::EIGHT)), [Ok(Some(45)), Ok(None)]);
    assert!(["101101", "64", "abc"].iter().all(|typed| Entry::read_number(typed, Size::EIGHT).is_err()));
}

#[test]
fn someone_who_reads_by_lines_hears_of_no_mask() {
    let round = Round::new(Role::Flipper, board(), Some(Square::new(41)), Help::Show);
    let point = RoundAction::Highlight(HighlightAction::Point(Some(Square::new(9))));
    let round = played(round, [RoundAction::SetReading(Reading::Lines), point]);
    let walk = played(round.clone(), [RoundAction::Walk(true)]).view().walk.unwrap();
    let last_step = Walk { step: walk.last_step(), ..walk }.view().beats.remove(0).1;
    let said = [
        words(&round.view()),
        Locale::english().all(round.view().caption.into_iter().chain([last_step])).plain(),
        words(&played(round, [press(0)].into_iter().chain(END)).view()),
    ];
    assert!(said.iter().all(|said| said.contains("skipped") && !said.contains("mask")), "{said:?}");
}

#[test]
fn a_loss_shows_where_the_friend_went_and_lays_a_mask_only_when_asked_why() {
    let lost = played(flipper(Help::None), [press(9)].into_iter().chain(END));
    assert_eq!(words(&lost.view()), "Lost. Your friend goes to square 32. The key was under square 1.");
    assert!(lost.view().layers.masks.is_empty());
    let explained = played(lost, [RoundAction::Explain(true)]).view();
    assert_eq!(explained.layers.masks[0].bit, Some(Bit::new(5)));
}

#[test]
fn hints_in_one_way_of_reading_are_not_taken_for_the_others() {
    let scribble = RoundAction::Edit(Edit { row: RowName::Value, column: Column::Total, value: Some(1) });
    let hinted =
        [RoundAction::SetReading(Reading::Lines), scribble, RoundAction::Hint, RoundAction::Hint, RoundAction::Hint];
    let round = played(Round::new(Role::Guesser, board(), None, Help::None), hinted);
    let round = played(round, [press(12)].into_iter().chain(END_AND_ASK_WHY));
    let by_masks = played(round, [RoundAction::SetReading(Reading::Masks)]).view();
    assert!(by_masks.working.rows.iter().flat_map(|row| &row.cells).all(|cell| cell.emphasis != Emphasis::Wrong));
}
