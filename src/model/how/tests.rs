use super::examples::{self, HiddenKey};
use super::reader::{BoardReader, ReaderAction};
use super::reason::{Reason, ReasonAction, ReasonFigure};
use super::targets::{LAYOUTS, Targets};
use crate::core::{Basis, Dice, Size, Square};
use crate::model::contract::Model;
use crate::model::tests::truth::assert_true_of;
use crate::model::view::switches::SwitchesAction;
use crate::model::view::working::Emphasis;

#[test]
fn a_turned_coin_changes_the_count_of_each_mask_over_it_and_no_other() {
    let mut reader = BoardReader::new(Dice::new(1).board(Size::EIGHT));
    for square in Size::EIGHT.squares() {
        reader.apply(ReaderAction::Turn(square));
        let (layers, working) = reader.narrowing();
        assert_true_of(&layers, Some(&working), []);
        let rows = reader.change().1.rows;
        for (bit, (before, after)) in Size::EIGHT.bits().zip(rows[1].cells.iter().zip(&rows[2].cells)) {
            let is_under = Basis::quadrant(Size::EIGHT).masks().mask(bit).contains(square);
            assert_eq!((before.content != after.content, after.emphasis == Emphasis::Picked), (is_under, is_under));
        }
    }
}

#[test]
fn on_two_squares_the_right_coin_moves_the_pointer_and_the_left_does_not() {
    let pointers = [0, 1, 0, 1].into_iter().scan(examples::two_squares(), |reader, coin| {
        reader.apply(ReaderAction::Turn(Square::new(coin)));
        reader.narrowing().0.pointer.map(Square::number)
    });
    assert_eq!(Vec::from_iter(pointers), [1, 0, 0, 1]);
}

#[test]
fn the_guesser_of_the_article_sees_no_mark_and_a_board_that_points_at_the_key() {
    for key in Size::EIGHT.squares() {
        let [flipper, guesser] = HiddenKey(key).two_views();
        assert_eq!((flipper.board, Basis::quadrant(Size::EIGHT).pointed(&guesser.board)), (guesser.board, key));
        assert!(guesser.marked().is_empty());
        let (layers, working) = HiddenKey(key).in_numbers();
        assert_true_of(&layers, Some(&working), []);
        assert_eq!(layers.flips, flipper.turned);
    }
}

#[test]
fn the_reason_ends_on_the_flip_that_was_played_whatever_was_pressed_on_the_way() {
    let mut dice = Dice::new(2);
    let board = dice.board(Size::EIGHT);
    for key in Size::EIGHT.squares() {
        let mut reason = Reason::new(board, key);
        while reason.place + 1 < Reason::SCREENS {
            reason.apply(ReasonAction::Read(ReaderAction::Turn(dice.square(Size::EIGHT))));
            reason.apply(ReasonAction::Switch(SwitchesAction::Press(dice.square(Size::EIGHT))));
            reason.apply(ReasonAction::Next);
            reason.apply(ReasonAction::Next);
        }
        reason.apply(ReasonAction::Next);
        let ReasonFigure::Switches(switches) = reason.figure() else { panic!("no switches") };
        assert_eq!((switches.board, switches.coin()), (board, Basis::quadrant(Size::EIGHT).flip_for(&board, key)));
        assert!(switches.has_reached_key());
    }
}

#[test]
fn each_target_is_reached_by_three_flips_so_no_choice_of_targets_suits_more_than_six_layouts() {
    let suited = |targets: Targets| LAYOUTS.into_iter().filter(|&layout| targets.suits(layout)).count();
    assert_eq!(suited(Targets::default()), 6);
    for toggled in 0..=u8::MAX {
        let mut targets = Targets::default();
        LAYOUTS.into_iter().filter(|layout| toggled >> layout & 1 == 1).for_each(|layout| targets.toggle(layout));
        let flips = LAYOUTS.into_iter().flat_map(|layout| targets.reached_from(layout)).count();
        assert_eq!(flips, 3 * LAYOUTS.into_iter().filter(|&layout| targets.contains(layout)).count());
        assert!(suited(targets) <= 6, "{targets:?}");
    }
}
