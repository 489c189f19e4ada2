//! Tonight, the worked boards, and the way on from Train's index.

use super::*;
use crate::model::contract::PageContext;
use crate::model::links::role::Role;
use crate::model::links::train::{Day, TONIGHT_ID, TonightScreen, TrainRoute};
use crate::model::solution::Deal;
use crate::model::train::next::next_page;
use crate::model::train::pictures::{self, WorkedBoard};
use crate::model::train::tonight::{TonightAction, TonightVisit};
use crate::model::view::settings::Reading;

fn opener(screen: TonightScreen) -> impl Fn(&mut PageContext<'_, Progress>) -> TonightVisit {
    move |context| TonightVisit::open(screen, context)
}

fn quiz(visit: &TonightVisit) -> &Quiz {
    visit.quiz.as_ref().unwrap()
}

fn said(visit: &TonightVisit) -> String {
    english(quiz(visit).feedback().unwrap().sentences)
}

fn answer(visit: &mut TonightVisit, slip: u8) {
    for input in answering(quiz(visit), slip) {
        visit.apply(TonightAction::Quiz(input));
    }
}

/// The two rules as they are printed, with no XOR in them.
fn by_the_card(board: &Board, key: Square, axis: Axis) -> u8 {
    let is_odd = |&number: &u8| LineId { axis, number }.is_odd(board);
    let pointed = match (1..=3).filter(is_odd).collect::<Vec<_>>()[..] {
        [one] => one,
        [one, other] => 6 - one - other,
        _ => 0,
    };
    match (pointed, Size::FOUR.line_of(axis, key)) {
        (one, other) if one == other => 0,
        (0, other) | (other, 0) => other,
        (one, other) => 6 - one - other,
    }
}

#[test]
fn the_rules_on_the_card_find_the_flip() {
    let mut dice = Dice::new(26);
    for task in (0..2000).map(|_| Deal::random(Role::Flipper, Size::FOUR, &mut dice)) {
        let key = task.key.unwrap();
        let [row, column] = Axis::BOTH.map(|axis| by_the_card(&task.board, key, axis));
        assert_eq!(Basis::quadrant(Size::FOUR).flip_for(&task.board, key), Size::FOUR.at(row, column));
    }
}

#[test]
fn a_worked_board_says_what_it_shows() {
    let WorkedBoard { layers, reading, flipping } = TonightScreen::Flip.example();
    assert_eq!(
        english(reading),
        "Rows 1 and 3 count odd, so row 2. Of columns 1 to 3, only column 3 is odd. \
         The board points at row 2, column 3."
    );
    assert_eq!(
        english(flipping),
        "Row 2 and the key’s row 2 give 0. Column 3 and the key’s column 1 give 2. The flip is in row 0, column 2."
    );
    assert_eq!(layers.odd_lines, [(Axis::Row, 1), (Axis::Row, 3), (Axis::Column, 3)]);
    let [pointer, key, flip] = [(2, 3), (2, 1), (0, 2)].map(|(row, column)| Size::FOUR.at(row, column));
    assert_eq!((layers.pointer, layers.key, layers.flips), (Some(pointer), Some(key), flip.into()));
}

#[test]
fn a_miss_stays_until_it_is_dismissed_and_a_hinted_answer_counts() {
    for screen in [TonightScreen::Guesser, TonightScreen::Flipper] {
        let mut visit = TestTab::alone().open(opener(screen));
        for slip in 1..16 {
            let missed = quiz(&visit).question.clone();
            answer(&mut visit, slip);
            visit.apply(TonightAction::AnotherBoard);
            assert_eq!((&quiz(&visit).question, visit.is_solved()), (&missed, false));
            assert!(said(&visit).starts_with("Missed.") && !said(&visit).contains("XOR"), "{}", said(&visit));
            visit.apply(TonightAction::Quiz(QuizAction::Dismiss));
            assert_ne!(quiz(&visit).question, missed);
        }
        visit.apply(TonightAction::Quiz(QuizAction::Hint));
        assert!(!said(&visit).contains("XOR"), "{}", said(&visit));
        answer(&mut visit, 0);
        assert!(visit.is_solved());
        visit.apply(TonightAction::AnotherBoard);
        assert_eq!(quiz(&visit).given(), None);
    }
}

#[test]
fn a_board_is_still_there_after_a_look_at_the_method() {
    let mut tab = TestTab::alone();
    let mut visit = tab.open(opener(TonightScreen::Flipper));
    answer(&mut visit, 1);
    tab.leave(&visit);
    let method = tab.open(opener(TonightScreen::Flip));
    tab.leave(&method);
    assert_eq!(tab.open(opener(TonightScreen::Flipper)).quiz, visit.quiz);
}

#[test]
fn it_is_done_only_once_both_tasks_are_solved() {
    let mut tab = TestTab::alone();
    tab.open(opener(TonightScreen::Guests));
    for screen in [TonightScreen::Flipper, TonightScreen::Guesser] {
        assert!(!tab.store.data.has_met(TONIGHT_ID));
        let mut visit = tab.open(opener(screen));
        let right = answering(quiz(&visit), 0).remove(0);
        tab.apply(&mut visit, TonightAction::Quiz(right));
    }
    assert!(tab.store.data.has_met(TONIGHT_ID));
    assert_eq!(english([Day::how_many_met(&tab.store.data)]), "0 of 7 goals met.");
}

#[test]
fn the_index_leads_to_tonight_then_to_each_day_then_to_a_drill_for_the_table() {
    let mut progress = Progress::default();
    assert_eq!(next_page(&progress), TrainRoute::Tonight(TonightScreen::Table));
    progress.apply(&ProgressChange::Met(TONIGHT_ID));
    for &day in Day::VARIANTS {
        assert_eq!(next_page(&progress), TrainRoute::Day(day));
        progress.apply(&ProgressChange::Met(day.id()));
    }
    assert_eq!(next_page(&progress), TrainRoute::Drill(Drill::new(Skill::OddEven, None)));

    let mut past_tonight = Progress::default();
    past_tonight.apply(&ProgressChange::Met(Day::Triples.id()));
    assert_eq!(next_page(&past_tonight), TrainRoute::Day(Day::Totals));
}

#[test]
fn a_triple_cannot_be_read_as_one_number() {
    let working = english(Problem::Total(vec![7, 2]).working(Reading::Lines));
    assert_eq!(working, "In the triple (2,\u{a0}5,\u{a0}7), any two give the third: 7 XOR 2 = 5.");
}

#[test]
fn the_picture_of_corner_0_has_it_at_the_far_left_as_its_words_do() {
    let DrillFigure::Board(layers) = pictures::of_day(Day::Corner) else { panic!("no board") };
    assert!(english([Day::Corner.briefing().method]).contains("the far corner on your left"));
    assert_eq!((layers.notes[0].0, english([layers.notes[0].1.clone()])), (Square::new(0), "0".into()));
}
