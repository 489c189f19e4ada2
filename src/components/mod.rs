//! Yew components without rules: they draw what a model hands them, and report presses.

mod board;
mod character;
mod chart;
mod controls;
mod explore_tabs;
mod header;
mod icon;
pub mod lesson;
mod progress_file;
mod reply;
mod round;
mod setup;
mod table;
mod text;
mod tile;
mod walk;
mod warden;
mod working;

pub use board::{Board, Picture};
pub use character::Character;
pub use chart::Chart;
pub use controls::*;
pub use explore_tabs::ExploreTabs;
pub use header::Header;
pub use icon::{Icon, Sign};
pub use progress_file::ProgressFile;
pub use reply::{Alert, Reply, Status, Verdict};
pub use round::{FinishButton, RoundBoard, RoundCoach, RoundTable, RoundWorking};
pub use setup::{SetupBoard, SetupTools};
pub use table::{Document, Table};
pub use text::{Glossary, Term};
pub use tile::{Beads, Tile};
pub use walk::WalkTable;
pub use warden::WardenTable;
pub use working::{Thumbnail, Working, bit_class};

#[cfg(test)]
mod tests;
