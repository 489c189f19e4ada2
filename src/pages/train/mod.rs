mod drill;
mod index;
mod keypad;
mod record;

pub use self::{drill::DrillPage, index::TrainPage};
