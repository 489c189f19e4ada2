//! Yew components without rules: they draw what a model hands them, and report presses.

mod board;
mod character;
mod chart;
mod controls;
mod feedback;
mod header;
mod icon;
mod lamp_sum;
mod layout;
pub mod lesson;
mod reason;
mod round;
mod save_notice;
mod section_tabs;
mod setup;
mod switches;
mod text;
mod tile;
mod walk;
mod warden;
mod welcome;
mod working;

pub use board::{BadgeIcon, BoardPicture, BoardView};
pub use character::Character;
pub use chart::Chart;
pub use controls::*;
pub use feedback::{Alert, FeedbackView, Status, VerdictView};
pub use header::Header;
pub use icon::{Icon, IconShape};
pub use lamp_sum::LampSumView;
pub use layout::{BoardLayout, DocumentLayout};
pub use reason::ReasonScreen;
pub use round::{FinishButton, RoundScreen};
pub use save_notice::SaveNotice;
pub use section_tabs::{ExploreTabs, TeachTabs};
pub use setup::{SetupBoard, SetupTools};
pub use switches::{SWITCHES, SwitchPanel, SwitchesBoard};
pub use text::{Glossary, TermLink};
pub use tile::{StepDots, Tile};
pub use walk::WalkScreen;
pub use warden::WardenScreen;
#[cfg(feature = "prerender")]
pub use welcome::PrerenderedWelcome;
pub use working::{LampIcon, LineSums, Thumbnail, WorkingView, bit_class};

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
