//! The course. A step is a function from a seed and the reader's input to a scene; its words are in `lessons/`.

pub mod course;
pub mod exercise;
pub mod route;
pub mod scene;
mod steps;
#[cfg(test)]
mod tests;
