//! The sandbox: any board, any basis and any rotation.

pub mod commentary;
pub mod display;
pub mod experiment;
mod history;
pub mod kept;
pub mod paste;
pub mod position;
pub mod route;
pub mod sandbox;
pub mod shown;
#[cfg(test)]
mod tests;
