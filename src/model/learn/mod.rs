//! The course. A problem is a function from a seed and the learner's input to a scene. Its words are in
//! `locales/en/lessons/`.

pub mod course;
pub mod exercise;
pub mod figure;
pub mod games;
pub mod input;
pub mod pictures;
mod problems;
pub mod route;
pub mod scene;
pub mod sitting;
pub mod stars;
pub mod steps;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
