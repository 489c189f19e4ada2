//! The impossible chessboard puzzle. [`core`] is its mathematics, as a library.
//!
//! These are the app's layers. Each imports only from those listed before it.
#![warn(missing_docs)]

pub mod core;

mod model;

mod text;

mod browser;

mod hooks;

mod components;

mod pages;

mod app;

#[cfg(feature = "prerender")]
#[doc(hidden)]
pub mod prerender;

pub use app::{mount, start};
