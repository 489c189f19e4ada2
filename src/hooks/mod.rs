//! How components reach the models and the browser.

mod use_back_closes;
mod use_beats;
mod use_figure;
mod use_in_view;
mod use_keys;
mod use_model;
mod use_route;
mod use_stored;
mod use_text;
mod use_timeout;

pub use use_back_closes::use_back_closes;
pub use use_beats::use_beats;
pub use use_figure::use_figure;
pub use use_in_view::{use_focus_successor, use_focused, use_in_view, use_top};
pub use use_keys::{use_any_press, use_keys};
pub use use_model::use_model;
pub use use_route::{RouteProvider, use_route};
pub use use_stored::{use_progress, use_stored, use_tab};
pub use use_text::{LanguageProvider, show_title, use_language_switch, use_text};
pub use use_timeout::use_timeout;
#[cfg(feature = "prerender")]
pub use {use_route::Navigation, use_text::LanguageSwitch};
