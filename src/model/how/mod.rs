//! Why the plan works: the figures of the article, and the screens that follow the warden's game.

pub mod examples;
pub mod reader;
pub mod reason;
#[cfg(test)]
mod tests;
