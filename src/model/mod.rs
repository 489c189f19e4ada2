//! What each activity does, as state + action. Time and randomness arrive inside actions.

pub mod explore;
pub mod lab;
pub mod learn;
pub mod lens;
pub mod named;
pub mod play;
pub mod print;
pub mod progress;
pub mod query;
pub mod route;
pub mod settings;
pub mod train;
pub mod words;
pub mod working;
