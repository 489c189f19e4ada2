//! The course. A problem is a function from a seed and the learner's input to a scene. Its words are in
//! `locales/en/lessons/`.

pub mod exercise;
pub mod figure;
mod free_play;
pub mod input;
pub mod ladder;
pub mod pictures;
mod problems;
pub mod scene;
pub mod standing;
pub mod stars;
pub mod tasks;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod visit;
