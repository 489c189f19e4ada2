//! What a teacher does with a class: the plan and its slides, homework, and the results.

pub mod assignment;
pub mod class;
pub mod code_scanner;
pub mod homework;
pub mod homework_setup;
pub mod marking;
pub mod paste;
pub mod plan;
pub mod question;
pub mod results;
pub mod slideshow;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod two_numbers;
