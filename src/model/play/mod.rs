//! Rounds of the puzzle and of the party trick.

pub mod amaze;
pub mod duel;
pub mod role;
pub mod round;
pub mod route;
pub mod setup;
pub mod solo;
#[cfg(test)]
mod tests;
pub mod warden;
