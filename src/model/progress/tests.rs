use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::format::{self, Unreadable};
use super::vault::{Refused, Shelf, Trouble, Vault};
use super::{Change, KEPT_ROUNDS, KEPT_RUNS, Progress, Run};
use crate::model::settings::{Help, Reading, Settings};

const VERSION_1: &str = include_str!("../../../tests/fixtures/progress/version-1.json");

#[derive(Default)]
struct Memory {
    texts: RefCell<HashMap<String, String>>,
    is_full: Cell<bool>,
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
}

fn holding(text: &str) -> Memory {
    Memory { texts: RefCell::new([("progress".into(), text.into())].into()), ..Memory::default() }
}

fn win(id: usize) -> Vec<Change> {
    vec![Change::Round { id: id.to_string(), role: "flipper", won: true, helped: false }]
}

#[test]
fn version_1_opens_whole() {
    let progress = format::read(VERSION_1).unwrap();
    assert_eq!(progress.settings, Settings { help: Help::Guide, reading: Reading::Lines, pieces: true });
    assert_eq!((progress.tally("flipper").won, progress.record("triples").runs.len()), (4, 2));
    assert_eq!(format::write(&progress), VERSION_1.trim());
}

#[test]
fn bad_files_name_their_cause() {
    assert_eq!(format::read("hello"), Err(Unreadable::NotOurs));
    assert_eq!(format::read("{}"), Err(Unreadable::NotOurs));
    assert_eq!(format::read(&" ".repeat(format::MAX_BYTES + 1)), Err(Unreadable::TooLarge));
    assert_eq!(format::read(&VERSION_1[..60]), Err(Unreadable::Damaged));
    assert_eq!(format::read(&VERSION_1.replace(":5,", ":-5,")), Err(Unreadable::Damaged));
    assert_eq!(format::read(r#"{"format":"impossible-chessboard","version":2}"#), Err(Unreadable::Newer(2)));
}

#[test]
fn two_tabs_add_up_even_through_a_full_shelf() {
    let memory = Memory::default();
    let (mut one, mut other) = (Vault::open(&memory), Vault::open(&memory));
    memory.is_full.set(true);
    one.record(win(1));
    assert_eq!((one.trouble, one.progress.tally("flipper").won), (Some(Trouble::NotSaving), 1));
    memory.is_full.set(false);
    other.record(win(2));
    one.record(win(3));
    other.record(win(4));
    assert_eq!((one.trouble, Vault::open(&memory).progress.tally("flipper").won), (None, 4));
}

#[test]
fn damaged_data_is_overwritten_only_once_it_has_a_copy() {
    let memory = holding("{oops");
    memory.is_full.set(true);
    let mut vault = Vault::open(&memory);
    memory.is_full.set(false);
    vault.record(win(1));
    assert_eq!(memory.texts.borrow()["progress"], "{oops");

    let mut vault = Vault::open(&memory);
    vault.record(win(1));
    assert_eq!((vault.trouble, vault.kept_aside()), (Some(Trouble::SetAside), vec!["{oops".into()]));
    assert_eq!(Vault::open(&memory).progress.tally("flipper").won, 1);
}

#[test]
fn newer_data_stays_put_and_survives_a_reset() {
    let newer = VERSION_1.replace("\"version\":1", "\"version\":2");
    let memory = holding(&newer);
    let mut vault = Vault::open(&memory);
    vault.record(win(1));
    assert_eq!((vault.trouble, &memory.texts.borrow()["progress"]), (Some(Trouble::Newer), &newer));
    vault.replace(Progress::default());
    assert_eq!((vault.trouble, vault.kept_aside()), (None, vec![newer]));
}

#[test]
fn history_is_bounded_and_the_best_run_outlives_it() {
    let mut progress = Progress::default();
    for turn in 0..1000 {
        progress.apply(&win(turn)[0]);
        let run = Run { right: 1000 - turn as u32, missed: 0, millis: 30_000 };
        progress.apply(&Change::Run { drill: "xor".into(), run });
    }
    let record = progress.record("xor");
    assert_eq!((record.runs.len(), record.best.unwrap().right), (KEPT_RUNS, 1000));
    assert_eq!((progress.scored.len(), progress.tally("flipper").played), (KEPT_ROUNDS, 1000));
}
