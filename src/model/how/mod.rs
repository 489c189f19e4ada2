//! Why the plan works: the figures of the article and of What if, and the screens that follow the warden's game.

pub mod counting;
pub mod examples;
pub mod reader;
pub mod reason;
pub mod short_board;
pub mod targets;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod trial;
