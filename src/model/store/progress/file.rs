//! The one format of stored and exported progress. A change to it needs a new version, a migration
//! here and a fixture in `tests/fixtures/progress`.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Progress, Pursuit};
use crate::model::store::format::{Contents, Receipt, Unreadable};

const NAME: &str = "impossible-chessboard";
pub const VERSION: u64 = 4;
type Object = serde_json::Map<String, Value>;

/// The first takes version 1 to version 2, and so on.
const MIGRATIONS: [fn(&mut Object) -> Option<()>; VERSION as usize - 1] =
    [migrate_from_1, migrate_from_2, migrate_from_3];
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
    let version = json["version"].as_u64().filter(|&version| version > 0).ok_or(Unreadable::Damaged)?;
    let migrations = MIGRATIONS.get(version.min(VERSION + 1) as usize - 1..).ok_or(Unreadable::Newer { version })?;
    for migrate in migrations {
        json["progress"].as_object_mut().and_then(migrate).ok_or(Unreadable::Damaged)?;
    }
    let ProgressJson { mut progress, tabs, .. } = serde_json::from_value(json).map_err(|_| Unreadable::Damaged)?;
    progress.trim();
    let data = progress.clone().without_the_impossible();
    Ok(Contents { is_partial: data != progress, data, receipts: tabs })
}

/// Version 1 had no stars, no sittings and no real table.
fn migrate_from_1(progress: &mut Object) -> Option<()> {
    for lesson in progress.get_mut("lessons")?.as_array_mut()? {
        *lesson = json!({ "lesson": lesson.take(), "stars": 0 });
    }
    progress.get_mut("settings")?.as_object_mut()?.insert("table".into(), false.into());
    progress.insert("sittings".into(), json!([]));
    Some(())
}

/// Version 2 had no steps, and listed only the lessons that were finished.
fn migrate_from_2(progress: &mut Object) -> Option<()> {
    for lesson in progress.get_mut("lessons")?.as_array_mut()? {
        lesson.as_object_mut()?.insert("finished".into(), true.into());
    }
    progress.insert("steps".into(), json!([]));
    Some(())
}

/// Version 3 had one way of reading, always asked for numbers, dated no run, and did not say what was last done.
fn migrate_from_3(progress: &mut Object) -> Option<()> {
    let list = |name: &str| progress.get(name).and_then(Value::as_array);
    let has_met_a_day = list("sittings")?.iter().any(|sitting| sitting != "tonight");
    let has_begun_course = !list("lessons")?.is_empty() || !list("steps")?.is_empty();
    let last = if has_begun_course && !has_met_a_day {
        Some(Pursuit::Course)
    } else {
        (!list("sittings")?.is_empty()).then_some(Pursuit::Days)
    };
    let is_of_boards = |drill: &Value| drill["drill"].as_str().is_some_and(|id| id.ends_with(['4', '8']));
    let has_read_boards = list("drills")?.iter().any(is_of_boards);

    let has_met_binary = list("lessons")?.iter().any(|record| record["lesson"] == "binary");
    progress.insert("days".into(), json!([]));
    progress.insert("last".into(), json!(last));
    let settings = progress.get_mut("settings")?.as_object_mut()?;
    let train_reading = if has_read_boards { settings.get("reading")?.clone() } else { json!("lines") };
    settings.insert("train_reading".into(), train_reading);
    settings.insert("numbers".into(), (has_met_binary || settings.get("help")? != "show").into());
    Some(())
}
