//! The sandbox: any board, any basis and any rotation.

pub mod commentary;
pub mod link;
pub mod paste;
pub mod position;
pub mod route;
pub mod sandbox;
#[cfg(test)]
mod tests;
