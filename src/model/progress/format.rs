//! The one format of stored and exported progress. A change to it needs a new version, a migration
//! here and a fixture in `tests/fixtures/progress`.

use std::fmt;

use miniserde::{Deserialize, Serialize, json};

use super::Progress;

const NAME: &str = "impossible-chessboard";
pub const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 256 * 1024;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    progress: Progress,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    TooLarge,
    NotOurs,
    Newer(u32),
    Damaged,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("it is over the limit of 256 KiB"),
            Self::NotOurs => f.write_str("it is not a progress file of this app"),
            Self::Newer(version) => write!(f, "it is from a newer version of the app (format {version})"),
            Self::Damaged => f.write_str("it is damaged or cut short"),
        }
    }
}

pub fn write(progress: &Progress) -> String {
    json::to_string(&File { format: NAME.into(), version: VERSION, progress: progress.clone() })
}

pub fn read(text: &str) -> Result<Progress, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    // The version comes first, because a newer one may have any shape inside.
    match json::from_str::<Header>(text) {
        Err(_) if text.contains(NAME) => Err(Unreadable::Damaged),
        Ok(Header { format, version }) if format == NAME => match version {
            VERSION => {
                json::from_str::<File>(text).map(|file| file.progress).map_err(|_| Unreadable::Damaged)
            }
            0 => Err(Unreadable::Damaged),
            newer => Err(Unreadable::Newer(newer)),
        },
        _ => Err(Unreadable::NotOurs),
    }
}
