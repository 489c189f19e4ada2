//! What the tests of every model share, and the walks that drive all of them at random.

mod actions;
pub mod any;
pub mod storage;
pub mod tab;
pub mod truth;
mod walks;
