//! Why the plan works: the figures of the article, and the screens that follow the warden's game.

pub mod examples;
pub mod reader;
pub mod reason;
pub mod targets;
#[cfg(test)]
mod tests;
