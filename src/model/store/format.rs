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

    /// Whether it holds something that would be missed, so that the browser is asked never to delete it.
    fn holds_work(&self) -> bool;

    fn scope(_change: &Self::Change) -> Scope {
        Scope::Part
    }
}

/// How much of the stored data a change does away with.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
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

/// The shape that homework and results share: a version, and lists of entries that can each be read alone.
pub(super) struct EntryLists {
    json: Value,
    pub version: u64,
    is_partial: bool,
}

impl EntryLists {
    pub fn read(text: &str, newest: u64) -> Result<Self, Unreadable> {
        let json: Value = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
        // The version comes first, because a newer one may have any shape inside.
        match json["version"].as_u64() {
            Some(version) if version > newest => Err(Unreadable::Newer { version }),
            Some(version) if json["entries"].is_array() => Ok(Self { json, version, is_partial: false }),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// The entries of one list that are whole.
    pub fn take<T>(&mut self, name: &str, read: impl Fn(&Value) -> Option<T>) -> Vec<T> {
        let entries = self.json[name].as_array().map_or(&[][..], Vec::as_slice);
        let whole: Vec<T> = entries.iter().filter_map(read).collect();
        self.is_partial |= whole.len() < entries.len();
        whole
    }

    pub fn finish<F>(self, data: F) -> Contents<F> {
        let receipts = Vec::deserialize(&self.json["tabs"]).unwrap_or_default();
        Contents { data, receipts, is_partial: self.is_partial }
    }
}

pub(super) fn keep_last<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}
