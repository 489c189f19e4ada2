//! Rounds of the puzzle and of the party trick.

mod amaze;
mod duel;
mod link;
mod role;
mod round;
#[cfg(test)]
mod tests;
mod verdict;

#[cfg_attr(not(target_arch = "wasm32"), allow(unused_imports, reason = "for the pages"))]
pub use {
    amaze::{Amaze, AmazeAction, Stage},
    duel::{Duel, DuelAction, DuelLink, Turn},
    link::RoundLink,
    role::Role,
    round::{Remark, Round, RoundAction},
    verdict::Verdict,
};
pub mod route;
