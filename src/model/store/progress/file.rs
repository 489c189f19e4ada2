//! The one format of stored and exported progress. A change to it needs a new version, a migration
//! here and a fixture in `tests/fixtures/progress`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Progress;
use crate::model::store::format::{Contents, Receipt, Unreadable};

const NAME: &str = "impossible-chessboard";
pub const VERSION: u64 = 3;
pub const MAX_FILE_BYTES: usize = 256 * 1024;

#[derive(Serialize, Deserialize)]
struct ProgressJson {
    format: String,
    version: u64,
    progress: Progress,
    /// Stored, but not exported.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tabs: Vec<Receipt>,
}

impl Progress {
    pub fn export(&self) -> String {
        write(self, &[])
    }

    /// Storage is read for what is whole, but a file is taken whole or not at all.
    pub fn import(text: &str) -> Result<Self, Unreadable> {
        let contents = read(text)?;
        if contents.is_partial { Err(Unreadable::Impossible) } else { Ok(contents.data) }
    }
}

pub(super) fn write(progress: &Progress, tabs: &[Receipt]) -> String {
    let file = ProgressJson { format: NAME.into(), version: VERSION, progress: progress.clone(), tabs: tabs.to_vec() };
    serde_json::to_string(&file).expect("progress is plain data")
}

pub(super) fn read(text: &str) -> Result<Contents<Progress>, Unreadable> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let mut json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|_| if text.contains(NAME) { Unreadable::Damaged } else { Unreadable::NotOurs })?;
    if json["format"] != NAME {
        return Err(Unreadable::NotOurs);
    }
    // The version comes first, because a newer one may have any shape inside.
    match json["version"].as_u64() {
        Some(1) => migrate_from_1(&mut json).and_then(|()| migrate_from_2(&mut json)).ok_or(Unreadable::Damaged)?,
        Some(2) => migrate_from_2(&mut json).ok_or(Unreadable::Damaged)?,
        Some(VERSION) => {}
        Some(0) | None => return Err(Unreadable::Damaged),
        Some(version) => return Err(Unreadable::Newer { version }),
    }
    let ProgressJson { mut progress, tabs, .. } = serde_json::from_value(json).map_err(|_| Unreadable::Damaged)?;
    progress.trim();
    let data = progress.clone().without_the_impossible();
    Ok(Contents { is_partial: data != progress, data, receipts: tabs })
}

/// Version 1 had no stars, no sittings and no real table.
fn migrate_from_1(file: &mut Value) -> Option<()> {
    let progress = file.get_mut("progress")?.as_object_mut()?;
    for lesson in progress.get_mut("lessons")?.as_array_mut()? {
        *lesson = json!({ "lesson": lesson.take(), "stars": 0 });
    }
    progress.get_mut("settings")?.as_object_mut()?.insert("table".into(), false.into());
    progress.insert("sittings".into(), json!([]));
    Some(())
}

/// Version 2 had no steps, and listed only the lessons that were finished.
fn migrate_from_2(file: &mut Value) -> Option<()> {
    let progress = file.get_mut("progress")?.as_object_mut()?;
    for lesson in progress.get_mut("lessons")?.as_array_mut()? {
        lesson.as_object_mut()?.insert("finished".into(), true.into());
    }
    progress.insert("steps".into(), json!([]));
    Some(())
}
