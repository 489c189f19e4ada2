//! Components without rules.

pub mod board;
pub mod chart;
pub mod controls;
pub mod explore_tabs;
pub mod icons;
pub mod layout;
pub mod lines;
pub mod masks;
pub mod page;
pub mod piece;
pub mod stencil;
pub mod text;
pub mod working;
