//! Worksheets and other things to print.

pub mod job;
pub mod problem;
#[cfg(any())] // PORT
mod tests;
pub mod worked;
pub mod worksheet;
