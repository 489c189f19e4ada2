//! Days, by the visitor's own calendar. They are counted from 1 January 1970.

use js_sys::{Date, JSON};

const DAY_MS: f64 = 24.0 * 60.0 * 60.0 * 1000.0;

pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as u32
}

/// Such as `Dec 31`.
pub fn name(day: u32, language: &str) -> String {
    let options = JSON::parse(r#"{ "day": "numeric", "month": "short", "timeZone": "UTC" }"#).unwrap_or_default();
    Date::new(&(f64::from(day) * DAY_MS).into()).to_locale_date_string(language, &options).into()
}
