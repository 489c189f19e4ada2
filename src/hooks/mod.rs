//! How components reach the models and the browser.

mod use_beats;
mod use_in_view;
mod use_keys;
mod use_model;
mod use_progress;
mod use_route;
mod use_text;
mod use_timeout;

pub use use_beats::use_beats;
pub use use_in_view::{use_focused, use_in_view, use_top};
pub use use_keys::{use_any_press, use_keys};
pub use use_model::{ModelHandle, use_model};
pub use use_progress::{ProgressProvider, use_progress};
pub use use_route::{RouteProvider, use_route};
pub use use_text::{LanguageProvider, use_switch, use_text};
pub use use_timeout::use_timeout;
