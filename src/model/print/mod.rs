//! Worksheets and other things to print.

pub mod job;
pub mod problem;
#[cfg(test)]
mod tests;
pub mod worked;
pub mod worksheet;
