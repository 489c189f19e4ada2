//! The impossible chessboard puzzle. [`core`] is its mathematics, as a library.
//!
//! Each module imports only from those listed before it.
#![warn(missing_docs)]
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports, reason = "most pages are wasm32 only"))]

pub mod core;

#[cfg(any(target_arch = "wasm32", feature = "prerender", test))]
mod model;

#[cfg(any(target_arch = "wasm32", feature = "prerender", test))]
mod text;

#[cfg(any(target_arch = "wasm32", feature = "prerender"))]
mod browser;

#[cfg(any(target_arch = "wasm32", feature = "prerender"))]
mod hooks;

#[cfg(any(target_arch = "wasm32", feature = "prerender"))]
mod components;

#[cfg(any(target_arch = "wasm32", feature = "prerender"))]
mod pages;

#[cfg(target_arch = "wasm32")]
mod app;

#[cfg(feature = "prerender")]
#[doc(hidden)]
pub mod still;

#[cfg(target_arch = "wasm32")]
pub use app::{mount, start};
