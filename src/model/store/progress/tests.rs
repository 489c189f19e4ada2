use super::{KEPT_NAMES, KEPT_ROUNDS, KEPT_RUNS, MAX_FILE_BYTES, Progress, ProgressChange, Pursuit, Run, Settings};
use crate::model::links::course::{Lesson, StepId};
use crate::model::links::role::Help;
use crate::model::store::device::{DeviceStore, StorageTrouble};
use crate::model::store::format::{Format, Unreadable};
use crate::model::store::storage::Storage;
use crate::model::tests::storage::FakeStorage;
use crate::model::view::settings::Reading;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/progress/version-1.json");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/progress/version-2.json");
const VERSION_3: &str = include_str!("../../../../tests/fixtures/progress/version-3.json");
const VERSION_4: &str = include_str!("../../../../tests/fixtures/progress/version-4.json");

fn holding(text: &str) -> FakeStorage {
    FakeStorage::holding("progress", text)
}

fn open(storage: &FakeStorage, tab: u32) -> DeviceStore<Progress> {
    DeviceStore::open(storage.clone(), tab)
}

fn import(text: &str) -> Vec<ProgressChange> {
    vec![ProgressChange::Import(Progress::import(text).unwrap().into())]
}

fn win(id: usize) -> Vec<ProgressChange> {
    vec![ProgressChange::Round { id: id.to_string(), role: "flipper", won: true, helped: false }]
}

#[test]
fn version_1_opens_whole() {
    let progress = Progress::import(VERSION_1).unwrap();
    assert_eq!(
        progress.settings,
        Settings {
            help: Help::Guide,
            reading: Reading::Lines,
            train_reading: Reading::Lines,
            numbers: true,
            pieces: true,
            table: false
        }
    );
    assert_eq!((progress.tally("flipper").won, progress.record("triples").runs.len()), (4, 2));
    assert_eq!((progress.has_finished("two-squares"), progress.has_finished("xor")), (true, false));
    assert!(progress.has_scored("flipper 0200000000000000 42") && progress.was_helped("guesser c9f1 0"));
}

#[test]
fn version_2_is_version_1_with_stars_sittings_and_the_table() {
    let mut progress = Progress::import(VERSION_1).unwrap();
    let stars = |stars| ProgressChange::Stars { lesson: "puzzle", stars };
    for change in [stars(3), stars(2), ProgressChange::Met("triples"), ProgressChange::Table(true)] {
        progress.apply(&change);
    }
    assert_eq!((progress.stars("puzzle"), progress.has_met("triples")), (3, true));
    assert_eq!(Progress::import(VERSION_2), Ok(progress));
}

fn solved(lesson: &str, step: &str) -> ProgressChange {
    ProgressChange::Step(StepId::named(lesson, step))
}

#[test]
fn version_3_is_version_2_with_steps_and_stars_that_finish_nothing() {
    let mut progress = Progress::import(VERSION_2).unwrap();
    for change in [solved("odd-even", "count"), ProgressChange::Stars { lesson: "xor", stars: 2 }] {
        progress.apply(&change);
    }
    let standing = |lesson| (progress.has_finished(lesson), progress.stars(lesson));
    assert_eq!(
        ["puzzle", "two-squares", "odd-even", "xor"].map(standing),
        [(true, 3), (true, 0), (false, 0), (false, 2)]
    );
    assert_eq!(Progress::import(VERSION_3), Ok(Progress { last: Some(Pursuit::Days), ..progress }));
}

#[test]
fn version_4_is_version_3_with_dated_practice_what_was_last_done_and_more_settings() {
    let progress = Progress::import(VERSION_4).unwrap();
    assert_eq!(progress.export(), VERSION_4.trim());
    assert_eq!(progress.days_of("practice-8")[0].total, Run { right: 11, missed: 1, millis: 402_000 });
    assert_eq!(Progress::import(VERSION_3), Ok(Progress { days: Vec::new(), ..progress }));
    let by_masks = VERSION_3.replace("lines", "masks");
    for (drill, reading) in [("triples", Reading::Lines), ("read-board-8", Reading::Masks)] {
        let text = by_masks
            .replace(r#""drill":"triples""#, &format!(r#""drill":"{drill}""#))
            .replace("21", "2")
            .replace("17", "1");
        assert_eq!(Progress::import(&text).unwrap().settings.train_reading, reading);
    }
}

#[test]
fn steps_solved_in_two_tabs_finish_their_lesson() {
    let storage = FakeStorage::default();
    let (mut one, mut other) = (open(&storage, 1), open(&storage, 2));
    one.record(vec![solved("odd-even", "inside")]);
    assert!(!one.data.has_finished("odd-even") && !one.data.is_empty());
    other.record(vec![solved("odd-even", "count")]);
    assert!(open(&storage, 3).data.has_finished("odd-even"));
}

#[test]
fn there_is_room_for_every_step_of_the_path() {
    assert!(Lesson::in_order().flat_map(Lesson::path).count() <= KEPT_NAMES);
}

#[test]
fn settings_and_help_leave_progress_empty() {
    let mut progress = Progress::default();
    progress.apply(&ProgressChange::Table(true));
    progress.apply(&ProgressChange::Helped("1".into()));
    assert!(progress.is_empty());
    progress.apply(&win(1)[0]);
    assert!(!progress.is_empty());
}

#[test]
fn help_taken_in_another_tab_counts() {
    let storage = FakeStorage::default();
    let (mut one, mut other) = (open(&storage, 1), open(&storage, 2));
    other.record(vec![ProgressChange::Helped("1".into())]);
    one.record(win(1));
    one.record(win(2));
    let tally = one.data.tally("flipper");
    assert_eq!((tally.won, tally.unhelped), (2, 1));
}

#[test]
fn a_tab_that_was_overwritten_makes_its_change_again_once() {
    let storage = holding(VERSION_2);
    let (mut one, mut other) = (open(&storage, 1), open(&storage, 2));
    let run = || vec![ProgressChange::Run { drill: "xor".into(), run: Run { right: 3, missed: 0, millis: 9 } }];
    one.record(run());
    // The other tab has not yet been shown that write.
    storage.set("progress", VERSION_2).unwrap();
    other.record(run());
    for _ in 0..2 {
        one.refresh();
        other.refresh();
    }
    assert_eq!(open(&storage, 3).data.record("xor").runs.len(), 2);

    other.record(vec![ProgressChange::Reset]);
    one.refresh();
    assert!(one.data.is_empty());
}

#[test]
fn what_was_cleared_or_saved_long_ago_does_not_come_back() {
    let storage = FakeStorage::default();
    let mut store = open(&storage, 1);
    store.record(win(1));
    storage.remove("progress").unwrap();
    store.refresh();
    assert!(store.data.is_empty());

    store.record(win(2));
    storage.now.set(60_000.0);
    storage.set("progress", VERSION_3).unwrap();
    store.refresh();
    assert_eq!(*store.data, Progress::import(VERSION_3).unwrap());
}

#[test]
fn an_import_near_the_limit_has_room_to_grow() {
    let ids = |count: usize| (0..count).map(|id| format!(r#""{id:0100}","#)).collect::<String>();
    let file = VERSION_1.replace(r#""lessons":["#, &format!(r#""lessons":[{}"#, ids(2535)));
    assert!((MAX_FILE_BYTES - 1000..MAX_FILE_BYTES).contains(&file.len()));
    let storage = FakeStorage::default();
    let mut store = open(&storage, 1);
    store.record(import(&file));
    (0..300).for_each(|id| store.record(win(id)));
    let reopened = open(&storage, 2);
    assert_eq!((reopened.trouble, reopened.data.tally("flipper").won), (None, 304));
}

#[test]
fn an_import_says_when_it_was_not_saved() {
    let storage = FakeStorage::default();
    storage.is_full.set(true);
    let mut store = open(&storage, 1);
    store.record(import(VERSION_2));
    assert_eq!(store.trouble, Some(StorageTrouble::NotSaving));
    assert_eq!(store.data.stars("puzzle"), 3);
}

#[test]
fn a_reset_clears_the_data_kept_aside() {
    let storage = holding("{oops");
    let mut store = open(&storage, 1);
    store.record(vec![ProgressChange::Reset]);
    assert_eq!((store.trouble, store.kept_aside(), storage.texts.borrow().len()), (None, vec![], 1));
}

#[test]
fn bad_files_name_their_cause() {
    assert_eq!(Progress::import("hello"), Err(Unreadable::NotOurs));
    assert_eq!(Progress::import("{}"), Err(Unreadable::NotOurs));
    assert_eq!(Progress::import(&" ".repeat(MAX_FILE_BYTES + 1)), Err(Unreadable::TooLarge));
    assert_eq!(Progress::import(&VERSION_1[..60]), Err(Unreadable::Damaged));
    assert_eq!(Progress::import(&VERSION_1.replace(":5,", ":-5,")), Err(Unreadable::Damaged));
    assert_eq!(
        Progress::import(r#"{"format":"impossible-chessboard","version":9}"#),
        Err(Unreadable::Newer { version: 9 })
    );
    for (true_part, false_part) in [
        (r#""won":4"#, r#""won":4294967295"#),
        (r#""unhelped":2"#, r#""unhelped":5"#),
        (r#""stars":3"#, r#""stars":4"#),
        (r#""right":17"#, r#""right":4294967295"#),
        ("[0,0,4]", "[0,0,200]"),
        ("guesser c9f1", "guesser\u{a0}c9f1"),
    ] {
        assert_eq!(Progress::import(&VERSION_2.replace(true_part, false_part)), Err(Unreadable::Impossible));
    }
}

#[test]
fn two_tabs_add_up_even_through_full_storage() {
    let storage = FakeStorage::default();
    let (mut one, mut other) = (open(&storage, 1), open(&storage, 2));
    storage.is_full.set(true);
    one.record(win(1));
    assert_eq!((one.trouble, one.data.tally("flipper").won), (Some(StorageTrouble::NotSaving), 1));
    storage.is_full.set(false);
    other.record(win(2));
    one.record(win(3));
    other.record(win(4));
    assert_eq!((one.trouble, open(&storage, 9).data.tally("flipper").won), (None, 4));
}

#[test]
fn damaged_data_is_overwritten_only_once_it_has_a_copy() {
    let storage = holding("{oops");
    storage.is_full.set(true);
    let mut store = open(&storage, 9);
    storage.is_full.set(false);
    assert_eq!(storage.texts.borrow()["progress"], "{oops");
    store.record(win(1));
    assert_eq!((store.trouble, store.kept_aside()), (None, vec!["{oops".into()]));
    assert_eq!(open(&storage, 9).data.tally("flipper").won, 1);
}

#[test]
fn newer_data_stays_put_and_survives_a_reset() {
    let newer = VERSION_1.replace("\"version\":1", "\"version\":9");
    let storage = holding(&newer);
    let mut store = open(&storage, 9);
    store.record(win(1));
    assert_eq!((store.trouble, &storage.texts.borrow()["progress"]), (Some(StorageTrouble::Newer), &newer));
    store.record(vec![ProgressChange::Reset]);
    assert_eq!((store.trouble, store.kept_aside()), (None, vec![newer]));
}

#[test]
fn history_is_bounded_and_the_best_run_outlives_it() {
    let mut progress = Progress::default();
    for turn in 0..1000 {
        progress.apply(&win(turn)[0]);
        let run = Run { right: 1000 - turn as u32, missed: 0, millis: 30_000 };
        progress.apply(&ProgressChange::Run { drill: "xor".into(), run });
    }
    let record = progress.record("xor");
    assert_eq!((record.runs.len(), record.best.unwrap().right), (KEPT_RUNS, 1000));
    assert_eq!((progress.scored.len(), progress.tally("flipper").played), (KEPT_ROUNDS, 1000));
}

fn with_best(drill: &str, right: u32, millis: u32) -> String {
    let best = format!(r#""drill":"{drill}","best":{{"right":{right},"missed":0,"millis":{millis}}},"runs":[]"#);
    VERSION_2.replace(r#""drills":["#, &format!(r#""drills":[{{{best},"weakness":[]}},"#))
}

#[test]
fn a_run_that_nobody_could_have_made_is_refused() {
    for (drill, right, millis) in [("read-board-8", 70, 0), ("find-flip-4", 6, 90_000), ("read-board-4", 5, 0)] {
        assert_eq!(Progress::import(&with_best(drill, right, millis)), Err(Unreadable::Impossible), "{drill}");
    }
    assert_eq!(Progress::import(&with_best("xor", 70, 0)), Err(Unreadable::Impossible));
    for (drill, right, millis) in [("read-board-8", 5, 9000), ("xor", 70, 30_000)] {
        assert!(Progress::import(&with_best(drill, right, millis)).is_ok(), "{drill}");
    }
}

/// The first release imported such runs, so they may be in storage.
#[test]
fn a_stored_run_that_is_impossible_costs_nothing_else() {
    let text = with_best("read-board-8", 70, 0);
    let store = open(&holding(&text), 1);
    assert_eq!((store.data.record("read-board-8").best, store.data.stars("puzzle")), (None, 3));
    assert_eq!(
        (store.trouble, store.kept_aside()),
        (Some(StorageTrouble::SetAside { is_rest_here: true }), vec![text])
    );
}

#[test]
fn an_import_that_could_not_be_saved_outlasts_another_tabs_save() {
    let storage = FakeStorage::default();
    let [mut one, mut other] = [1, 2].map(|tab| open(&storage, tab));
    storage.is_full.set(true);
    one.record(import(VERSION_2));
    storage.is_full.set(false);
    other.record(win(1));
    one.refresh();
    assert_eq!((one.trouble, open(&storage, 3).data.stars("puzzle")), (None, 3));
}
