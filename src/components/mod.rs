//! Yew components without rules: they draw what a model hands them, and report presses.

mod board;
mod character;
mod controls;
mod icon;
mod reply;
mod table;
mod text;
mod tile;
mod working;

pub use board::{Board, Picture};
pub use character::Character;
pub use controls::*;
pub use icon::{Icon, Sign};
pub use reply::{Alert, Reply, Status, Verdict};
pub use table::{Document, Heading, Table};
pub use text::{Glossary, Term};
pub use tile::{Beads, Tile};
pub use working::{Thumbnail, Working};
