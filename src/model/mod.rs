//! What each activity does, as state + action. Time and randomness arrive inside actions.

pub mod explore;
pub mod lab;
pub mod lens;
pub mod named;
pub mod play;
pub mod progress;
pub mod query;
pub mod route;
pub mod settings;
pub mod words;
pub mod working;
