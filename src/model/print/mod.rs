//! Worksheets and other things to print.

pub mod job;
pub mod order;
pub mod problem;
#[cfg(test)]
mod tests;
pub mod topic;
pub mod worked;
pub mod worksheet;
