//! The sandbox: any board, any basis and any rotation.

pub mod commentary;
pub mod display;
pub mod experiment;
mod history;
pub mod paste;
pub mod position;
pub mod sandbox;
pub mod settings;
pub mod snapshot;
#[cfg(test)]
mod tests;
pub mod view;
