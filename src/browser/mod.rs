//! The only code that touches storage, the address, the clock, presses, the clipboard, files, focus and entropy.

pub mod address;
pub mod calendar;
pub mod clipboard;
pub mod files;
pub mod focus;
pub mod full_screen;
pub mod keys;
pub mod loader;
pub mod presses;
pub mod scroll;
pub mod spelling;
pub mod storage;
pub mod words;

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;

use crate::core::Dice;

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now().to_bits())
}

pub fn dice() -> Dice {
    Dice::new(seed())
}

pub fn prefers_reduced_motion() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

/// Opens the print dialog, and says whether it did. A frame may forbid it, and then nothing happens.
pub fn print() -> bool {
    let has_begun = Rc::new(Cell::new(false));
    let noted = has_begun.clone();
    let _listener = EventListener::new(&window(), "beforeprint", move |_| noted.set(true));
    window().print().is_ok() && (has_begun.get() || !is_framed())
}

pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}
