//! The order of the main path, and what solving it stores.

use super::*;
use crate::model::learn::standing::{CourseStanding, step_to_continue};
use crate::model::play::round::RoundAction;
use crate::model::play::setup::SetupAction;
use crate::model::play::warden::WardenAction;
use crate::model::store::format::Format;
use crate::model::store::progress::Progress;
use crate::model::view::reveal::RevealAction;
use crate::model::view::working::{Content, RowName};

/// The presses that get the open problem or game right.
pub fn winning_actions(visit: &StepVisit) -> Vec<StepAction> {
    match &visit.task {
        OpenTask::Problem(exercise) => solution(exercise).into_iter().map(StepAction::Answer).collect(),
        OpenTask::Round(ladder) => [RoundAction::Press(ladder.round.solution.right_square()), RoundAction::Finish]
            .map(StepAction::Round)
            .into(),
        OpenTask::Warden(_) => {
            let hide = WardenAction::Set(SetupAction::Press(Square::new(42)));
            [hide, WardenAction::Done, WardenAction::SendIn].map(StepAction::Warden).into()
        }
    }
}

fn win(visit: &mut StepVisit) -> Vec<ProgressChange> {
    winning_actions(visit).into_iter().flat_map(|action| visit.apply(action)).collect()
}

#[test]
fn the_path_shows_why_before_it_gives_names() {
    let path: Vec<String> = main_path().map(StepId::id).collect();
    let place = |id: &str| path.iter().position(|step| step == id).unwrap();
    let order = ["puzzle/message", "two-squares/send", "four-squares/both", "read/lamps", "flip/switches"];
    assert!(order.into_iter().chain(["binary/cards", "xor/differ"]).map(place).is_sorted());
    assert_eq!(path[path.len() - 3..], ["ladder/recap", "ladder/flipper", "ladder/counted"]);
    assert!(Lesson::in_order().all(|lesson| !lesson.test().is_on_path()));
}

#[test]
fn a_lesson_is_finished_by_its_last_step_and_the_course_goes_on_from_there() {
    let mut progress = Progress::default();
    assert_eq!((step_to_continue(&progress), CourseStanding::of(&progress).next), (None, main_path().next()));
    for step in main_path() {
        assert!(!progress.has_finished(step.lesson.id()), "{step:?}");
        win(&mut visit_to(step, 1)).iter().for_each(|change| progress.apply(change));
        assert_eq!(progress.has_finished(step.lesson.id()), step.ends_lesson(), "{step:?}");
        assert_eq!(step_to_continue(&progress), main_path().skip_while(|&other| other != step).nth(1));
    }
    let standing = CourseStanding::of(&progress);
    assert_eq!((standing.minutes, standing.next), (0, Some(Lesson::Questions.start())));
}

#[test]
fn an_extra_a_miss_and_an_answer_that_was_shown_store_nothing() {
    assert_eq!(win(&mut open("flip", "full", 1)), []);
    assert_eq!(answer(&mut open("four-squares", "both", 1), [LessonAction::Press(Square::new(0))]), []);
    assert_eq!(answer(&mut open("four-squares", "both", 1), [LessonAction::Reveal]), []);
}

#[test]
fn the_last_round_gives_the_counts_alone_and_ends_the_course_once_it_is_seen_to_be_won() {
    let mut visit = open("ladder", "counted", 1);
    let ladder = |visit: &StepVisit| match &visit.task {
        OpenTask::Round(ladder) => ladder.clone(),
        _ => panic!("no round"),
    };
    visit.apply(StepAction::Round(RoundAction::Highlight(HighlightAction::Hold(crate::core::Bit::new(5)))));
    let view = ladder(&visit).view();
    let [counts, rest @ ..] = &view.working.rows[..] else { panic!("no rows") };
    let under_32 = view.layers.board.heads().iter().filter(|head| head.number() >= 32).count();
    assert_eq!((counts.name, counts.cells[0].content, view.caption), (RowName::Heads, Content::Count(under_32), None));
    assert!(rest.iter().all(|row| row.name == RowName::Key || row.total().is_none()));
    win(&mut visit);
    assert_eq!(ladder(&visit).farewell(), None);
    visit.apply(StepAction::Round(RoundAction::Reveal(RevealAction::Finish)));
    assert_eq!(ladder(&visit).farewell().unwrap().sentences[0].id, "learn-solved");
}

#[test]
fn the_pointer_makes_one_hop_for_each_press() {
    let mut visit = open("xor", "differ", 1);
    let layers = |visit: &StepVisit| exercise(visit).scene.layers().unwrap().clone();
    for (index, digit) in [(0, 1), (3, 1), (0, 0)] {
        let from = layers(&visit).pointer.unwrap();
        answer(&mut visit, [write(crate::core::Bit::new(index), digit)]);
        assert_eq!(layers(&visit).hops, [from, Square::new(from.number() ^ 1 << index)]);
    }
}

#[test]
fn the_switches_are_solved_by_any_change_and_can_then_be_played_with() {
    let mut visit = open("flip", "switches", 1);
    assert_eq!(answer(&mut visit, [LessonAction::Switch(SwitchesAction::Turn)]), []);
    assert_eq!(tone(&visit), Some(Tone::Hint));
    let mut changes = Vec::new();
    for coin in Size::EIGHT.squares().skip(1) {
        changes
            .extend(answer(&mut visit, [SwitchesAction::Press(coin), SwitchesAction::Turn].map(LessonAction::Switch)));
        let turned = exercise(&visit).scene.switches().unwrap().layers().turned;
        assert_eq!((turned, tone(&visit)), (coin.into(), Some(Tone::Right)));
    }
    assert_eq!(changes, [ProgressChange::Step(visit.step)]);
}
