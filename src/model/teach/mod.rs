//! What a teacher does with a class: the plan and its slides, homework, and the results.

pub mod assignment;
pub mod attempt;
pub mod class;
pub mod code;
pub mod finder;
pub mod homework;
pub mod markbook;
pub mod marking;
pub mod name;
pub mod plan;
pub mod question;
pub mod results;
pub mod route;
pub mod setting;
pub mod show;
pub mod stored;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
