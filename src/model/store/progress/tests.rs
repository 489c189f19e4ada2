use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::{KEPT_ROUNDS, KEPT_RUNS, Progress, ProgressChange, Run, Settings};
use crate::model::links::role::Help;
use crate::model::store::device::StorageTrouble;
use crate::model::store::format::{self, Unreadable};
use crate::model::store::storage::Refused;
use crate::model::view::settings::Reading;

const VERSION_1: &str = include_str!("../../../tests/fixtures/progress/version-1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/progress/version-2.json");

#[derive(Default)]
struct Memory {
    texts: RefCell<HashMap<String, String>>,
    is_full: Cell<bool>,
    now: Cell<f64>,
}

impl Shelf for &Memory {
    fn get(&self, name: &str) -> Result<Option<String>, Refused> {
        Ok(self.texts.borrow().get(name).cloned())
    }

    fn set(&self, name: &str, text: &str) -> Result<(), Refused> {
        if self.is_full.get() {
            return Err(Refused);
        }
        self.texts.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), Refused> {
        self.texts.borrow_mut().remove(name);
        Ok(())
    }

    fn now(&self) -> f64 {
        self.now.get()
    }
}

fn holding(text: &str) -> Memory {
    Memory { texts: RefCell::new([("progress".into(), text.into())].into()), ..Memory::default() }
}

fn win(id: usize) -> Vec<ProgressChange> {
    vec![ProgressChange::Round { id: id.to_string(), role: "flipper", won: true, helped: false }]
}

#[test]
fn version_1_opens_whole() {
    let progress = format::read(VERSION_1).unwrap();
    assert_eq!(progress.settings, Settings { help: Help::Guide, reading: Reading::Lines, pieces: true, table: false });
    assert_eq!((progress.tally("flipper").won, progress.record("triples").runs.len()), (4, 2));
    assert_eq!((progress.stars("two-squares"), progress.stars("xor")), (Some(0), None));
    assert!(progress.has_scored("flipper 0200000000000000 42") && progress.was_helped("guesser c9f1 0"));
}

#[test]
fn version_2_is_version_1_with_stars_sittings_and_the_table() {
    let mut progress = format::read(VERSION_1).unwrap();
    let stars = |stars| ProgressChange::Stars { lesson: "puzzle", stars };
    for change in [stars(3), stars(2), ProgressChange::Sitting("triples"), ProgressChange::Table(true)] {
        progress.apply(&change);
    }
    assert_eq!((progress.stars("puzzle"), progress.has_met("triples")), (Some(3), true));
    assert_eq!(format::write(&progress), VERSION_2.trim());
    assert_eq!(format::read(VERSION_2), Ok(progress));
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
    let memory = Memory::default();
    let (mut one, mut other) = (Vault::open(&memory, 1), Vault::open(&memory, 2));
    other.record(vec![ProgressChange::Helped("1".into())]);
    one.record(win(1));
    one.record(win(2));
    let tally = one.progress.tally("flipper");
    assert_eq!((tally.won, tally.unhelped), (2, 1));
}

#[test]
fn a_tab_that_was_overwritten_makes_its_change_again_once() {
    let memory = holding(VERSION_2);
    let (mut one, mut other) = (Vault::open(&memory, 1), Vault::open(&memory, 2));
    let run = || vec![ProgressChange::Run { drill: "xor".into(), run: Run { right: 3, missed: 0, millis: 9 } }];
    one.record(run());
    // The other tab has not yet been shown that write.
    (&memory).set("progress", VERSION_2).unwrap();
    other.record(run());
    for _ in 0..2 {
        one.refresh();
        other.refresh();
    }
    assert_eq!(Vault::open(&memory, 3).progress.record("xor").runs.len(), 2);

    other.reset();
    one.refresh();
    assert!(one.progress.is_empty());
}

#[test]
fn what_was_cleared_or_saved_long_ago_does_not_come_back() {
    let memory = Memory::default();
    let mut vault = Vault::open(&memory, 1);
    vault.record(win(1));
    (&memory).remove("progress").unwrap();
    vault.refresh();
    assert!(vault.progress.is_empty());

    vault.record(win(2));
    memory.now.set(60_000.0);
    (&memory).set("progress", VERSION_2).unwrap();
    vault.refresh();
    assert_eq!(format::write(&vault.progress), VERSION_2.trim());
}

#[test]
fn an_import_near_the_limit_has_room_to_grow() {
    let ids = |count: usize| (0..count).map(|id| format!(r#""{id:0100}","#)).collect::<String>();
    let file = VERSION_1.replace(r#""lessons":["#, &format!(r#""lessons":[{}"#, ids(2535)));
    assert!((format::MAX_FILE_BYTES - 1000..format::MAX_FILE_BYTES).contains(&file.len()));
    let memory = Memory::default();
    let mut vault = Vault::open(&memory, 1);
    assert!(vault.replace(format::read(&file).unwrap()));
    (0..300).for_each(|id| vault.record(win(id)));
    let reopened = Vault::open(&memory, 2);
    assert_eq!((reopened.trouble, reopened.progress.tally("flipper").won), (None, 304));
}

#[test]
fn an_import_says_when_it_was_not_saved() {
    let memory = Memory::default();
    memory.is_full.set(true);
    let mut vault = Vault::open(&memory, 1);
    assert!(!vault.replace(format::read(VERSION_2).unwrap()));
    assert_eq!(vault.progress.stars("puzzle"), Some(3));
}

#[test]
fn a_reset_clears_the_data_kept_aside() {
    let memory = holding("{oops");
    let mut vault = Vault::open(&memory, 1);
    assert!(vault.reset());
    assert_eq!((vault.trouble, vault.kept_aside(), memory.texts.borrow().len()), (None, vec![], 1));
}

#[test]
fn bad_files_name_their_cause() {
    assert_eq!(format::read("hello"), Err(Unreadable::NotOurs));
    assert_eq!(format::read("{}"), Err(Unreadable::NotOurs));
    assert_eq!(format::read(&" ".repeat(format::MAX_FILE_BYTES + 1)), Err(Unreadable::TooLarge));
    assert_eq!(format::read(&VERSION_1[..60]), Err(Unreadable::Damaged));
    assert_eq!(format::read(&VERSION_1.replace(":5,", ":-5,")), Err(Unreadable::Damaged));
    assert_eq!(
        format::read(r#"{"format":"impossible-chessboard","version":3}"#),
        Err(Unreadable::Newer { version: 3 })
    );
    for (true_part, false_part) in [
        (r#""won":4"#, r#""won":4294967295"#),
        (r#""unhelped":2"#, r#""unhelped":5"#),
        (r#""stars":3"#, r#""stars":4"#),
        (r#""right":17"#, r#""right":4294967295"#),
        ("[0,0,4]", "[0,0,200]"),
    ] {
        assert_eq!(format::read(&VERSION_2.replace(true_part, false_part)), Err(Unreadable::Impossible));
    }
}

#[test]
fn two_tabs_add_up_even_through_a_full_shelf() {
    let memory = Memory::default();
    let (mut one, mut other) = (Vault::open(&memory, 1), Vault::open(&memory, 2));
    memory.is_full.set(true);
    one.record(win(1));
    assert_eq!((one.trouble, one.progress.tally("flipper").won), (Some(StorageTrouble::NotSaving), 1));
    memory.is_full.set(false);
    other.record(win(2));
    one.record(win(3));
    other.record(win(4));
    assert_eq!((one.trouble, Vault::open(&memory, 9).progress.tally("flipper").won), (None, 4));
}

#[test]
fn damaged_data_is_overwritten_only_once_it_has_a_copy() {
    let memory = holding("{oops");
    memory.is_full.set(true);
    let mut vault = Vault::open(&memory, 9);
    memory.is_full.set(false);
    vault.record(win(1));
    assert_eq!(memory.texts.borrow()["progress"], "{oops");

    let mut vault = Vault::open(&memory, 9);
    vault.record(win(1));
    assert_eq!((vault.trouble, vault.kept_aside()), (Some(StorageTrouble::SetAside), vec!["{oops".into()]));
    assert_eq!(Vault::open(&memory, 9).progress.tally("flipper").won, 1);
}

#[test]
fn newer_data_stays_put_and_survives_a_reset() {
    let newer = VERSION_1.replace("\"version\":1", "\"version\":3");
    let memory = holding(&newer);
    let mut vault = Vault::open(&memory, 9);
    vault.record(win(1));
    assert_eq!((vault.trouble, &memory.texts.borrow()["progress"]), (Some(StorageTrouble::Newer), &newer));
    vault.reset();
    assert_eq!((vault.trouble, vault.kept_aside()), (None, vec![newer]));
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
