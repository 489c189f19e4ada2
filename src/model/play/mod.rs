//! Rounds of the puzzle and of the party trick.

pub mod amaze;
pub mod round;
pub mod setup;
pub mod solo;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod two_players;
pub mod warden;
