//! What a kind of stored data must offer to be kept by a [`DeviceStore`](super::device::DeviceStore).

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::basics::message::messages;

pub trait Format: Clone + Default + PartialEq + 'static {
    /// Its name in storage, and the selector in messages about it.
    const NAME: &'static str;
    /// The start of the names under which texts that could not be read are copied aside.
    const COPY_PREFIX: &'static str;

    /// One thing to remember. It is applied to whatever is stored at that moment, so that tabs add up.
    type Change: Clone;

    fn apply(&mut self, change: &Self::Change);
    /// Reads every version that was ever released.
    fn read(text: &str) -> Result<Contents<Self>, Unreadable>;
    /// Writes the current version.
    fn write(&self, receipts: &[Receipt]) -> String;

    fn reach(_change: &Self::Change) -> Reach {
        Reach::Part
    }
}

/// How much of the stored data a change does away with.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Part,
    All,
    AllAndCopies,
}

#[derive(Default)]
pub struct Contents<F> {
    pub data: F,
    pub receipts: Vec<Receipt>,
    /// Whether a damaged part had to be left out.
    pub is_partial: bool,
}

/// How many of one tab's changes the stored data holds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Receipt {
    pub tab: u32,
    pub changes: u32,
}

messages! {
    pub enum Unreadable {
        TooLarge = "progress-too-large",
        NotOurs = "progress-not-ours",
        Newer { version: u64 } = "progress-newer-file",
        Damaged = "progress-damaged-file",
        Impossible = "progress-impossible",
    }
}

/// The shape that homework and results share: a version, and entries that can each be read alone.
#[derive(Serialize, Deserialize)]
struct EntryList {
    version: u64,
    entries: Vec<Value>,
    #[serde(default)]
    tabs: Vec<Receipt>,
}

/// The entries that are whole. `entry` reads one of the version that is stored.
pub(super) fn read_entries<T>(
    text: &str,
    newest: u64,
    entry: impl Fn(u64, Value) -> Option<T>,
) -> Result<Contents<Vec<T>>, Unreadable> {
    let json: Value = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    // The version comes first, because a newer one may have any shape inside.
    if let Some(version) = json["version"].as_u64().filter(|&version| version > newest) {
        return Err(Unreadable::Newer { version });
    }
    let EntryList { version, entries, tabs } = serde_json::from_value(json).map_err(|_| Unreadable::Damaged)?;
    let count = entries.len();
    let data: Vec<T> = entries.into_iter().filter_map(|json| entry(version, json)).collect();
    Ok(Contents { is_partial: data.len() < count, data, receipts: tabs })
}

pub(super) fn write_entries(version: u64, entries: impl Iterator<Item = Value>, tabs: &[Receipt]) -> String {
    let list = EntryList { version, entries: entries.collect(), tabs: tabs.to_vec() };
    serde_json::to_string(&list).expect("entries are plain data")
}

impl<F> Contents<F> {
    pub(super) fn map<G>(self, wrap: impl FnOnce(F) -> G) -> Contents<G> {
        Contents { data: wrap(self.data), receipts: self.receipts, is_partial: self.is_partial }
    }
}

pub(super) fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}
