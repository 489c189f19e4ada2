//! What counts as a miss for a star, and what one leaves on screen.

use super::*;
use crate::core::Bit;
use crate::model::learn::figure::Figure;
use crate::model::view::working::{Emphasis, Row, RowName};

/// Each of the three problems of each lesson, untouched.
fn star_problems() -> impl Iterator<Item = StepVisit> {
    let draws = || (0..3).flat_map(|star| (0..4).map(move |seed| Draw { seed, star, skipped: 0 }));
    star_steps().flat_map(move |step| draws().map(move |draw| StepVisit::new(step, draw)))
}

fn has_lost_the_star(visit: &StepVisit) -> bool {
    visit.stars.as_ref().unwrap().has_missed
}

#[test]
fn a_wrong_row_is_shown_and_marked_under_the_right_one() {
    let mut visit = open("xor", "stars", 7);
    let right = exercise(&visit).scene.solution.bits;
    let written = right.toggled(Bit::new(2));
    answer(&mut visit, written.ones().map(|bit| write(bit, 1)).chain([LessonAction::Check]));
    let [.., answer, yours] = &exercise(&visit).scene.working.as_ref().unwrap().rows[..] else { panic!("no rows") };
    let marked = |row: &Row| row.cells.iter().filter(|cell| cell.emphasis == Emphasis::Wrong).count();
    assert_eq!((answer.total(), marked(answer)), (Some(right.number()), 0));
    assert_eq!((yours.name, yours.total(), marked(yours)), (RowName::Yours, Some(written.number()), 1));
}

#[test]
fn every_miss_shows_what_was_given_and_leaves_the_right_answer_unmarked() {
    for mut visit in star_problems() {
        miss(&mut visit);
        let (scene, link) = (&exercise(&visit).scene, visit.link());
        let rows = || scene.working.iter().flat_map(|working| &working.rows);
        let is_marked = |row: &&Row| row.cells.iter().any(|cell| cell.emphasis == Emphasis::Wrong);
        assert!(rows().filter(is_marked).all(|row| row.name == RowName::Yours), "{link}");
        let boards = match &scene.figure {
            Figure::Plan(plan) => (0..4).map(|corner| plan.layers(corner)).collect(),
            _ => Vec::from_iter(scene.layers().cloned()),
        };
        for board in &boards {
            let right = if scene.layers().is_some() { scene.solution.square } else { board.pointer };
            assert!(right.is_none_or(|right| !board.wrong.contains(right)), "{link}");
        }
        let is_said = exercise(&visit).feedback().unwrap().sentences.iter().any(|said| said.id == "learn-gave");
        let is_crossed = boards.iter().any(|board| !board.wrong.is_empty());
        assert!(is_said || is_crossed || rows().any(|row| is_marked(&row)), "{link}");
    }
}

#[test]
fn the_explanation_of_a_miss_stays_while_the_masks_are_looked_at() {
    let bit = Bit::new(1);
    for mut visit in star_problems() {
        miss(&mut visit);
        let explanation = exercise(&visit).feedback();
        for look in [HighlightAction::Preview(Some(bit)), HighlightAction::Preview(None), HighlightAction::Hold(bit)] {
            answer(&mut visit, [LessonAction::Highlight(look)]);
            assert_eq!(exercise(&visit).feedback(), explanation, "{}", visit.link());
        }
    }
}

#[test]
fn an_empty_or_plainly_binary_entry_is_asked_for_again_and_costs_no_star() {
    for mut visit in star_problems() {
        let scene = &exercise(&visit).scene;
        let entries = match scene.control {
            Control::Number if scene.shows_bits() => vec!["", " ", "0110"],
            Control::Number => vec!["", " "],
            // A row of zeros, or no square, is sometimes the answer.
            _ if solution(exercise(&visit)) == [LessonAction::Check] => continue,
            control if control.waits_for_check() => vec![""],
            _ => continue,
        };
        for entry in entries {
            answer(&mut visit, [LessonAction::Type(entry.into()), LessonAction::Check]);
            assert_eq!((tone(&visit), has_lost_the_star(&visit)), (Some(Tone::Hint), false), "{}", visit.link());
        }
        solve(&mut visit);
        assert_eq!(visit.stars.unwrap().results, [true]);
    }
}

#[test]
fn a_number_is_taken_for_binary_only_where_bits_are_shown() {
    let mut visit = visit_to(StepId::named("why-64", "five"), 1);
    answer(&mut visit, [LessonAction::Type("100".into()), LessonAction::Check]);
    assert_eq!(tone(&visit), Some(Tone::Wrong));
}
