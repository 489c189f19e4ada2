use super::counting::CountingAction;
use super::examples::{self, HiddenKey};
use super::reader::{BoardReader, ReaderAction};
use super::reason::{Reason, ReasonAction, ReasonTask};
use super::targets::{LAYOUTS, Targets};
use super::trial::PlanChoice;
use crate::core::{Basis, Dice, Size, Square};
use crate::model::basics::message::Parity;
use crate::model::contract::Model;
use crate::model::learn::standing::CourseStanding;
use crate::model::links::course::Lesson;
use crate::model::store::format::Format;
use crate::model::store::progress::Progress;
use crate::model::tests::truth::assert_true_of;
use crate::model::view::switches::SwitchesAction;
use crate::text::Locale;
use strum::VariantArray;

#[test]
fn the_lamps_and_the_pointer_follow_each_coin_that_is_turned() {
    let mut reader = BoardReader::new(Dice::new(1).board(Size::EIGHT));
    for square in Size::EIGHT.squares() {
        reader.apply(ReaderAction::Turn(square));
        assert_true_of(&reader.layers(), Some(&reader.working()), []);
    }
}

#[test]
fn on_two_squares_the_right_coin_moves_the_pointer_and_the_left_does_not() {
    let pointers = [0, 1, 0, 1].into_iter().scan(examples::two_squares(), |reader, coin| {
        reader.apply(ReaderAction::Turn(Square::new(coin)));
        reader.layers().pointer.map(Square::number)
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

/// The moves that solve the screen that is open.
fn right_moves(reason: &Reason) -> Vec<ReasonAction> {
    match reason.task {
        ReasonTask::Flip(switches) => {
            let flip = Basis::quadrant(switches.board.size()).flip_for(&switches.board, switches.key.unwrap());
            vec![ReasonAction::Switch(SwitchesAction::Press(flip))]
        }
        ReasonTask::Guess(counting) => {
            let (board, basis) = (counting.layers().board, Basis::quadrant(Size::FOUR));
            let count = |bit| CountingAction::Say(Parity::of(basis.masks().count(&board, bit)));
            let press = CountingAction::Press(basis.pointed(&board));
            Size::FOUR.bits().map(count).chain([press]).map(ReasonAction::Count).collect()
        }
    }
}

#[test]
fn each_screen_of_how_waits_for_a_move_and_all_of_it_takes_at_most_300_words_with_no_binary() {
    let (english, mut progress) = (Locale::english(), Progress::default());
    let mut reason = Reason::new(Dice::new(2).board(Size::EIGHT), Square::new(42));
    reason.follow(&progress.clone().into());
    let mut said = Vec::new();
    for _ in 0..Reason::SCREENS {
        for action in right_moves(&reason) {
            assert!(!reason.is_solved());
            said.extend(reason.words());
            reason.apply(action).iter().for_each(|change| progress.apply(change));
        }
        assert!(reason.is_solved());
        said.extend(reason.feedback().unwrap().sentences);
        reason.apply(ReasonAction::Next);
    }
    said.sort_by_key(|line| line.id.clone());
    said.dedup_by_key(|line| line.id.clone());
    let text = Vec::from_iter(said.iter().map(|line| english.of(line).plain())).join(" ");
    assert!(text.split_whitespace().count() <= 300, "{} words", text.split_whitespace().count());
    assert!(!text.contains("reason-"), "a line is missing: {text}");
    assert!(!text.contains("binary") && !text.contains("XOR") && !text.contains(char::is_numeric), "{text}");
    assert_eq!(CourseStanding::of(&progress).next, Some(Lesson::Binary.start()));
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

#[test]
fn every_plan_has_a_name_a_rule_and_its_luck_in_words() {
    for choice in PlanChoice::VARIANTS {
        for line in ["name", "rule", "wins"].map(|line| choice.line(line)) {
            assert!(!Locale::english().of(&line).plain().contains("plan-"), "{line:?}");
        }
    }
}
