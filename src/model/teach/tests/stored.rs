//! Homework and results in storage: released versions, two tabs, damage, and no room.

use super::homework::HomeworkTab;
use super::results::ResultsTab;
use super::*;
use crate::model::links::homework::HomeworkLink;
use crate::model::store::device::StorageTrouble;
use crate::model::store::format::{Format, Receipt};
use crate::model::store::homework::{HomeworkChange, PupilWork, StoredHomework};
use crate::model::store::results::Markbook;
use crate::model::store::storage::Storage;
use crate::model::teach::code_scanner::{FoundCode, find};
use crate::model::teach::homework::HomeworkStage;
use crate::model::teach::homework_setup::{HomeworkSetup, HomeworkSetupAction};
use crate::model::teach::results::ResultsAction;
use crate::model::tests::storage::FakeStorage;
use crate::model::tests::tab::TestTab;

// Devices hold these. If a test of one fails, mend the code, never the fixture.
const HOMEWORK_1: &str = include_str!("../../../../tests/fixtures/homework/version-1.json");
const RESULTS_1: &str = include_str!("../../../../tests/fixtures/results/version-1.json");
const RESULTS_2: &str = include_str!("../../../../tests/fixtures/results/version-2.json");
const RESULTS_3: &str = include_str!("../../../../tests/fixtures/results/version-3.json");
const CODES_1: &str = include_str!("../../../../tests/fixtures/result-codes/version-1.txt");

/// Runs both as if at one moment: the second writes over the first without having seen it.
fn at_once(device: &FakeStorage, first: impl FnOnce(), second: impl FnOnce()) {
    let before = device.texts.borrow().clone();
    first();
    device.texts.replace(before);
    second();
}

#[test]
fn homework_of_version_1_opens_whole() {
    let mut homework = HomeworkTab::on(&FakeStorage::holding("homework", HOMEWORK_1), 1, WEEK);
    assert_eq!((homework.known_names(), homework.tab.store.trouble), (vec!["Ada".into()], None));
    homework.start("ada");
    assert_eq!((homework.question().place, homework.question().answer()), (1, Ok(13)));
    assert_eq!(homework.finish().answers[0], 61);
}

#[test]
fn homework_under_a_name_that_was_never_tidied_keeps_its_problems() {
    for (stored, typed) in [("O’Neil", "O'Neil"), ("Jose\u{301}", "José")] {
        let mut homework =
            HomeworkTab::on(&FakeStorage::holding("homework", &HOMEWORK_1.replace("Ada", stored)), 1, WEEK);
        homework.start(typed);
        assert_eq!(homework.question().problem, WEEK.problems(&PupilName::new(stored).unwrap())[1]);
        let hand_in = homework.finish();
        assert_eq!(hand_in.name.as_str(), stored);
        assert_eq!(find(&hand_in.to_string()).next(), Some((1, FoundCode::Whole(hand_in))));
    }
}

#[test]
fn results_of_every_version_open_whole() {
    for (text, name) in [(RESULTS_1, "Ada"), (RESULTS_2, "Ada King")] {
        let results = ResultsTab::on(&FakeStorage::holding("results", text), 1);
        let codes: Vec<String> = results.page.markbook.rows().iter().rev().map(|row| row.hand_in.to_string()).collect();
        assert_eq!(codes, CODES_1.lines().collect::<Vec<_>>());
        assert_eq!((results.names(), results.tab.store.trouble), (vec![name.into()], None));
        assert_eq!(results.class().score(None).right, 2);
    }
}

#[test]
fn results_are_written_as_version_3() {
    let written = Markbook::read(RESULTS_3).unwrap().data.write(&[Receipt { tab: 7, changes: 4 }]);
    let [written, sample] = [&written, RESULTS_3].map(|text| text.parse::<serde_json::Value>().unwrap());
    assert_eq!(written, sample);
}

#[test]
fn two_tabs_of_one_pupil_follow_each_other_to_one_code() {
    for is_at_once in [false, true] {
        let device = FakeStorage::default();
        let [mut one, mut other] = [1, 2].map(|number| HomeworkTab::on(&device, number, WEEK));
        one.start("Ada");
        other.start("Ada");
        if is_at_once {
            at_once(&device, || one.answer(1), || other.answer(2));
        } else {
            one.answer(2);
            other.answer(1);
        }
        one.tab.hear_of_change(&mut one.page);
        assert_eq!((one.given(), other.given()), (Some(2), Some(2)));
        let hand_in = other.finish();
        one.tab.hear_of_change(&mut one.page);
        assert!(matches!(one.page.stage(), HomeworkStage::Finished(it) if it == hand_in));
    }
}

#[test]
fn codes_loaded_in_two_tabs_at_one_moment_add_up() {
    let device = FakeStorage::default();
    let [mut one, mut other] = [1, 2].map(|number| ResultsTab::on(&device, number));
    at_once(&device, || drop(one.load_names(&["Ada"])), || drop(other.load_names(&["Bo"])));
    one.tab.hear_of_change(&mut one.page);
    assert_eq!(ResultsTab::on(&device, 3).names(), ["Ada", "Bo"]);
}

#[test]
fn codes_loaded_while_storage_was_full_are_added_to_another_tabs() {
    let device = FakeStorage::default();
    let [mut one, mut other] = [1, 2].map(|number| ResultsTab::on(&device, number));
    device.is_full.set(true);
    one.load_names(&["Ada"]);
    assert_eq!((one.names(), one.tab.store.trouble), (vec!["Ada".into()], Some(StorageTrouble::NotSaving)));
    device.is_full.set(false);
    other.load_names(&["Bo"]);
    one.load_names(&["Cy"]);
    assert_eq!(one.tab.store.trouble, None);
    assert_eq!(ResultsTab::on(&device, 3).names(), ["Ada", "Bo", "Cy"]);
}

#[test]
fn one_damaged_result_hides_no_other() {
    for damaged in [RESULTS_1, RESULTS_2].map(|text| text.replace("KNVST", "KNVSX")) {
        let device = FakeStorage::holding("results", &damaged);
        let mut results = ResultsTab::on(&device, 1);
        assert_eq!(
            (results.names().len(), results.tab.store.trouble),
            (1, Some(StorageTrouble::SetAside { is_rest_here: true }))
        );
        results.load_names(&["Bo"]);
        assert_eq!(ResultsTab::on(&device, 2).names().len(), 2);
        assert_eq!(device.get("results-kept-1"), Ok(Some(damaged)));
    }
}

#[test]
fn damaged_homework_is_copied_aside_and_saving_goes_on() {
    let with_entry = |entry: &str| HOMEWORK_1.replace("\"entries\":[", &format!("\"entries\":[{entry},"));
    let stuck = PupilWork { is_reviewing: true, ..work_of("Cy") };
    for (damaged, whole) in [
        (HOMEWORK_1[..100].to_owned(), vec!["Bo"]),
        (with_entry(r#"{"name":7}"#), vec!["Bo", "Ada"]),
        (with_entry(&serde_json::to_string(&stuck).unwrap()), vec!["Bo", "Ada"]),
    ] {
        let device = FakeStorage::holding("homework", &damaged);
        let mut homework = HomeworkTab::on(&device, 1, WEEK);
        assert_eq!(homework.tab.store.trouble, Some(StorageTrouble::SetAside { is_rest_here: whole.len() > 1 }));
        homework.start("Bo");
        assert_eq!(HomeworkTab::on(&device, 2, WEEK).known_names(), whole);
        assert_eq!(device.get("homework-kept-1"), Ok(Some(damaged)));
    }
}

#[test]
fn what_a_newer_version_stored_is_left_alone() {
    let newer = r#"{"version":9,"pupils":{}}"#;
    let device = FakeStorage::holding("homework", newer);
    device.set("results", newer).unwrap();
    let (mut homework, mut results) = (HomeworkTab::on(&device, 1, WEEK), ResultsTab::on(&device, 2));
    homework.start("Ada");
    homework.finish();
    results.load_names(&["Ada"]);
    assert_eq!([homework.tab.store.trouble, results.tab.store.trouble], [Some(StorageTrouble::Newer); 2]);
    assert!(device.texts.borrow().values().all(|text| text == newer));
}

fn work_of(name: &str) -> PupilWork {
    PupilWork::new(WEEK.for_pupils().to_string(), PupilName::new(name).unwrap())
}

#[test]
fn no_work_is_deleted_to_make_room() {
    let mut stored = StoredHomework::default();
    for number in 0..300 {
        stored.apply(&HomeworkChange::Save(PupilWork {
            answers: vec![1; PROBLEMS],
            ..work_of(&format!("Pupil {number}"))
        }));
    }
    let mut homework = HomeworkTab::on(&FakeStorage::holding("homework", &stored.write(&[])), 1, WEEK);
    homework.start("Ada");
    assert_eq!(homework.known_names().len(), 301);
}

#[test]
fn homework_that_was_set_is_there_in_a_new_tab_beside_new_problems() {
    let device = FakeStorage::default();
    let open = |tab: &mut TestTab<_>| tab.open(|context| HomeworkSetup::open(HomeworkLink::default(), context));
    let mut tab = TestTab::on(&device, 1);
    let mut setup = open(&mut tab);
    tab.apply(&mut setup, HomeworkSetupAction::Size(Size::FOUR));
    tab.apply(&mut setup, HomeworkSetupAction::Copied);
    let sent = setup.assignment;

    let mut tab = TestTab::on(&device, 2);
    let mut setup = open(&mut tab);
    assert_eq!((setup.assignment, setup.set_before()), (sent, vec![]));
    tab.apply(&mut setup, HomeworkSetupAction::NewProblems);
    tab.apply(&mut setup, HomeworkSetupAction::Size(Size::EIGHT));
    assert!(setup.assignment.seed != sent.seed && setup.set_before() == [sent]);
}

#[test]
fn version_3_of_the_results_opens_whole() {
    let device = FakeStorage::holding("results", RESULTS_3);
    let mut results = ResultsTab::on(&device, 1);
    assert_eq!((results.page.markbook.rows().len(), results.page.markbook.homework_set().count()), (1, 1));
    results.act(ResultsAction::UndoClear);
    assert_eq!((results.names(), results.tab.store.trouble), (vec!["Ada King".into()], None));
}
