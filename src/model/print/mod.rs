//! Worksheets and other things to print.

pub mod order;
#[cfg(test)]
mod tests;
pub mod worksheet;
