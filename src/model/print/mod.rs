//! Worksheets and other things to print.

pub mod job;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod worked;
pub mod worksheet;
