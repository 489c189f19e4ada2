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
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod view;
