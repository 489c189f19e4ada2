//! The one format of stored and exported progress. A change to it needs a new version, a migration
//! here and a fixture in `tests/fixtures/progress`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Progress;
use crate::model::message::messages;

const NAME: &str = "impossible-chessboard";
pub const VERSION: u64 = 2;
pub const MAX_BYTES: usize = 256 * 1024;

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    format: String,
    version: u64,
    pub progress: Progress,
    /// Stored, but not exported.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tabs: Vec<Receipt>,
}

/// How many of one tab's changes the stored progress holds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Receipt {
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

pub fn write(progress: &Progress) -> String {
    File::new(progress.clone(), Vec::new()).write()
}

pub fn read(text: &str) -> Result<Progress, Unreadable> {
    File::read(text).map(|file| file.progress)
}

impl File {
    pub fn new(progress: Progress, tabs: Vec<Receipt>) -> Self {
        Self { format: NAME.into(), version: VERSION, progress, tabs }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("progress is plain data")
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        if text.len() > MAX_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let mut json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|_| if text.contains(NAME) { Unreadable::Damaged } else { Unreadable::NotOurs })?;
        if json["format"] != NAME {
            return Err(Unreadable::NotOurs);
        }
        // The version comes first, because a newer one may have any shape inside.
        match json["version"].as_u64() {
            Some(1) => migrate_from_1(&mut json).ok_or(Unreadable::Damaged)?,
            Some(VERSION) => {}
            Some(0) | None => return Err(Unreadable::Damaged),
            Some(version) => return Err(Unreadable::Newer { version }),
        }
        let mut file: Self = serde_json::from_value(json).map_err(|_| Unreadable::Damaged)?;
        file.progress.trim();
        if file.progress.is_possible() { Ok(file) } else { Err(Unreadable::Impossible) }
    }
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
