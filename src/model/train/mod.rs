//! Tonight, the path to 8×8, and the drills. All of them put their questions through a [`quiz::Quiz`].

pub mod answer_keys;
pub mod day;
pub mod deal;
pub mod drill;
pub mod facts;
pub mod next;
pub mod own_board;
pub mod pictures;
pub mod progress_file;
pub mod question;
pub mod quiz;
pub mod record;
pub mod review;
pub mod session;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod tonight;
