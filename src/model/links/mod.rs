//! Every route and parameter, and the names in them. A link names a lesson or a drill without reaching its code.

pub mod address;
pub mod course;
pub mod document;
pub mod drill;
pub mod explore;
pub mod homework;
pub mod lab;
pub mod learn;
pub mod local;
pub mod play;
pub mod print;
pub mod query;
pub mod role;
pub mod route;
pub mod slides;
pub mod steps;
pub mod teach;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod topic;
pub mod train;
