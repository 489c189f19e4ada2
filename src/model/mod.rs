//! What each activity does, as state and actions. Time and randomness come from outside, and what happened is told
//! as typed messages, never as sentences.
//!
//! These are its layers, lowest first. Each imports only from those before it, and `scripts/lint` checks that.

pub mod basics;

pub mod links;

pub mod view;

pub mod store;

pub mod contract;

pub mod solution;

pub mod problem;

pub mod walk;

pub mod how;

pub mod play;

pub mod learn;

pub mod explore;

pub mod lab;

pub mod train;

pub mod returning;

pub mod print;

pub mod teach;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
