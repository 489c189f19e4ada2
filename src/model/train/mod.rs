//! Drills: each is one step of performing the trick from one's head.

pub mod drill;
pub mod question;
pub mod route;
pub mod session;
#[cfg(test)]
mod tests;
