//! Homework in progress and class results as they are kept on a device, each with a format version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Deserialize, Serialize)]
struct Stored<T> {
    version: u32,
    entries: Vec<T>,
}

/// The entries of a stored text. There is no list if the text is damaged or from a newer version, and then
/// it must not be written over.
pub fn read<T: DeserializeOwned>(text: Option<&str>) -> Option<Vec<T>> {
    let Some(text) = text else { return Some(Vec::new()) };
    let stored: Stored<T> = serde_json::from_str(text).ok()?;
    (stored.version == VERSION).then_some(stored.entries)
}

pub fn write<T: Serialize>(entries: Vec<T>) -> String {
    serde_json::to_string(&Stored { version: VERSION, entries }).unwrap_or_default()
}
